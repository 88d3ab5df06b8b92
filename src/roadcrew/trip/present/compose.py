"""Works out everything in a plan that follows from its request and its days."""

from collections.abc import Sequence

from roadcrew.trip.check.judging import judged_wishes
from roadcrew.trip.plan import Plan
from roadcrew.trip.plan.budget import add_up, already_paid, home_currency
from roadcrew.trip.present.cautions import assumptions, bookings, warnings, with_tips
from roadcrew.trip.present.omissions import omission_notes, omissions, shelters
from roadcrew.trip.present.packing import packing_list
from roadcrew.trip.present.prose import with_prose
from roadcrew.trip.present.unmet import unmet_wishes
from roadcrew.trip.research.shortlist import Shortlist
from roadcrew.trip.words import Words
from roadcrew.world.survey import Gap
from roadcrew.world.travel import TERMINALS_CREDIT


def composed(plan: Plan, shortlists: Sequence[Shortlist], gaps: Sequence[Gap] = ()) -> Plan:
    """The plan with its derived fields filled in. Prose and rates are kept; check it again afterwards."""
    words = Words(plan.request.language)
    surveys = [shortlist.survey for shortlist in shortlists]
    account = add_up(plan.days, home_currency(plan.request, plan.days), plan.rates)
    days = tuple(with_tips(day, words) for day in plan.days)
    plan = with_prose(plan.but(days=days, total=account.total, budget=account.lines, rates=account.rates))
    credits = [*plan.credits, *(credit for survey in surveys for credit in survey.credits)]
    if any(plan.walk("journey")):
        credits.append(TERMINALS_CREDIT)
    plan = plan.but(
        unmet=unmet_wishes(plan, shortlists), paid=already_paid(days, plan.total.currency, plan.rates)
    )
    left_out = tuple(omissions(plan, shortlists, words))
    plan = plan.but(
        left_out=left_out,
        if_wet=shelters(plan.days, shortlists),
        assumptions=tuple(dict.fromkeys((*assumptions(plan, words), *omission_notes(left_out, words)))),
        warnings=tuple(dict.fromkeys(warnings(plan, surveys, gaps, words))),
        minor_warnings=tuple(
            words("warn_gap", source=gap.source, reason=gap.reason) for gap in gaps if gap.is_minor
        ),
        book_ahead=tuple(bookings(plan, words)),
        packing=packing_list(plan),
        credits=tuple(dict.fromkeys(credits)),
        verdict=None,
    )
    return plan.but(wishes=judged_wishes(plan))
