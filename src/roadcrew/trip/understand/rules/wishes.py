"""What they would see, eat and sleep in, how they would get about, and in what manner."""

from typing import Any, get_args

from roadcrew.trip.brief import wishes as w
from roadcrew.trip.clock import Clock
from roadcrew.trip.understand.rules.message import Clause, Message
from roadcrew.trip.understand.rules.scanning import meaning
from roadcrew.trip.understand.rules.tokens import Run, Token
from roadcrew.world.categories import category, serves
from roadcrew.world.leg import JourneyMode
from roadcrew.world.names import find_named

_ITEMS = ("place", "category", "dish", "mode", "bed")
_MEAL_OF = {"morning": "breakfast", "noon": "lunch", "afternoon": "tea", "night": "dinner", "dusk": "dinner"}
_STYLE_OF = {"cheap": "thrifty", "dear": "comfortable"}


def read_wishes(message: Message, clause: Clause, previous: Clause | None) -> None:
    _take_names(message, clause, previous)
    _stay_near(clause)
    _manner(message, clause)
    items = _plainly_meant(message, clause, previous)
    if not items:
        return
    is_of_a_hotel = bool(clause.has("lodging") or clause.first("stay&han"))
    when = _when(message, clause) if any(not item.has("mode", "bed") for item in items) else {}
    _transport(message, clause, [item for item in items if item.has("mode")])
    for item in items:
        if item.has("bed") and not item.has("against"):
            clause.wish(w.RoomWish, bed=item["bed"])
        elif item.has("place"):
            _place(message, clause, item, when)
        elif item.has("category", "dish"):
            _kind(message, clause, item, when, is_of_a_hotel)
        else:
            continue
        item.state = "read"
    clause.take_all(
        "add|more (?= _ read)|again|insisting|seen"
        + "|replace" * any(isinstance(wish, w.EatWish) for wish in clause.wishes)
    )


def _take_names(message: Message, clause: Clause, previous: Clause | None) -> None:
    """An unknown name is a place or a dish where the words round it leave no other reading."""
    is_listed = (
        previous
        and previous.sentence == clause.sentence
        and any(isinstance(one, w.VisitWish) for one in previous.wishes)
    )
    name = "(name&capital&!opening|town&capital|town&han|name&must_do|shaped)"
    for match in clause.find(
        "must (see|go|colon|to|the|want|trip)+ it:((name|place) (and the? (name|place))*) $"
        " | it:name (be one? must|must (want|see)+ of?) $"
    ):
        for token in match["it"].tagged("name"):
            token.meanings = token.meanings | {"must_do": True}
    opening = "(see|go|must|add|against|day_trip to|meal at|eat at|colon|place and)" + "|^" * bool(
        is_listed or not message.plan
    )
    found = clause.find(f"({opening}) (to|the|at)* it:({name} (and the? {name})*)") + clause.find(
        "it:(name&capital&against&!opening|name&must_do)"
    )
    for token in (token for match in found for token in match["it"].tagged("name", "town")):
        if not token.has("city") or clause.has("see", "go", "add", "day_trip", "day"):
            token.meanings = {"place": True} | {tag: token[tag] for tag in ("against",) if token.has(tag)}
    clause.take_all("day_trip (?= to? place)")
    if message.all.values("insisting") and not clause.has("place"):
        for match in clause.find("(^|add|replace) it:((name|place|unknown) (be|of|name|unknown|ending)*)"):
            first, *rest = match["it"].tokens
            first.text, first.meanings = match["it"].text, {"place": True}
            Run(rest, "").read()
    for match in clause.find("eat (small|the|counter)* it:name (?= particle|and|$) | it:name&against"):
        token = match["it"].tokens[0]
        if token["against"] == "allergy" or (
            clause.has("eat") and len(token.text) > 1 and len(token.text.split()) < 3
        ):
            token.meanings = {"dish": True} | {tag: token[tag] for tag in ("against",) if token.has(tag)}


