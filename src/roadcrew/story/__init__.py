"""The story crew: an idea analyst, a writer and an editor."""

from roadcrew.story.api import carry_out, write_story
from roadcrew.story.store import StoryStore
from roadcrew.story.story import Story, StoryOrder

__all__ = ["Story", "StoryOrder", "StoryStore", "carry_out", "write_story"]
