"""Which of the towns in a message is where the trip starts, and which are where it goes."""

from roadcrew.trip.brief.wishes import DestinationWish
from roadcrew.trip.understand.rules.locating import city_of_sight, is_close
from roadcrew.trip.understand.rules.message import Parse
from roadcrew.trip.understand.rules.names import town_in
from roadcrew.trip.understand.rules.tokens import Token, Tokens
from roadcrew.world.cities import UnknownCity
from roadcrew.world.gazetteer import key_of

NEARBY_MINUTES = 150

_LABEL = "(be|at|in|colon|dash|bracket|of|the|trip|now){0,3}"
_ON_THE_WAY = "(read|dash|date|by|mode|go&!to|want|stay|party|people|number|counter|setting_out){0,5}?"
_LIVING = (
    "(living|(we|me|now|party) (be|all|now|number|people|party)* (in|near|stay&han)|(me name|student) in)"
    f" {_LABEL} it:town (?! length|go)"
    " | it:town dash? living_tail"
)
# From the plainest sign to the faintest.
_ORIGINS = (
    f"correction _ (from|origin_label) {_LABEL} it:town | correction it:town setting_out",
    f"(from|origin_label|leaving&!han (we|my|trip)* in?) {_LABEL} it:town"
    " | it:town (by? mode)? setting_out&han (?! colon|aspect)"
    f" | (^|break) setting_out&han comma? {_LABEL} it:town | setting_out&!han (my|the|trip)* (in|at) it:town",
    f"it:town&!passed {_ON_THE_WAY} (to|until) go? the? town",
    _LIVING,
    "born it:town | it:city people&han (?= break)",
    "^ !town* town .* home (to|in)? it:city"
    " | ^ !town* town .* (break|length|date) it:city (by? mode (go|to)?|go|terminal) (?= break|$)",
    "^ !town* town !town* (length|weekend) !town* (break|length) it:city (?= break|number"
    "|money|party|family|$)",
)
_GONE_TO = f"(to|go|in|destination_label|see|arriving|for|of|then|now) {_LABEL} it:town"
_BESIDE = "(colon|bracket|for|dash|stay|trip|go|each|about){0,2}"


def read_route(message: Parse) -> tuple[Token | None, list[Token]]:
    """The origin, and the towns gone to in order. They become cities once the days are known."""
    run = message.all
    _dismiss(message)
    origin = _origin(message)
    stops = _stops(message, origin)
    homes = [match["it"].tokens[0] for match in run.find(_LIVING)]
    is_roaming = bool(run.has("anywhere|climate") or run.first("near_tail | near _ town"))
    elsewhere = [
        m["it"].tokens[0]
        for m in run.find("(living|born) it:city")
        if origin and _key(m["it"].tokens[0]) != _key(origin)
    ]
    if not stops and not is_roaming and not message.brief.destinations:
        elsewhere += [town for town in homes if origin and _key(town) != _key(origin)]
        stops = elsewhere[:1]  # "my sister lives in Berlin", from Oslo
    if origin and not stops and origin in homes and not is_roaming and not message.brief.destinations:
        stops, origin = [origin], None  # "I'm in Paris for two days"
    if not stops and not origin and (around := run.first("it:city near_tail | anywhere near it:city")):
        origin = around["it"].tokens[0]
    if origin and any(_key(stop) == _key(origin) for stop in stops):
        origin = None
    if not stops and not message.brief.destinations:
        stops = _implied(message, origin)
    _refuse_unknown(message, origin, stops, is_roaming)

    named = {_key(token) for token in (*stops, *filter(None, [origin]), *homes)}
    known = filter(None, (*message.brief.destinations, message.brief.origin))
    named |= {key_of(name) for city in known for name in city.names.values()}
    is_choice = bool(run.has("choosing") and not run.first("choosing _ (mode|lodging|eatery|sight)"))
    is_choice = is_choice or any(
        set(m.tagged("town")) <= set(stops) for m in run.find("town comma? or _ town")
    )
    if len(stops) > 1 and is_choice:
        message.said["choose"] = True
    elif not stops and is_roaming and not message.brief.destinations:
        message.said["choose"] = True
        _read_ideas(message)
    for match in run.find(
        "(born|background) _ town | (ordinal|number) (?= background)"
        " | city people (?= break) | (again|ordinal sight) (?= town)"
    ):
        match.read()
    Tokens((token for token in run.tagged("town") if _key(token) in named), run.source).read()
    return origin, stops


