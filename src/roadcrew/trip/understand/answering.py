"""Reads a short answer to the question that the crew last asked."""

import datetime as dt

from babel.lists import format_list
from rapidfuzz.fuzz import partial_ratio

from roadcrew.trip.brief import Brief, Change
from roadcrew.trip.understand.phrases import phrases
from roadcrew.trip.understand.reading import Option, Question, Reading
from roadcrew.trip.understand.rules.answers import is_no, is_yes, number_in, ordinal_in
from roadcrew.trip.understand.rules.reader import read_literally
from roadcrew.trip.understand.rules.scanning import language_of
from roadcrew.trip.understand.verifying import NEARLY_EXACT, letters

LONGEST_ANSWER = 40  # a longer message says more, and is read in full


def answer_to(question: Question, text: str, brief: Brief) -> Reading | None:
    """None if the text is no mere answer."""
    if len(text) > LONGEST_ANSWER:
        return None
    say, options = phrases(brief.language), question.options
    if option := chosen(options, text):
        return Reading(change=option.change, edits=option.edits)
    if options and is_yes(text):
        labels = format_list([option.label for option in options], "or", locale=brief.language)
        return Reading(question=question.but(text=say("ask_which", options=labels)))
    if is_no(text):
        if question.about:
            return Reading(question=Question(text=say("ask_instead"), about=question.about))
        return Reading(command="never_mind")
    if (number := _whole_number(text)) is not None and question.about in ("days", "people"):
        is_days = question.about == "days"
        return Reading(change=Change(days=number) if is_days else Change(travellers=brief.resized(number)))
    return None


def chosen(options: tuple[Option, ...], text: str) -> Option | None:
    if len(options) == 1 and is_yes(text):
        return options[0]
    if position := ordinal_in(text) or _whole_number(text):
        return options[position - 1 if position > 0 else position] if abs(position) <= len(options) else None
    said = letters(text)
    named = [
        one for one in options if len(said) > 1 and partial_ratio(said, letters(one.label)) >= NEARLY_EXACT
    ]
    named = [one for one in named if len(said) <= len(letters(one.label))]
    return named[0] if len(named) == 1 else None


def _whole_number(text: str) -> int | None:
    """A number with a unit is no bare answer: "3 days" is not three people."""
    if (number := number_in(text.strip(" .。!！"))) is None:
        return None
    said = read_literally(text, Brief(language=language_of(text)), dt.date.today()).change
    number = None if said.days or said.travellers else number
    return int(number) if number is not None and number.is_integer() and number < 1000 else None
