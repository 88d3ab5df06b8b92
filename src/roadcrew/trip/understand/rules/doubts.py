"""Decides which clauses the rules have accounted for, and makes a reading of those alone."""

from collections.abc import Sequence

from roadcrew.trip.brief import Change
from roadcrew.trip.brief import edits as ed
from roadcrew.trip.brief import wishes as w
from roadcrew.trip.plan import Plan
from roadcrew.trip.understand.reading import Question, Reading
from roadcrew.trip.understand.rules.message import Clause, Parse
from roadcrew.trip.understand.rules.stance import ASKING, LISTING, is_sour
from roadcrew.trip.understand.rules.tokens import Tokens

# These add to a trip and take nothing from it, so a word that is not understood does not void them.
HARMLESS = ("visit", "interest", "eat", "room", "diet")


def is_in_doubt(message: Parse, clause: Clause, following: Clause | None = None) -> bool:
    """Unknown words may stand beside a wish of a request, or a harmless one of a comment. Never in a ban."""
    only_names_the_day = following and following.gave(object) and clause.has("^ glue* day glue* $")
    only_praises = clause.has("praise") and clause.has("^ (glue&!can&!must&!see&!anywhere|stop|day)+ $")
    if only_names_the_day or (message.plan and only_praises and not clause.wishes):
        clause.read()
    loose = clause.loose_ends()
    if any(map(_is_a_ban, clause.wishes)):  # "no pubs or clubs" is plain; "no crowded pubs" is not
        forgiven = [token for part in _unknown_members(clause) for token in part.tagged("against")]
    else:
        is_forgiving = clause.wishes and (not message.plan or all(map(_is_harmless, clause.wishes)))
        is_asked = clause.has(ASKING, LISTING) or not clause.gave(w.VisitWish)
        forgiven = clause.tagged("unknown") if is_forgiving and is_asked else []
    return not {*loose} <= {*forgiven} or bool(
        following and clause.gave(object) and _takes_back(following, clause)
    )


def _is_a_ban(wish: w.AnyWish) -> bool:
    return isinstance(wish, w.AvoidWish) and not wish.allergy


def _is_harmless(wish: w.AnyWish) -> bool:
    return wish.type in HARMLESS or getattr(wish, "allergy", False)


def _takes_back(following: Clause, clause: Clause) -> bool:
    """As in "Temples? No thanks", "I dislike museums, but for her sake..." and 长城不想爬，坐缆车."""
    is_alone = not following.had("category", "the_rest") and not following.gave(object)
    is_excepted = following.had("but") and is_alone
    is_excepted |= clause.had("seen") and (following.has("again") or following.had("praise"))
    # A bare negation may bear on the verb and not on the place, which only the rest of the sentence tells.
    if (
        clause.had("negation")
        and clause.had("against")
        and clause.had("place", "stop")
        and following.sentence == clause.sentence
    ):
        is_unread = bool(following.loose_ends()) and not following.had("place", "city", "because")
        is_excepted |= is_unread or (following.had("by") and not following.had("city"))
    is_retort = following.has("^ (glue&!read)* (negation|spurned|dull)+ (glue&!read)* $")
    return bool(is_excepted and (clause.edits or clause.had("against"))) or is_retort


