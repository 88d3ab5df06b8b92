"""Writing a story from Python. The command line, the web app and the workers all come through here."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from roadcrew import Event
from roadcrew.crew.limits import command_limits
from roadcrew.errors import ModelError
from roadcrew.models import Model, WeightsUnavailable, resolve_model
from roadcrew.models.blocking import run_blocking
from roadcrew.store import Database
from roadcrew.story.brief import read_brief
from roadcrew.story.crew import story_crew
from roadcrew.story.saving import require_writable
from roadcrew.story.store import StoryStore
from roadcrew.story.story import Story, StoryOrder
from roadcrew.story.words import phrases


def write_story(
    idea: str,
    length: int | None = None,
    out: str | Path | None = "lore",
    model: str | Model | None = None,
    *,
    revises: str | None = None,
    mature: bool = False,
    on_event: Callable[[Event], object] | None = None,
) -> Story:
    """Writes, checks, saves and stores a story. With `revises`, `idea` is a comment on that story."""
    folder = None if out is None else str(Path(out).expanduser().absolute())
    order = StoryOrder(text=idea, length=length, revises=revises, mature=mature, out=folder)
    with Database.open() as database:
        return run_blocking(carry_out(order, resolve_model(model), database, on_event=on_event))


def story_versions(id: str) -> list[Story]:
    """Every version of a story, oldest first, from the id of any of them."""
    with Database.open() as database:
        return StoryStore(database).versions(id)


def restore_story(id: str, out: str | Path | None = "lore") -> Story:
    """Goes back to the version with this id, by adding a copy of it as the newest. It needs no model."""
    with Database.open() as database:
        return StoryStore(database).restore(id, None if out is None else Path(out).expanduser().absolute())


async def carry_out(
    order: StoryOrder,
    model: Model | None,
    database: Database,
    owner: str = "local",
    on_event: Callable[[Event], object] | None = None,
) -> Story:
    """Runs the crew, inside the current run if there is one, and stores the story."""
    store = StoryStore(database, owner)
    if finished := await asyncio.to_thread(store.find, order.id):
        return finished
    if order.restores:
        return await asyncio.to_thread(
            store.restore, order.restores, Path(order.out) if order.out else None, order.id
        )
    words = phrases(order.spoken)
    if model is None:
        raise ModelError(words("no_model"))
    earlier = await asyncio.to_thread(store.load, order.revises) if order.revises else None
    brief = read_brief(order, model, earlier)
    if order.out:
        require_writable(Path(order.out), words)
    try:
        await asyncio.to_thread(model.load)
    except WeightsUnavailable as error:
        raise ModelError(f"{error}\n{words('no_model')}") from error
    output = await story_crew(brief).kickoff_async(limits=command_limits(), on_event=on_event)
    story: Story = output.value.but(usage=output.token_usage)
    if earlier and story.text == earlier.text:
        story = story.but(problems=(*story.problems, brief.words("unchanged")))
    await asyncio.to_thread(store.add, story)
    return story
