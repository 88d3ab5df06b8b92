"""What they would see, eat and sleep in, how they would get about, and in what manner."""

from typing import Any, get_args

from roadcrew.trip.brief import wishes as w
from roadcrew.trip.understand.rules.message import Clause, Parse
from roadcrew.trip.understand.rules.scanning import meaning
from roadcrew.trip.understand.rules.stance import ASKING, LISTING, is_sour
from roadcrew.trip.understand.rules.stops import is_in_name
from roadcrew.trip.understand.rules.tokens import Token, Tokens
from roadcrew.world.categories import category, serves
from roadcrew.world.clock import DAY, Clock
from roadcrew.world.leg import JourneyMode
from roadcrew.world.names import find_named

_MEAL_OF = {"morning": "breakfast", "noon": "lunch", "afternoon": "tea", "night": "dinner", "dusk": "dinner"}
_PROPER = "(name&capital&!opening|town&capital|town&han|city|shaped)"
_INSISTED = (
    "must (see|go|colon|to|the|want|trip)+ it:((name|place) (and the? (name|place))*) $"
    " | it:name (be one? must|must (want|see)+ of?) $ | it:name&capital&against&!opening"
)
_SPOT = "it:(place|name|town|centre|terminal|mode)"
_NEAR = f"near the? {_SPOT} near_tail? | {_SPOT} near_tail | (in|at) the? it:(centre|place&!hotel_name)"


def read_wishes(message: Parse, clause: Clause, previous: Clause | None) -> None:
    """`previous` is the clause before it in its sentence."""
    _take_names(message, clause, previous)
    if clause.has("stay|lodging") and not clause.has("negation|against|eat") and (near := clause.take(_NEAR)):
        clause.wish(w.RoomWish, near=near["it"].text[:200])
    _manner(message, clause)
    _second_visit(message, clause)
    items = _plainly_meant(message, clause, previous)
    _transport(message, clause, [item for item in items if item.has("mode")])
    for item in items:
        if item.has("bed") and not item.has("against"):
            clause.wish(w.RoomWish, bed=item["bed"])
            item.state = "read"
    if not (items := [item for item in items if item.has("place", "category", "dish")]):
        return
    in_view = None if clause.has("against") else message.day_in_view(clause)
    day = message.take_day(clause) or ({"day": in_view} if in_view else {})
    at = Clock.at(clause.take("clock").value("clock")) if clause.has("clock") else None
    parts = [] if clause.has("against") else clause.values("part")
    clause.take_all("part" if parts else "")
    for item in items:
        (_place if item.has("place") else _kind)(message, clause, item, day, at, parts)
        item.state = "read"
    clause.take_all(
        "booked" if day and clause.has("ticket") else ""
    )  # a ticket with no hour is a visit that day
    clause.take_all("add|more (?= _ read)|again|seen|unit (?= read)" + "|replace" * clause.gave(w.EatWish))


def _second_visit(message: Parse, clause: Clause) -> None:
    """Those who have been to the destination before want its lesser sights."""
    names = {name for city in message.current("destinations") for name in (city.name, *city.names.values())}
    things = [
        one.text for one in clause.tokens if one["place"] or one["town"] or one["category"] or one["stop"]
    ]
    is_of_the_city = names.issuperset(things) and (things or clause.has("before|times"))
    if clause.had("seen") and is_of_the_city and not (message.plan or clause.has("negation|unknown")):
        clause.read()
        clause.wish(w.InterestWish, category="hidden_gem")


def _take_names(message: Parse, clause: Clause, previous: Clause | None) -> None:
    """An unknown name is a place or a dish where the words round it leave no other reading."""

    def call(tag: str, token: Token) -> None:
        token.meanings = {tag: True} | ({"against": token["against"]} if token.has("against") else {})

    if message.all.had("insisting") and not clause.has("place"):
        for match in clause.find("(^|add|replace) it:(unknown (be|of|unknown|ending|category)*)"):
            match["it"].becomes(place=True)
    may_open = not message.plan or (previous and previous.gave(w.VisitWish))
    cue = "see|go|must|add|against|day_trip to|day in|meal at|eat at|colon|place and" + "|^" * bool(may_open)
    for match in clause.find(_INSISTED) + clause.find(
        f"({cue}) (to|the|at)* it:({_PROPER} (and the? {_PROPER})*)"
    ):
        for token in match["it"].tagged("name", "town"):
            if not token.has("city") or clause.has("see|go|add|day_trip|day"):
                call("place", token)
    clause.take_all("day_trip (?= to? place)")
    for word in clause.find("name&against&!han&!stop"):  # "not interested in manga", where one sight is of it
        sights = [one for one in message.places if one.kind == "sight" and is_in_name(word.text.lower(), one)]
        if (
            len(sights) == 1
            and not clause.has("eat|unknown&!against")
            and word.value("against") == "negation"
        ):
            word.becomes(place=True, against="negation")
            word.tokens[0].text = sights[0].name
    for match in clause.find("eat counter? it:((place|town) name&han) (?= particle|and|$)"):  # 西湖醋鱼
        match["it"].becomes(dish=True)
    for match in clause.find("eat (small|the|counter|times)* it:name (?= particle|and|$) | it:name&against"):
        token = match["it"].tokens[0]
        if token["against"] == "allergy" or (
            clause.has("eat") and token.text[1:] and token.text.count(" ") < 2
        ):
            call("dish", token)


