"""Tells the traveller's own words from a confirmation that is pasted among them."""

import re

from roadcrew.trip.understand.confirmations.entries import pattern, patterns
from roadcrew.trip.understand.confirmations.privacy import has_reference, masked, secrets_in

FEWEST_LINES = 4  # of a confirmation in no known form
_MARKED_UP = re.compile(r"BEGIN:VCALENDAR.*END:VCALENDAR|<(?:html|script|div)\b.*</\w+>", re.DOTALL)


def split_pasted(message: str) -> tuple[str, list[str]]:
    """Their words, less any booking reference, and the confirmations."""
    pasted = []
    if markup := _MARKED_UP.search(message):
        message, pasted = f"{message[: markup.start()]}\n{message[markup.end() :]}", [markup[0]]
    message, tickets = _split_railway(message)
    if not has_reference(message):
        return message.strip() if pasted or tickets else message, pasted + tickets
    lines = message.strip().splitlines()
    first = next((n for n, line in enumerate(lines) if not _is_own(line, is_opening=True)), len(lines))
    last = max((n for n, line in enumerate(lines) if not line.strip()), default=len(lines) - 1)
    ending = "\n".join(lines[last:] if not lines[last].strip() else lines[-1:])
    if last < first or not _is_own(ending, is_opening=False):
        last, ending = len(lines), ""
    middle = "\n".join(filter(str.strip, lines[first:last]))
    is_addressed = pattern("second_person").search(middle) or pattern("person").search(middle)
    if is_addressed and middle.count("\n") + 1 >= FEWEST_LINES:
        pasted.append(middle)
        return masked("\n".join([*lines[:first], ending]), secrets_in(message)).strip(), pasted + tickets
    return masked(message), pasted + tickets


def _is_own(text: str, is_opening: bool) -> bool:
    """Their opening ends at a blank line, or at the first line that sounds like a confirmation."""
    if not text.strip() or secrets_in(text) or pattern("second_person").search(text):
        return False
    return bool(pattern("first_person").search(text)) or (
        is_opening and not pattern("confirming").search(text)
    )


def _split_railway(message: str) -> tuple[str, list[str]]:
    """A text message runs from its sender's name to the end of its line, or to a sentence of their own."""
    own, tickets = [], []
    for line in message.split("\n"):
        sender = pattern("railway_message").search(line)
        if not (
            sender
            or (has_reference(line) and patterns("railway")[0].search(line))
            or patterns("railway")[1].search(line)
        ):
            own.append(line)
            continue
        begins = sender.start() if sender else 0
        sentences = re.split("(?<=。)", line[begins:])
        is_theirs = [
            bool(re.search("[您请]|12306|[车票站]", one)) and "我" not in one for one in sentences[1:]
        ]
        count = 1 + max((n + 1 for n, theirs in enumerate(is_theirs) if theirs), default=0)
        tickets.append("".join(sentences[:count]))
        own.append(line[:begins] + "".join(sentences[count:]))
    return "\n".join(own), tickets
