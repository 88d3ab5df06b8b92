"""Asks, once, for the contact that Wikimedia wants."""

import sys

import typer

from roadcrew import settings
from roadcrew.errors import InputError


def ask_for_contact(said: str, offline: bool) -> None:
    """In the language of what the user said. Nobody is asked who is offline or not at a terminal."""
    if offline or settings.is_offline() or not sys.stdin.isatty():
        return
    from roadcrew.tables import Phrases
    from roadcrew.world.names import language_of
    from roadcrew.world.sources.access.contact import save_contact, was_asked

    question = Phrases("roadcrew.world", "gaps", language_of(said))("contact_question")
    while not was_asked():
        try:
            save_contact(typer.prompt(question, "", show_default=False, prompt_suffix="\n> ", err=True))
        except InputError as error:
            question = str(error)
