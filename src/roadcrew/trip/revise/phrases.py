"""What a revision says to the user."""

from roadcrew.tables import Phrases
from roadcrew.world.value import Language


def phrases(language: Language) -> Phrases:
    return Phrases("roadcrew.trip.revise", "phrases", language)