def _plainly_meant(message: Parse, clause: Clause, previous: Clause | None) -> list[Token]:
    """The things named. Beside unknown words they count if they are asked for, or plainly refused."""
    items, is_asked = clause.tagged("place", "category", "dish", "mode", "bed"), clause.has(ASKING)
    if message.plan:
        is_another_visit = clause.has("again|times|add") or (clause.has("see") and clause.has("day|date"))
        is_in_passing = clause.has("mode") and not clause.has("against|by|want|replace|correction|go")
        if is_in_passing and len(clause.tokens) > 3:  # "we'll eat on the train"
            return []
        items = [item for item in items if is_another_visit or not item.has("stop")]
    if clause.has("asking&han also? (want|see|eat)+ (place|category) | asking&han want see asking"):
        return []  # 谁还去…
    if not (is_asked or clause.has("against|more")) and _is_unclear_alone(message, clause, previous):
        return []
    if is_sour(clause) or (clause.has("against") and clause.has("unknown")):
        return [item for item in items if item.has("against")]
    if not clause.has("unknown") or clause.has("quoted|bed | by mode"):
        return items
    is_asked = is_asked or (not message.plan and clause.has(LISTING))
    wanted = ("place", "category", "dish") if is_asked else () if message.plan else ("place",)
    return [item for item in items if item.has(*wanted)]


def _is_unclear_alone(message: Parse, clause: Clause, previous: Clause | None) -> bool:
    """With no verb of wanting: "Museums?", "we have museums at home", the end of "no temples, museums"."""

    def kinds(run: Tokens) -> set[Any]:
        return {category(id).kind for id in run.values("category") if id not in meaning("diets")} - {"hotel"}

    return bool(
        (len(clause.tokens) < 4 and message.sentence_of(clause).has("question_mark $"))
        or (clause.has("category") and clause.has("auxiliary|home") and clause.has("we|me"))
        or (previous and previous.had("against") and kinds(previous) & kinds(clause))
    )


def _place(
    message: Parse, clause: Clause, item: Token, day: dict[str, Any], at: Clock | None, parts: list[str]
) -> None:
    name = item.text.strip("\"'“”‘’「」『』")[:200]
    known = find_named(name, message.places)
    is_eaten_at = clause.has("(meal|eat) at the? place | eat place | place eat (?! category|dish)")
    if item.has("against"):
        clause.wish(w.AvoidWish, place=name, **day)
    elif item.has("hotel_name", "terminal") or clause.has("near _ place | place _ near_tail"):
        clause.take_all("near|near_tail")
        clause.wish(w.OtherWish)
    elif known.kind == "food" if known else is_eaten_at:
        clause.wish(w.EatWish, place=name, meal=clause.take("meal").value("meal"), **day)
    else:
        is_all_day = not parts and (clause.take("length") or (day and clause.has("read in&!han place")))
        times: list[str | None] = [*map(_day_part, parts)] or ["all_day" if is_all_day else None]
        minutes = min(clause.take("minutes").value("minutes", 0), DAY) or None
        visit = {"place": name, "at": at, "minutes": minutes, "own": message.all.had("insisting"), **day}
        is_again = clause.has("again&!han | again (?! place&!stop)") and (
            item.has("stop") or not message.all.had("seen")
        )
        is_twice = is_again or clause.take("times").value("times") == 2 or len(times) > 1
        if not (item.has("stop") and is_twice):
            clause.wish(w.VisitWish, part=times[0], **visit)
        if is_twice:
            clause.wish(w.VisitWish, part=times[-1], again=True, **visit)


def _day_part(part: str) -> str:
    return "afternoon" if part == "noon" else part


