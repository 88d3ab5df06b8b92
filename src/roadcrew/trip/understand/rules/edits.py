"""Changes to a plan's stops, days and words. An edit counts only if it accounts for its whole clause."""

from collections.abc import Callable
from functools import partial

from roadcrew.trip.brief.edits import Edit
from roadcrew.trip.plan import Item, Plan
from roadcrew.trip.understand.reading import Option, Question
from roadcrew.trip.understand.rules.comment import Comment
from roadcrew.trip.understand.rules.message import Clause, Parse
from roadcrew.trip.understand.rules.stops import day_of
from roadcrew.trip.understand.rules.tokens import Tokens
from roadcrew.world.names import display_name

MOST_OFFERED = 12
_NOT_THE_SUBJECT = "near the? stop | stop near_tail | (replace&correction|replace (to|for|with)) the? stop"


def read_edits(message: Parse, plan: Plan, clause: Clause, context: list[Item]) -> list[Item]:
    """Tries each way to read the clause. Gives the stops that it was about, as the next may be too."""
    subject = _subject(clause)
    items = [item for found in subject.values("stop") for item in found] or context
    is_vague = subject.has("vague") and (clause.has("the|this") or not subject.has("lodging"))
    if not items and clause.has("replace _ place"):
        items, is_vague = [item for _, item in plan.walk("sight")], True
    it = Comment(message, plan, clause, subject, context)
    for way in (it.photo, it.words, it.exchange, it.remove, it.move, it.resize, it.replace, it.lock):
        found = [_tried(it, partial(way, item)) for item in items]
        if is_vague and sum(map(bool, found)) == 1 and way == it.replace:
            clause.edits = next(filter(None, found))
        elif is_vague and any(found):
            clause.question = _which(
                message, plan, [pair for pair in zip(items, found, strict=True) if pair[1]]
            )
        elif found and all(found):
            clause.edits = [edit for edits in found for edit in edits]
        else:
            continue
        break
    else:
        wholes = () if subject.had("place") else (it.words, it.days, it.ending, it.travel)
        clause.edits = next(filter(None, (_tried(it, whole) for whole in wholes)), [])
    if clause.edits or clause.question:
        clause.read()
    return [] if is_vague else items


def _subject(clause: Clause) -> Tokens:
    if clause.has("exchange") and len(clause.tagged("stop")) == 2:
        return Tokens(clause.tagged("stop"), clause.source)
    named = (match["it"] for match in clause.find(f"{_NOT_THE_SUBJECT} | it:(stop ((and|or) the? stop)*)"))
    return clause.first("stop&against (and? the? stop&against)*") or next(filter(None, named), Tokens((), ""))


def _tried(comment: Comment, way: Callable[[], list[Edit]]) -> list[Edit]:
    """The edits, if this way of reading leaves no loose end. The clause is left as it was."""
    clause = comment.clause
    states = [token.state for token in clause.tokens]
    comment.subject.read()
    edits = way()
    clause.take_all("insisting")
    clause.take_articles()
    is_whole = not clause.loose_ends() and not clause.has("stop")
    for token, state in zip(clause.tokens, states, strict=True):
        token.state = state
    return edits if is_whole else []


def _which(message: Parse, plan: Plan, choices: list[tuple[Item, list[Edit]]]) -> Question:
    options = []
    for item, edits in choices[:MOST_OFFERED]:
        name = display_name(item.place, message.brief.language) if item.place else item.id
        options.append(
            Option(label=message.say("stop_on_day", name=name, day=day_of(item, plan)), edits=edits)
        )
    names = message.say("comma").join(option.label for option in options)
    return Question(text=message.say("which_stop", names=names), options=options)
