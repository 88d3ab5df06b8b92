"""Reads one message. The order matters: each rule sees only the words that those before it left."""

import datetime as dt
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from roadcrew.trip.brief import Brief, Change
from roadcrew.trip.brief import edits as ed
from roadcrew.trip.brief import wishes as w
from roadcrew.trip.clock import Clock
from roadcrew.trip.plan import Plan
from roadcrew.trip.understand.reading import Question, Reading, Whereabouts
from roadcrew.trip.understand.rules.budget import mark_sums, read_budget
from roadcrew.trip.understand.rules.edits import read_edits
from roadcrew.trip.understand.rules.fixed import read_fixed
from roadcrew.trip.understand.rules.length import read_length
from roadcrew.trip.understand.rules.locating import locate, without_hosts
from roadcrew.trip.understand.rules.message import Clause, Message
from roadcrew.trip.understand.rules.party import read_party
from roadcrew.trip.understand.rules.route import read_route
from roadcrew.trip.understand.rules.stance import fold_negations, hold_hedges, mark_refusals
from roadcrew.trip.understand.rules.stops import mark_stops, selected
from roadcrew.trip.understand.rules.tokens import Run
from roadcrew.trip.understand.rules.wishes import read_wishes
from roadcrew.world.place import City, Place

_CHANGING = (
    "add",
    "remove",
    "replace",
    "move",
    "keep",
    "rather",
    "another",
    "correction",
    "more",
    "less",
    "bit",
    "make",
    "free",
)


def read_literally(
    text: str,
    brief: Brief,
    today: dt.date,
    *,
    plan: Plan | None = None,
    about: ed.Remark | None = None,
    known: Mapping[str, City] = {},
    places: Sequence[Place] = (),
    currency: str = "",
) -> Reading:
    """What one message plainly says, with no defaults taken and no limits checked. The rest is its doubts.

    Raises UnknownCity or AmbiguousCity for a name that `known` does not settle, and InputError for a date
    or a sum that cannot be.
    """
    message = Message(text, brief, today, plan, about, known, places, currency)
    if not message.clauses:
        return Reading()
    if whole := _command(message) or _whereabouts(message):
        return whole
    doubted = _read(message, ())
    if plan and doubted and message.said:
        # In a request the outline counts even in a wordy clause. A change to a plan has to be plain.
        message = replace(message)
        doubted = _read(message, doubted)
    return _reading(message, doubted)


def _read(message: Message, withheld: Collection[int]) -> list[int]:
    """Applies every rule, and gives the numbers of the clauses that are in doubt."""
    clauses, plan = message.clauses, message.plan
    for at in withheld:
        clauses[at].hold()
    if plan:
        _take_queries(message)
    hold_hedges(message)
    for clause in clauses:
        fold_negations(clause, plan is not None)
    mark_sums(message)
    context = selected(message, plan) if plan else []
    for clause in clauses:
        if plan:
            clause.take_all("(keep|leaving|read) _ the_rest _ keep? | the_rest _ keep")
            mark_stops(message, plan, clause, context)
        mark_refusals(clause)
        if plan:
            context = read_edits(message, plan, clause, context)

    origin, stops = read_route(message)
    towns = without_hosts([stop["town"] for stop in stops])
    read_length(message, [stop for stop in stops if stop["town"] in towns])
    locate(message, origin["town"] if origin else None, towns)
    read_party(message)
    read_budget(message)
    for previous, clause in zip([None, *clauses], clauses, strict=False):
        read_fixed(message, clause)
        read_wishes(message, clause, previous)
        clause.take_articles()
        clause.take_all("insisting")
        if not plan:
            clause.take_all("move|keep|add")
    return [
        at for at, clause in enumerate(clauses) if _is_in_doubt(message, clause, clauses[at + 1 : at + 2])
    ]


def _is_in_doubt(message: Message, clause: Clause, following: list[Clause]) -> bool:
    """Unknown words may stand beside a wish that the rules took all the same. No other loose end may."""
    if any(after.edits or after.wishes for after in following) and clause.first("^ glue* day glue* $"):
        clause.read()  # it only says which day the next clause is about
    if (
        message.plan
        and not clause.wishes
        and clause.has("praise")
        and clause.first("^ (glue&!can&!must|stop|day)+ $")
        and not clause.has("anywhere")
    ):
        clause.read()
    loose = clause.loose_ends()
    if any(message.plan or not token.has("unknown") for token in loose):
        return True
    if not (clause.wishes or clause.edits):
        return bool(loose)
    # "Temples? No thanks" and "museums, ugh" take back what went before.
    for after in following:
        rest = Run(after.loose_ends(), "")
        if rest and all(token.has("negation", "spurned", "dull") for token in rest.tokens):
            return True
        # Nor is "I dislike museums, but for her sake..." a ban.
        if (
            rest
            and after.values("but")
            and (clause.edits or clause.values("against"))
            and not after.values("category")
        ):
            return True
    return False


