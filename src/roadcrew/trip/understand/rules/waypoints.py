"""A town to stop at for a few hours, on the drive out."""

from roadcrew.trip.brief.wishes import BookedJourney
from roadcrew.trip.understand.rules.message import Clause, Parse
from roadcrew.trip.understand.rules.names import Toponym
from roadcrew.world.cities import likeliest, rank_towns
from roadcrew.world.clock import Clock
from roadcrew.world.travel import journeys

SET_OUT, STOP_MINUTES, ARRIVE_BY = 8 * 60, 270, 22 * 60


def mark_waypoint(message: Parse) -> tuple[Clause, Toponym] | None:
    """Before the route is read, of which it would otherwise be the last stop."""
    is_a_drive = "car" in message.all.values("mode") and not message.plan
    for clause in message.clauses if is_a_drive else ():
        if not clause.has("negation|home|nights|length") and (
            town := clause.first("on_the_way _ pausing? _ it:town | it:town _ pausing? _ on_the_way")["it"]
        ):
            town.read()
            clause.take_all("on_the_way|pausing")
            return clause, town.value("town")
    return None


def read_waypoint(message: Parse, clause: Clause, town: Toponym) -> None:
    """It is the first stop of the route, with a night there only if the rest is too far for that day."""
    origin, route, language = (
        message.current("origin"),
        message.current("destinations"),
        message.brief.language,
    )
    if not (origin and route and (claims := rank_towns(town.name, route[0], town.areas))):
        for token in clause.tagged("town") or clause.tokens:
            token.state = "held"
        return
    stop, date = likeliest(town.name, claims, language), message.current("start") or message.today
    message.said["destinations"] = (stop, *(city for city in route if city.id != stop.id))
    there, onward = (
        next((way.minutes for way in journeys(start, end, date, language) if way.mode == "car"), ARRIVE_BY)
        for start, end in ((origin, stop), (stop, route[0]))
    )
    departs = (SET_OUT + there + STOP_MINUTES) // 30 * 30
    if departs + onward <= ARRIVE_BY:
        fields = {"mode": "car", "direction": "onward", "day": 1, "departs": Clock.at(departs)}
        clause.wish(BookedJourney, **fields, paid=False)
        message.assume("waypoint", "drives_on", town=stop.name, time=Clock.at(departs))
    elif len(route) == 1 and (days := message.current("days") or 0) > 1:
        message.said["stay_days"] = (1, days - 1)