def _kind(
    message: Parse, clause: Clause, item: Token, day: dict[str, Any], at: Clock | None, parts: list[str]
) -> None:
    id, dish, part = item["category"] or "", item.text[:200] * item.has("dish"), "".join(parts[:1])
    is_of_a_hotel = clause.has("lodging|stay&han")
    id = meaning("of_a_hotel").get(id, id) if is_of_a_hotel and not clause.has("see") else id
    kind, is_a_diet = category(id).kind if id else "food", id in meaning("diets")
    count = clause.take("(times|number counter?) _ enough | (only|at_most) _ times | times small $")
    limit = count.value("times") or int(count.value("number", 0))
    if item["against"] == "surfeit":  # too many temples is not none
        planned = [one.place for _, one in message.plan.walk() if one.place] if message.plan else []
        limit = max(sum(serves(place, id) for place in planned) // 2, 1)
    if item.has("against") and is_a_diet and (clause.has("be") or message.brief.of(w.DietWish)):
        message.said["drop"] = (*message.said.get("drop", ()), w.DietWish(category=id).id)
    elif item.has("against") or limit:
        what = {"dish": dish} if dish else {"category": id}
        clause.wish(w.AvoidWish, at_most=limit, allergy=item["against"] == "allergy", **what, **day)
    elif is_a_diet and not day and not clause.has("meal|times"):
        clause.wish(w.DietWish, category=id)
    elif kind == "food":
        meal = clause.take("meal").value("meal") or _MEAL_OF.get(part)
        clause.take_all("times | number (?= read|category|dish)")
        must = bool(dish or meal or day or clause.has("must|add"))
        clause.wish(w.EatWish, dish=dish, category=id, meal=meal, must=must, **day)
    elif kind == "hotel" and (is_of_a_hotel or id not in meaning("outings")):
        clause.wish(w.RoomWish, category=id)
    elif day or at or part or kind == "hotel" or clause.has("add|must"):
        clause.wish(w.VisitWish, category=id, at=at, part=_day_part(part) or None, **day)
    else:
        clause.wish(w.InterestWish, category=id)


def _transport(message: Parse, clause: Clause, items: list[Token]) -> None:
    """Of "by air or by train" neither is a wish. In town, the metro is, if it is among those that will do."""
    if items and clause.has("replace"):
        clause.take_all("mode _ (replace|to|for|with) _ (?= mode) | replace")
    is_by_coach = clause.has("by bus") and not clause.has("in_town") and not message.plan
    wanted: dict[bool, set[str]] = {True: set(), False: set()}
    for item in (item for item in items if item.has("mode")):
        mode = "coach" if is_by_coach and item.has("bus") else item["mode"]
        in_town = mode not in get_args(JourneyMode)
        if not item.has("against"):
            wanted[in_town].add(mode)
        elif item["against"] != "than":
            clause.wish(w.TransportWish, mode=mode, in_town=in_town, avoid=True)
    for in_town, modes in wanted.items():
        if len(modes) == 1 or "transit" in modes:
            mode, is_slow = "transit" if "transit" in modes else min(modes), clause.has("slow_train&!against")
            clause.wish(
                w.TransportWish,
                mode=mode,
                in_town=in_town,
                must=len(modes) == 1,
                slow=is_slow and not in_town,
            )
    Tokens(items, "").read()


def _manner(message: Parse, clause: Clause) -> None:
    """Pace and style. "Day 2 is relaxed" only describes a plan, and a stop's faults are not the trip's."""
    is_of_a_stop = (clause.has("stop|place") or message.selected) and not clause.has("want|stay|see")
    is_of_a_ride = message.plan and clause.has("mode") and clause.had("too")
    if is_of_a_stop or is_of_a_ride or (clause.had("against") and clause.has("unknown")):
        return
    is_asked = not message.plan or (clause.has("want|make|replace|can") and not clause.has("be _ quality"))
    clause.take_all("rather bit? conceding")
    for word in clause.find("rather|style|stars" + "|quality (?! unknown&han)" * is_asked):
        wanted = word.value("rather") or word.value("quality")
        style = "comfortable" if word.value("rather") == "dear" else "thrifty" if wanted == "cheap" else None
        if wanted in ("relaxed", "packed"):
            day = message.take_day(clause) or {"day": message.day_in_view(clause)}
            clause.wish(w.PaceWish, pace=wanted, **day)
        elif style := word.value("style", "luxury" if word.value("stars") == 5 else style):
            clause.wish(w.StyleWish, style=style)
        elif word.has("stars"):
            clause.wish(w.OtherWish)
        else:
            continue
        word.read()
        clause.take_all("replace|keep|daily|at_least")
    if clause.take_all("other_wish"):
        clause.wish(w.OtherWish)