def _reading(message: Message, doubted: list[int]) -> Reading:
    queries, doubts = list(message.queries), []
    sure: list[Clause] = []
    kept: list[w.AnyWish] = []  # like the outline, a budget or a quoted name counts even in a wordy clause
    for at, clause in enumerate(message.clauses):
        sentence = message.sentence_of(clause)
        if at not in doubted:
            sure.append(clause)
            if clause.loose_ends():
                clause.wish(w.OtherWish)
        elif (
            message.plan
            and clause.tokens[-1] in sentence.tokens[-3:]
            and sentence.values("question_mark")
            and not clause.has("outside")
        ):
            queries.append(sentence.text)
        elif not message.plan and _is_a_wish_in_other_words(clause):
            clause.wishes = [w.OtherWish(quote=clause.text)]
            sure.append(clause)
        else:
            doubts.append(clause.text if message.plan else _beside_the_outline(clause))
            if not message.plan and not clause.first("held|negation|money|over"):
                is_quoted = (
                    clause.values("quoted")
                    and clause.has("see", "must")
                    and not clause.has("near", "near_tail")
                )
                kept += [
                    one for one in clause.wishes if one.type == "cap" or (one.type == "visit" and is_quoted)
                ]
    edits = _joined([edit for clause in sure for edit in clause.edits])
    if any(
        message.clauses[at].values(tag) for at in doubted for tag in ("replace", "move", "keep", "correction")
    ):
        # "Drop it and put something quiet there" is no plain removal.
        doubts += [
            clause.text for clause in sure if any(isinstance(edit, ed.Remove) for edit in clause.edits)
        ]
        edits = [edit for edit in edits if not isinstance(edit, ed.Remove)]
    wishes = tuple(
        {wish.id: wish for wish in (*kept, *(one for clause in sure for one in clause.wishes))}.values()
    )
    change = Change(
        **message.said, add=wishes, doubts=tuple(dict.fromkeys(doubts)), assumptions=message.assumptions
    )
    if message.plan and (outside := message.all.first("outside")):
        message.question = Question(text=message.say("not_in_trip", words=outside.text))
    question = message.question or next((clause.question for clause in sure if clause.question), None)
    reading = Reading(
        change=change, edits=tuple(edits), query=" ".join(dict.fromkeys(queries)), question=question
    )
    is_missed = (
        message.plan
        and reading == Reading()
        and not message.all.values("praise")
        and not message.all.first("^ (pleasantry|agreeing|particle|very|break)+ $")
    )
    return Reading(change=Change(doubts=(message.all.text,))) if is_missed else reading


def _beside_the_outline(clause: Clause) -> str:
    """Its words, less an opening such as "3 days in Munich", which was understood."""
    understood = list(
        takewhile(
            lambda token: token.state != "held" and (token["glue"] or token["town"] or token["length"]),
            clause.tokens,
        )
    )
    ends = [at for at, token in enumerate(understood, 1) if token.state == "read" and not token["glue"]]
    return Run(clause.tokens[ends[-1] if len(ends) > 1 else 0 :], clause.source).text or clause.text


def _is_a_wish_in_other_words(clause: Clause) -> bool:
    """As in "I'd like a quiet hotel": nothing is unclear but a word that no type of wish has."""
    is_about_the_trip = any(token.state == "read" for token in clause.tokens)
    is_asked = clause.first("^ !unknown* (want|must)") and not clause.first("for|with|we and|me and")
    return bool(
        is_asked
        and not is_about_the_trip
        and all(token.has("unknown") for token in clause.loose_ends())
        and not clause.has("against")
    )


def _joined(edits: list[ed.Edit]) -> list[ed.Edit]:
    """Of "we have seen it, make it X" only X counts, and two things asked of one replacement are one edit."""
    joined: list[ed.Edit] = []
    for edit in edits:
        for old in [
            one
            for one in joined
            if isinstance(one, ed.Remove | ed.Replace) and one.item == getattr(edit, "item", "")
        ]:
            if isinstance(old, ed.Replace) and isinstance(edit, ed.Replace):
                edit = old.but(
                    **{name: getattr(edit, name) for name in edit.model_dump(exclude_defaults=True)}
                )
            if isinstance(edit, ed.Replace | ed.Move | ed.Lock) or old == ed.Replace(item=old.item):
                joined.remove(old)
        joined += [edit] * (edit not in joined)
    return joined


def _command(message: Message) -> Reading | None:
    run = message.all
    if run.first("^ (glue|break)* undo (glue|break|last_change|question_mark)* $"):
        return Reading(command="undo")
    return (
        Reading(command="never_mind")
        if run.first("^ (pleasantry|break)* never_mind (pleasantry|particle|break)* $")
        else None
    )


def _whereabouts(message: Message) -> Reading | None:
    """As in "it's 2 pm on day 2 and we're still at the temple"."""
    run, plan = message.all, message.plan
    if (
        not plan
        or not run.has("clock")
        or not (
            run.has("still", "raining")
            and run.first("this be (now|small)? clock | now be? _ (day _)? clock | clock now")
        )
    ):
        return None
    today = next((number for number, day in enumerate(plan.days, 1) if day.date == message.today), None)
    if not (day := message.take_day(run).get("day", today)):
        return None
    for clause in message.clauses:
        mark_stops(message, plan, clause, [])
    where = run.first("(at|in|still) the? it:(stop|place|name)")["it"]
    here = [item.id for item in where.value("stop", ()) if item in plan.days[day - 1].items]
    now = Whereabouts(
        day=day,
        at=Clock.at(run.value("clock")),
        place=here[0] if here else where.text,
        raining=run.has("raining"),
    )
    return Reading(now=now)


def _take_queries(message: Message) -> None:
    """A question is the traveller's own, unless it politely asks for a change: "can we skip it?"."""
    for clause in message.clauses:
        sentence = message.sentence_of(clause)
        is_marked = sentence.has("question_mark")
        is_open: object = clause.first(
            "^ (pleasantry|and|but|also)* (asking | opens_question (we|me)"
            " | opens_question&!see (this|the|small|place|day))"
            if not is_marked
            else "asking"
        )
        is_open = is_open or (clause.first("asking&han (?! all)") and not clause.first("negation asking"))
        is_request = sentence.has(*_CHANGING) or (
            sentence.has("see", "eat") and sentence.has("day", "date", "part", "clock")
        )
        if is_open or (is_marked and not (is_request and sentence.has("can", "pleasantry", "describing"))):
            message.queries.append(sentence.read().text)
