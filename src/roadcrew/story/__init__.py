"""The story crew: an idea analyst, a writer and an editor."""

from roadcrew.story.api import write_story
from roadcrew.story.story import Story

__all__ = ["Story", "write_story"]
