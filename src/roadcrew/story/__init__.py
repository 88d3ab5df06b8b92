"""The story crew: an idea analyst, a writer and an editor."""

from roadcrew.story.api import restore_story, story_versions, write_story
from roadcrew.story.story import Story

__all__ = ["Story", "restore_story", "story_versions", "write_story"]