def reading_of(message: Parse, doubted: list[int]) -> Reading:
    plan, doubts, queries = message.plan, [], list(message.queries)
    for at, clause in enumerate(message.clauses):
        sentence = message.sentence_of(clause)
        if at not in doubted:
            clause.wishes += [w.OtherWish(quote=part.text) for part in _unknown_members(clause)]
            continue
        is_taken_back = not clause.loose_ends()
        clause.wishes, clause.edits = [] if plan or is_taken_back else _kept_anyway(clause), []
        clause.question = None
        if plan and sentence.had("question_mark") and clause.tokens[-1] in sentence.tokens[-3:]:
            queries += [] if clause.has("outside") else [sentence.text]
        elif not plan and _is_a_wish_in_other_words(clause):
            clause.wish(w.OtherWish)
        else:
            doubts.append(clause.text if plan else _beside_the_outline(clause))
    if any(message.clauses[at].had("replace", "move", "keep", "correction") for at in doubted):
        for clause in message.clauses:  # "drop it and put something quiet there" is no plain removal
            if clause.gave(ed.Remove):
                doubts.append(clause.text)
                clause.edits = []

    questions = [message.question, *(clause.question for clause in message.clauses)]
    if plan and (outside := message.all.first("outside")):
        questions.insert(0, Question(text=message.say("not_in_trip", words=outside.text)))
    wishes = {wish.id: wish for clause in message.clauses for wish in clause.wishes}.values()
    change = Change(**message.said, add=tuple(wishes), assumptions=message.assumptions)
    reading = Reading(
        change=change.but(doubts=tuple(dict.fromkeys(doubts))),
        edits=_joined([edit for clause in message.clauses for edit in clause.edits], plan),
        query=" ".join(dict.fromkeys(queries)),
        question=next(filter(None, questions), None),
    )
    is_polite = message.all.had("praise") or not message.all.has(
        "!pleasantry&!agreeing&!particle&!very&!break"
    )
    is_missed = plan and reading == Reading() and not is_polite
    return Reading(change=Change(doubts=(message.all.text,))) if is_missed else reading


def _unknown_members(clause: Clause) -> list[Tokens]:
    """Of a list of wishes, those that no rule read: the "jazz" of "museums and jazz"."""
    parts = clause.find("(!and&!or&!bracket)+")
    unread = (part for part in parts if part.has("unknown") and not part.has("(read)"))
    return [part.first("!glue .* !glue | !glue") for part in unread]


def _kept_anyway(clause: Clause) -> list[w.AnyWish]:
    """Like the outline of a request, these count even in a wordy clause, which is shown as a doubt too."""
    if is_sour(clause) or clause.has("(held)|money|over"):
        return []
    is_asked = clause.has(ASKING, LISTING) or clause.had("place")
    is_asked = is_asked and not clause.has("near|near_tail|meeting|clock|hours|booked")
    kinds = ("cap", "style", "pace", "time", *HARMLESS * is_asked)
    return [wish for wish in clause.wishes if wish.type in kinds]


def _is_a_wish_in_other_words(clause: Clause) -> bool:
    """As in "I'd like a hotel by a canal": all that is unclear is a word that no type of wish has."""
    is_asked = clause.has("^ !unknown* (want|must)") and not clause.has("read|against|for|with|we and|me and")
    return is_asked and all(token.has("unknown") for token in clause.loose_ends())


def _beside_the_outline(clause: Clause) -> str:
    """Its words, less an opening such as "3 days in Munich", which was understood."""
    understood = []
    for at, token in enumerate(clause.tokens, 1):
        if token.state == "read" and (token["town"] or token["length"]):
            understood.append(at)
        elif token.state == "held" or not token["glue"]:
            break
    return Tokens(clause.tokens[understood[-1] if understood[1:] else 0 :], clause.source).text or clause.text


def _joined(edits: Sequence[ed.Edit], plan: Plan | None) -> tuple[ed.Edit, ...]:
    """Of "we have seen it, make it X" only X counts, and two things asked of one replacement are one edit."""
    joined: list[ed.Edit] = []
    for edit in edits:
        for old in list(joined):
            if not isinstance(old, ed.Remove | ed.Replace) or old.item != getattr(edit, "item", ""):
                continue
            if isinstance(old, ed.Replace) and isinstance(edit, ed.Replace):
                edit = old.but(
                    **{name: getattr(edit, name) for name in edit.model_dump(exclude_defaults=True)}
                )
            if isinstance(edit, ed.Replace | ed.Move | ed.Lock) or old == ed.Replace(item=old.item):
                joined.remove(old)
        joined.append(edit)
    # "Drop the wall, it is too tiring" drops no second sight.
    named = {edit.item for edit in joined if isinstance(edit, ed.Remove | ed.Replace | ed.Move)}
    days = enumerate(plan.days if plan else (), 1)
    lighter = [ed.Lighten(day=number) for number, day in days if any(i.id in named for i in day.visits)]
    return tuple(edit for edit in dict.fromkeys(joined) if edit not in lighter)