def _plainly_meant(message: Message, clause: Clause, previous: Clause | None) -> list[Token]:
    """The things named, if no unknown word could turn them round: "spare us the temples"."""
    items = clause.tagged(*_ITEMS)
    if message.plan:
        items = [
            item
            for item in items
            if not item.has("stop")
            or clause.has("again", "times")
            or (clause.has("see") and clause.has("day", "date"))
        ]
        if (
            clause.has("mode")
            and not clause.has("against", "by", "want", "replace", "correction", "go")
            and len(clause.tokens) > 3
        ):
            return []  # "we'll eat on the train"
    is_bare = not clause.has("want", "must", "see", "eat", "stay", "by", "add", "against", "more")
    if is_bare and clause.has("auxiliary", "home") and clause.has("we", "me") and clause.has("category"):
        return []  # "we have museums at home"
    if is_bare and previous and previous.sentence == clause.sentence and previous.values("against"):
        kinds = {category(id).kind for id in previous.values("category")}
        if any(
            item.has("category")
            and category(item["category"]).kind in kinds - {"hotel"}
            and item["category"] not in meaning("diets")
            for item in items
        ):
            return []  # after "no temples, museums", are museums wanted?
    if is_bare and message.sentence_of(clause).tokens[-1].has("question_mark") and len(clause.tokens) < 4:
        return []
    if not clause.has("unknown"):
        return items
    if (
        clause.has("against") or message.plan
    ):  # "no pubs or clubs" is plain enough, and "no crowded pubs" is not
        is_a_list = not (message.plan or clause.first("unknown&!against | unknown against | against unknown"))
        return items if is_a_list and all(item.has("against") for item in items) else []
    sheltered = {
        token
        for match in clause.find(
            "(see|must|eat) (to|the|at|of|read)* (place and? the?)+ | quoted | by mode | bed"
        )
        for token in match.tokens
    }
    for part in (
        clause.find("(!and&!or&!with&!for)+")
        if clause.first("^ !unknown* (want|must|see|eat|stay|with)")
        else ()
    ):
        sheltered |= set() if part.has("unknown", "mode") else set(part.tokens)
    return items if sheltered.issuperset(items) else []


def _when(message: Message, clause: Clause) -> dict[str, Any]:
    parts = clause.values("part")
    in_view = None if clause.has("against") else message.day_in_view(clause)
    when = message.take_day(clause) or ({"day": in_view} if in_view else {})
    if clause.has("clock"):
        when["at"] = Clock.at(clause.take("clock").value("clock"))
    if parts and not clause.has("against"):
        when["parts"] = ["afternoon" if part == "noon" and not clause.has("eat") else part for part in parts]
        clause.take_all("part")
    return when


def _place(message: Message, clause: Clause, item: Token, when: dict[str, Any]) -> None:
    name = item.text.strip("\"'“”‘’「」『』")[:200]
    known = find_named(name, message.places)
    day: dict[str, Any] = {key: when[key] for key in ("day", "date") if key in when}
    if item.has("against"):
        clause.wish(w.AvoidWish, place=name, **day)
    elif item.has("hotel_name", "terminal") or clause.first("near _ place | place _ near_tail"):
        clause.take_all("near|near_tail")
        clause.wish(w.OtherWish)
    elif (
        known.kind == "food"
        if known
        else clause.first("(meal|eat) at the? place | eat place | place eat (?! category|dish)")
    ):
        clause.wish(w.EatWish, place=name, meal=clause.take("meal").value("meal"), **day)
    else:
        minutes = clause.take("minutes").value("minutes")
        parts: list[str | None] = when.get("parts") or ["all_day" if clause.take("length") else None]
        fields: dict[str, Any] = {
            "at": when.get("at"),
            "minutes": minutes and min(minutes, 24 * 60),
            "own": bool(message.all.values("insisting")),
            **day,
        }
        parts = ["afternoon" if part == "noon" else part for part in parts]
        is_twice = (
            clause.has("again") and (item.has("stop") or not message.all.values("seen"))
        ) or clause.take("times").value("times") == 2
        if not (item.has("stop") and is_twice):
            clause.wish(w.VisitWish, place=name, part=parts[0], **fields)
        if is_twice or len(parts) > 1:
            clause.wish(w.VisitWish, place=name, part=parts[-1], again=True, **fields)


