"""One user's stories. Each version is stored whole, under its own id, and names the one that it revises."""

import json
import secrets
from pathlib import Path

from sqlalchemy import select

from roadcrew.errors import NotFoundError
from roadcrew.models import Usage
from roadcrew.store.shelf import Shelf
from roadcrew.store.tables.stories import stories
from roadcrew.story.saving import require_writable, save
from roadcrew.story.story import Story
from roadcrew.story.words import phrases


class StoryStore(Shelf[Story]):
    table, noun, shape = stories, "story", Story

    def histories(self) -> list[list[str]]:
        """For each story, the ids of its versions, oldest first. The story changed last comes first."""
        c = stories.c
        by_first: dict[str, list[str]] = {}
        first_of: dict[str, str] = {}
        with self.database.reading() as connection:
            query = select(c.id, c.body).where(c.owner == self.owner).order_by(c.created)
            for id, body in connection.execute(query):
                revised = json.loads(body).get("revises") or id
                first = first_of[id] = first_of.get(revised, revised)
                by_first[first] = by_first.pop(first, [])
                by_first[first].append(id)
        return list(reversed(by_first.values()))

    def versions(self, id: str) -> list[Story]:
        """Every version of the story that has one with this id, oldest first."""
        self.load(id)
        return [self.load(one) for one in next(ids for ids in self.histories() if id in ids)]

    def version(self, id: str, number: int) -> Story:
        versions = self.versions(id)
        if not 1 <= number <= len(versions):
            raise NotFoundError(f"The story {id} has versions 1 to {len(versions)}, and no {number}.")
        return versions[number - 1]

    def restore(self, id: str, folder: Path | None = None, new_id: str | None = None) -> Story:
        """Adds a copy of this version as the newest, so that nothing is lost by going back."""
        story = self.load(id).but(
            id=new_id or secrets.token_hex(4),
            revises=self.versions(id)[-1].id,
            restores=id,
            path=None,
            usage=Usage(),
        )
        if folder:
            require_writable(folder, phrases(story.language))
            story = story.but(path=str(save(story, folder)))
        self.add(story)
        return story
