"""One user's stories, kept so that a comment can revise them."""

from roadcrew.store.shelf import Shelf
from roadcrew.store.tables.stories import stories
from roadcrew.story.story import Story


class StoryStore(Shelf[Story]):
    table, noun, shape = stories, "story", Story