def _kind(message: Message, clause: Clause, item: Token, when: dict[str, Any], is_of_a_hotel: bool) -> None:
    id = item["category"] or ""
    id = meaning("of_a_hotel").get(id, id) if is_of_a_hotel and not clause.has("see") else id
    kind = category(id).kind if id else "food"
    day: dict[str, Any] = {key: when[key] for key in ("day", "date") if key in when}
    dish = item.text[:200] if item.has("dish") else ""
    part = when.get("parts", [None])[0]
    limit = clause.first("(times _ enough | (only|at_most) _ times | times small $)")
    if item.has("against") and id in meaning("diets") and (clause.has("be") or message.brief.of(w.DietWish)):
        message.said["drop"] = (
            *message.said.get("drop", ()),
            w.DietWish(category=id).id,
        )  # "we are not vegetarian"
    elif item.has("against") or limit:
        at_most = limit.read().value("times", 0)
        if item["against"] == "surfeit":  # too many temples is not none
            planned = (
                [one for _, one in message.plan.walk() if one.place and serves(one.place, id)]
                if message.plan
                else []
            )
            at_most = max(len(planned) // 2, 1)
        is_allergy = item["against"] == "allergy"
        clause.wish(
            w.AvoidWish, dish=dish, category="" if dish else id, at_most=at_most, allergy=is_allergy, **day
        )
    elif id in meaning("diets") and not day and not clause.has("meal", "times"):
        clause.wish(w.DietWish, category=id)
    elif kind == "food":
        meal = clause.take("meal").value("meal") or _MEAL_OF.get(part)
        clause.take_all("times | number (?= read)")
        clause.wish(
            w.EatWish,
            dish=dish,
            category=id,
            meal=meal,
            must=bool(dish or meal or day or clause.has("must", "add")),
            **day,
        )
    elif kind == "hotel" and (is_of_a_hotel or id not in meaning("outings")):
        clause.wish(w.RoomWish, category=id)
    elif when or kind == "hotel" or clause.has("add", "must"):
        clause.take_all("times | number counter? (?= category)")
        clause.wish(
            w.VisitWish, category=id, at=when.get("at"), part="afternoon" if part == "noon" else part, **day
        )
    else:
        clause.wish(w.InterestWish, category=id)


def _transport(message: Message, clause: Clause, items: list[Token]) -> None:
    """Of "by air or by train" neither is a wish. In town, the metro is, if it is among those that will do."""
    if supplanted := clause.take(
        "it:mode _ (replace|to|for|with) _ (?= mode)" if clause.has("replace") else "(?!)"
    ):
        items = [item for item in items if item not in supplanted.tokens]
    wanted: dict[bool, set[str]] = {True: set(), False: set()}
    for item in items:
        mode = (
            "coach"
            if item.has("bus") and clause.first("by bus") and not clause.has("in_town") and not message.plan
            else item["mode"]
        )
        in_town = mode not in get_args(JourneyMode)
        if not item.has("against"):
            wanted[in_town].add(mode)
        elif item["against"] != "than":
            clause.wish(w.TransportWish, mode=mode, in_town=in_town, avoid=True)
    is_slow = any(item.has("slow_train") and not item.has("against") for item in items)
    for in_town, modes in wanted.items():
        if len(modes) == 1 or "transit" in modes:
            mode = "transit" if "transit" in modes else min(modes)
            clause.wish(
                w.TransportWish,
                mode=mode,
                in_town=in_town,
                must=len(modes) == 1,
                slow=is_slow and not in_town,
            )
    if items:
        Run(items, "").read()
        clause.take_all("replace")


def _stay_near(clause: Clause) -> None:
    spot = "it:(place|name|town|centre|terminal|mode)"
    if clause.has("stay", "lodging") and not clause.has("negation", "against", "eat"):
        near = clause.take(
            f"near the? {spot} near_tail? | {spot} near_tail | (in|at) the? it:(centre|place&!hotel_name)"
        )
        if near:
            clause.wish(w.RoomWish, near=near["it"].text[:200])


def _manner(message: Message, clause: Clause) -> None:
    """Pace and style. Of a plan, "day 2 is relaxed" only describes it."""
    if (clause.values("against") and clause.has("unknown")) or (
        clause.has("stop", "place") and not clause.has("want", "stay", "see")
    ):
        return
    is_asked = not message.plan or (
        clause.has("want", "make", "replace", "can") and not clause.first("be _ quality")
    )
    for token in clause.tagged("rather", "quality" * bool(is_asked), "style", "stars"):
        wanted = token["rather"] or token["quality"]
        if wanted in ("relaxed", "packed"):
            clause.wish(
                w.PaceWish, pace=wanted, **message.take_day(clause) or {"day": message.day_in_view(clause)}
            )
        elif (
            token.has("style")
            or token["stars"] == 5
            or (wanted in _STYLE_OF and (wanted == "cheap" or token.has("rather")))
        ):
            clause.wish(w.StyleWish, style=token["style"] or _STYLE_OF.get(wanted, "luxury"))
        elif token.has("stars"):
            clause.wish(w.OtherWish)
            clause.take_all("at_least")
        else:
            continue
        token.state = "read"
        clause.take_all("replace|daily")
    if clause.take_all("other_wish"):
        clause.wish(w.OtherWish)
