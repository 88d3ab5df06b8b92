"""What a revision says to the user."""

from roadcrew.errors import OpenQuestion
from roadcrew.tables import Phrases
from roadcrew.trip.understand.reading import Unanswered
from roadcrew.world.value import Language


def phrases(language: Language) -> Phrases:
    return Phrases("roadcrew.trip.revise", "phrases", language)


def options_of(question: Exception) -> list[str]:
    return [option.label for option in question.question.options] if isinstance(question, Unanswered) else []


def with_options(question: OpenQuestion) -> str:
    """The question and its choices by number, for where there are no buttons."""
    options = options_of(question)
    are_named = all(label in str(question) for label in options)
    numbered = (f"  {number}. {label}" for number, label in enumerate(options, 1) if not are_named)
    return "\n".join([str(question), *numbered])
