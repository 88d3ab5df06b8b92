"""Reads one message. The order matters: each rule sees only the words that those before it left."""

import datetime as dt
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from roadcrew.trip.brief import Brief
from roadcrew.trip.brief.edits import Remark
from roadcrew.trip.plan import Plan
from roadcrew.trip.understand.reading import Reading
from roadcrew.trip.understand.rules import budget, doubts, stance, stops, talk
from roadcrew.trip.understand.rules.appointments import mark_appointments, read_appointments, read_changes
from roadcrew.trip.understand.rules.edits import read_edits
from roadcrew.trip.understand.rules.fixed import read_fixed
from roadcrew.trip.understand.rules.length import read_length
from roadcrew.trip.understand.rules.locating import locate, without_hosts
from roadcrew.trip.understand.rules.message import Parse
from roadcrew.trip.understand.rules.party import read_party
from roadcrew.trip.understand.rules.route import read_route
from roadcrew.trip.understand.rules.stays import mark_stays, read_stays
from roadcrew.trip.understand.rules.tickets import mark_tickets, read_tickets
from roadcrew.trip.understand.rules.waypoints import mark_waypoint, read_waypoint
from roadcrew.trip.understand.rules.wishes import read_wishes
from roadcrew.world.place import City, Place


def read_literally(
    text: str,
    brief: Brief,
    today: dt.date,
    *,
    plan: Plan | None = None,
    about: Remark | None = None,
    known: Mapping[str, City] = {},
    places: Sequence[Place] = (),
    currency: str = "",
) -> Reading:
    """What one message plainly says, with no defaults taken and no limits checked. The rest is its doubts.

    Raises UnknownCity or AmbiguousCity for a name that `known` does not settle, and InputError for a date
    or a sum that cannot be.
    """
    message = Parse(text, brief, today, plan, about, known, places, currency)
    if whole := talk.command(message) or talk.whereabouts(message):
        return whole
    doubted = _read(message, ())
    if plan and doubted and message.said:
        # In a request the outline counts even in a wordy clause. A change to a plan has to be plain.
        message = replace(message)
        doubted = _read(message, doubted)
    return doubts.reading_of(message, doubted)


def _read(message: Parse, withheld: Collection[int]) -> list[int]:
    """Applies every rule, and gives the numbers of the clauses that are in doubt."""
    clauses, plan = message.clauses, message.plan
    for at in withheld:
        clauses[at].hold()
    talk.take_queries(message)
    stance.hold_hedges(message)
    for clause in clauses:
        stance.fold_negations(clause, plan is not None)
    budget.mark_sums(message)
    tickets = mark_tickets(message)
    stays, appointments = mark_stays(message), mark_appointments(message)
    context = message.selected
    for clause in clauses:
        if plan:
            read_changes(message, clause)
            stops.mark_stops(message, plan, clause, context)
        stance.mark_refusals(clause)
        if plan:
            context = read_edits(message, plan, clause, context)

    waypoint = mark_waypoint(message)
    origin, route = read_route(message)
    towns = without_hosts([stop["town"] for stop in route])
    read_length(message, [stop for stop in route if stop["town"] in towns])
    locate(message, origin["town"] if origin else None, towns)
    if waypoint:
        read_waypoint(message, *waypoint)
    read_tickets(message, tickets)
    read_stays(message, stays)
    read_appointments(message, appointments)
    read_party(message)
    budget.read_budget(message)
    for previous, clause in zip([None, *clauses], clauses, strict=False):
        read_fixed(message, clause)
        read_wishes(message, clause, previous if previous and previous.sentence == clause.sentence else None)
        clause.take_articles()
        clause.take_all("insisting" if plan else "insisting|move|add")
    return [at for at in range(len(clauses)) if doubts.is_in_doubt(message, *clauses[at : at + 2])]
