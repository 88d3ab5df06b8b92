"""What asks for no change to the brief: a question, a command, or where the travellers are now."""

from roadcrew.trip.understand.reading import Reading, Whereabouts
from roadcrew.trip.understand.rules.message import Parse
from roadcrew.trip.understand.rules.scanning import meaning
from roadcrew.trip.understand.rules.stops import mark_stops
from roadcrew.world.clock import Clock

_OPENS_A_QUESTION = (
    "^ (pleasantry|and|but|also)* (asking | opens_question (we|me)"
    " | opens_question&!see (this|the|small|place|day))"
)
_CHANGE = (
    "add|remove|replace|move|keep|rather|another|correction|more|less|bit|make|free"
    "|at_most|lie_in|resting|than|near _ terminal"
)
_SOMETHING_ELSE = (
    "(any_there|any|scheduling) _ (rather|another|quality bit) _ (lodging|eatery|question_mark)"
    " | ^ scheduling (in|near) the? (place|name) question_mark"
    " | unwelcome .* any_there _ (money|number) _ (question_mark|$)"
)
_TIME_NOW = "this be (now|small)? clock | now be? _ (day _)? clock | clock now"


def command(message: Parse) -> Reading | None:
    if message.all.has("^ (glue|break)* undo (glue|break|last_change|question_mark)* $"):
        return Reading(command="undo")
    if message.all.has("^ (pleasantry|break)* never_mind (pleasantry|particle|break)* $"):
        return Reading(command="never_mind")
    return None


def whereabouts(message: Parse) -> Reading | None:
    """As in "it's 2 pm on day 2 and we're still at the temple"."""
    run, plan = message.all, message.plan
    if not (plan and run.has("still|raining") and run.has(_TIME_NOW)):
        return None
    today = next((number for number, day in enumerate(plan.days, 1) if day.date == message.today), None)
    if not (day := message.take_day(run).get("day", today)):
        return None
    for clause in message.clauses:
        mark_stops(message, plan, clause, [])
    where = run.first("(at|in|still) the? it:(stop|place|name)")["it"]
    place = next(
        (item.id for item in where.value("stop", ()) if item in plan.days[day - 1].items), where.text
    )
    at = Clock.at(run.value("clock"))
    return Reading(now=Whereabouts(day=day, at=at, place=place, raining=run.has("raining")))


def take_queries(message: Parse) -> None:
    """A question about a plan is to be answered, unless it asks for a change: "can we skip it?"."""
    for clause in message.clauses if message.plan else ():
        sentence = message.sentence_of(clause)
        is_marked = sentence.has("question_mark")
        is_open = clause.has("asking" if is_marked else _OPENS_A_QUESTION)
        is_open |= clause.has("asking&han (?! all)") and not clause.has("negation asking")
        is_a_change = sentence.has(_CHANGE) or (
            sentence.has("see|eat|stay|day in town")
            and sentence.has("day|date|part|clock|category|place|near|near_tail")
        )
        if sentence.has(_SOMETHING_ELSE) and not sentence.has("asking&!any_there"):
            continue
        if is_open or (is_marked and not (is_a_change and sentence.has("can|pleasantry|describing"))):
            message.queries.append(sentence.text)
            for one in (one for one in message.clauses if one.sentence == clause.sentence):
                is_a_need = one.has("allergy|need") or set(one.values("category")) & set(meaning("diets"))
                if not is_a_need or one.has(
                    "asking|can|opens_question&!be|question_mark|^ opens_question|condition"
                ):
                    one.read()
            sentence.take_all("question_mark&!break")