def _read_ideas(message: Parse) -> None:
    """What sort of place they would go to: "somewhere warm", 周边两小时车程."""
    run = message.all
    climate, abroad = (run.take(f"{tag}&!against") for tag in ("climate", "abroad"))
    reach = run.take("(mode (?= minutes))? minutes of? (ride|by? mode)?")
    minutes = reach.value("minutes") or (NEARBY_MINUTES if run.has("near|near_tail") else None)
    run.take_all("near|near_tail")
    if (climate or abroad or minutes) and not run.first("negation _ read"):
        clause = next(
            one
            for one in message.clauses
            if one.values("climate") or one.values("abroad") or one is message.clauses[-1]
        )
        clause.wish(
            DestinationWish,
            climate=climate.value("climate"),
            within_minutes=minutes,
            abroad=abroad.value("abroad"),
        )


def _key(token: Token) -> str:
    return key_of(token["town"].name)


def _dismiss(message: Parse) -> None:
    """Towns that are refused, or that only describe something, are on no route."""
    run = message.all
    for match in run.find(
        "it:town (break|particle|pleasantry)* (retracting (break|be|go|correction)*)+ town"
    ):
        match["it"].read()
    has_another = message.plan or run.has(
        "(to|go|in|length|want|replace) city&!against | (^|!from) city&!against _ length"
    )
    for token in run.tagged("town"):
        if token["against"] == "seen" and token.has("city") and not has_another:
            token.meanings = {"town": token["town"], "city": True, "passed": True}  # they are going back
        elif token.has("against") and token.has("city"):
            token.meanings = {"place": True, "against": token["against"]}
            token.state = "read" if token["against"] == "seen" or message.plan else "open"
        elif token.has("against") and not token.has("place"):
            token.meanings = {"name": True, "unknown": True, "against": token["against"]}
    for match in message.all.find("it:town of (member|relative) | negation !break{0,2}? it:town"):
        match["it"].tokens[0].meanings = {"unknown": True}


def _origin(message: Parse) -> Token | None:
    run = message.all
    # The middle of "to A to B" and a chain such as "A-B-C" start nowhere, unless the chain is a loop.
    for match in run.find("(to|then|destination_label) town | town (dash town){2,}"):
        first, *_, last = match.tokens
        for token in match.tagged("town")[first.has("town") and _key(first) == _key(last) :]:
            token.meanings = token.meanings | {"passed": True}
    for match in run.find("from it:terminal | it:terminal setting_out"):
        if not message.plan and (town := town_in(match["it"].text)):
            match["it"].tokens[0].meanings = {"town": town, "city": True}
    for pattern in _ORIGINS[: 2 if message.plan else None]:
        found = [
            match for match in run.find(pattern) if _is_placed(match["it"].tokens[0]) or match.has("city")
        ]
        found = [one for one in found if pattern != _ORIGINS[-1] or not one["it"].value("town").is_region]
        if found:
            if pattern == _ORIGINS[-1]:
                message.assume("origin", "origin_guessed", words=found[0]["it"].text)
            return min(found, key=lambda match: match["it"].value("town").is_only_a_region)["it"].tokens[0]
    return None


def _is_placed(town: Token) -> bool:
    """Whether it can be a town where a cue stands beside it: "to Bath" can, and "to split" hardly."""
    return town.has("city", "capital", "han") or town["town"].claim > 50_000


