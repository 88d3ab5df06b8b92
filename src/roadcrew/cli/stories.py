"""`roadcrew stories`: the stored stories and their versions, and going back to one."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from roadcrew.errors import InputError

if TYPE_CHECKING:
    from roadcrew.story import Story


def stories(
    story_id: Annotated[str | None, typer.Argument(help="List this story's versions.")] = None,
    show: Annotated[int | None, typer.Option(metavar="N", help="Print this version.")] = None,
    restore: Annotated[int | None, typer.Option(metavar="N", help="Make this version the newest.")] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for a restored one.")] = Path("lore"),
) -> None:
    """List the stored stories, or one story's versions. Print a version, or go back to it."""
    from roadcrew.store import Database
    from roadcrew.story.store import StoryStore
    from roadcrew.story.words import phrases

    with Database.open() as database:
        store = StoryStore(database)
        if story_id is None:
            if (show, restore) != (None, None):
                raise InputError("Name the story too: roadcrew stories STORY_ID --restore N")
            for ids in store.histories():
                typer.echo(f"{ids[-1]}  {store.load(ids[-1]).title}  (version {len(ids)})")
        elif restore is not None:
            story = store.restore(store.version(story_id, restore).id, out.expanduser().absolute())
            typer.echo(story.text, nl=False)
            saved = phrases(story.language)("saved", counted=story.counted, path=story.path, id=story.id)
            typer.echo(f"\n{saved}", err=True)
        elif show is not None:
            typer.echo(store.version(story_id, show).text, nl=False)
        else:
            _print_versions(store.versions(story_id))


def _print_versions(versions: "list[Story]") -> None:
    from roadcrew.story.words import phrases

    numbers = {story.id: number for number, story in enumerate(versions, 1)}
    for number, story in enumerate(versions, 1):
        words, why = phrases(story.language), (story.idea, *story.comments)[-1]
        if story.restores:
            why = words("restored", number=numbers.get(story.restores, "?"))
        typer.echo(f"{number}  {story.id}  {story.title}  {words('size', counted=story.counted)}  {why}")
