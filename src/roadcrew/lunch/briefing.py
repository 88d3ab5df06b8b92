"""What both agents are told of the eater, and which of their sentences may be shown."""

from roadcrew.lunch.week import LunchRequest
from roadcrew.lunch.words import LunchWords, pattern
from roadcrew.tables import table
from roadcrew.trip.grounding import Facts
from roadcrew.trip.prompts import LANGUAGES
from roadcrew.world.lexicon import fold


def brief(key: str, request: LunchRequest, **fields: str) -> str:
    words, wishes = LunchWords(request.language), request.wishes
    tastes = {
        "likes": [*map(words.label, (*wishes.diets, *wishes.likes)), *request.liked[-5:], *wishes.unread],
        "avoids": [*map(words.label, wishes.avoid), *wishes.avoid_words],
    }
    eater = " ".join(f"The eater {verb}: {', '.join(things)}." for verb, things in tastes.items() if things)
    text: str = table("roadcrew.lunch", "prompts")[key]
    return text.format(language=LANGUAGES[request.language], eater=eater, **fields).strip()


def grounded(text: str, facts: Facts, request: LunchRequest) -> str:
    """No model may call a place safe. For someone with an allergy, none of its words are shown."""
    return "" if request.wishes.allergies or pattern("safety").search(fold(text)) else facts.supported(text)