def _stops(message: Parse, origin: Token | None) -> list[Token]:
    run = message.all

    def those(pattern: str) -> set[Token]:
        return {token for match in run.find(pattern) for token in match["it"].tagged("town")}

    timed = those(f"(length|nights|number) (each|in|at|trip)+ it:town | it:town {_BESIDE} (length|nights)")
    cued = (
        those(_GONE_TO)
        | timed
        | those("it:town (trip|go|(and|or) city) | read it:passed | (^|break) it:town (?= break|$|date)")
    )
    at_home = those(_LIVING) | those(
        "(born|from) it:town | it:town people&han break | it:town near_tail | near it:town"
    )
    outings = those("day_trip _ it:town") | those("day _ it:town | it:town _ day")
    onward, alone = those("(then|again|ordinal sight) _ it:town"), those("break it:town")
    stops: list[Token] = []
    joined = {m["next"].tokens[0]: m.tokens[0] for m in _pairs(run)}
    others = those(
        "(member|relative|acquaintance|name|dish|category|mode) be? in it:town | in&han it:town name"
    )
    is_any_cued = any(town in cued - at_home - others and town is not origin for town in run.tagged("city"))
    for town in run.tagged("town"):
        is_origin = origin and _key(town) == _key(origin) and not (town in timed and origin in at_home)
        if town is origin or is_origin or town in at_home or _key(town) in map(_key, stops):
            continue
        follows = (
            (town in joined and _key(joined[town]) in map(_key, stops)) or town in timed or town in onward
        )
        if not any(stop.has("city") and not stop["town"].is_only_a_region for stop in stops):
            is_listed = town in cued - others or follows or town in joined.values() or not is_any_cued
            is_meant = (
                is_listed if town.has("city") else town in cued and _is_placed(town) and not town.has("place")
            )
        else:
            is_far = town.has("city") and town not in outings and not is_close(town["town"], stops[0]["town"])
            is_far = is_far and town in cued - alone and not (is_any_cued and town in others)
            is_meant = (follows and _is_placed(town)) or is_far
        stops += [town] * is_meant
    if stops and not stops[0].has("city") and stops[0] not in timed and joined.keys().isdisjoint(stops):
        stops = stops[1:] or stops  # a village that is named before the city is an outing
    if message.brief.destinations:
        stops = _as_a_change(message, stops)
    return stops


def _pairs(run: Tokens) -> list[Tokens]:
    """Each town with the one that follows it in a list."""
    joint = "(comma|and|or|dash|to|go|then|the|also|read){0,5}?"
    return run.find(f"town (?= {joint} next:town)")


def _as_a_change(message: Parse, stops: list[Token]) -> list[Token]:
    """Once there is a route, a town is somewhere to visit unless it is plainly to replace or to join it."""
    run, old = (
        message.all,
        {key_of(name) for city in message.brief.destinations for name in city.names.values()},
    )
    new = [stop for stop in stops if _key(stop) not in old]
    if message.brief.choose or (
        not message.plan and any(stop.has("city") for stop in new) and not run.has("day_trip")
    ):
        return stops
    if (
        not new
        or run.has("day_trip|day|stop")
        or not all(stop.has("city") and not stop.has("place") for stop in new)
    ):
        return []
    is_a_whole_request = run.has("^ (length|nights) in town | ^ (go|to)? town trip? length") and not run.has(
        "add|also|more|then|another"
    )
    if run.has("correction|replace|destination_label") or is_a_whole_request:
        run.take_all("replace")
        return new
    return []


def _implied(message: Parse, origin: Token | None) -> list[Token]:
    """上海迪士尼两天 is a trip to Shanghai, and 一天玩西湖 one to Hangzhou."""
    for place in message.all.tagged("place")[:5]:
        town = town_in(place.text) or city_of_sight(place.text)
        if town and town.name != place.text and not (origin and key_of(town.name) == _key(origin)):
            return [Token(place.start, place.end, town.name, {"town": town, "city": True})]
    return []


def _refuse_unknown(message: Parse, origin: Token | None, stops: list[Token], is_roaming: bool) -> None:
    """Raises for a name that stands where a town should, so that it can be looked up."""
    proper = "it:(name&capital|name&han)"
    patterns = [] if message.plan else ["town comma? (then&!han|or) to? it:name&capital"]
    if not origin and not message.plan:
        patterns += [f"from {proper} (?= to|setting_out&han)"]
    if not stops and not message.brief.destinations and not is_roaming:
        patterns += [
            "(to|in|go|destination_label colon?) it:(name&capital|name&han|place&han) (?! eat)",
            "(length|nights) (in|at) the? it:place&!han&!hotel_name",
            "(length|nights) in it:name | (^|break) it:name comma? for? (length|nights)"
            " | (^|full_stop) it:name&capital $",
        ]
    if len(stops) == 1 and stops[0]["town"].is_only_a_region:
        patterns += ["city it:place&han"]
    for pattern in patterns:
        if 1 < len(name := message.all.first(pattern)["it"].text) <= 40:
            raise UnknownCity(name, message.brief.language)
