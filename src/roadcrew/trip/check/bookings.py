"""Rule 13: booked journeys and stays are kept as booked."""

from collections.abc import Iterator

from roadcrew.trip.brief.labels import label_of
from roadcrew.trip.brief.wishes import BookedJourney, BookedStay
from roadcrew.trip.check.case import Case, Objection, notice, problem
from roadcrew.trip.check.judging_bookings import judge_journey, judge_stay


def are_kept(case: Case) -> Iterator[Objection]:
    plan, brief = case.plan, case.plan.brief
    for wish in (wish for wish in brief.wishes if isinstance(wish, BookedJourney | BookedStay)):
        status, key, _ = (
            judge_journey(plan, wish) if isinstance(wish, BookedJourney) else judge_stay(plan, wish)
        )
        if status == "unmet" and wish.must:
            remark = notice if key in ("outside_the_dates", "fewer_nights") else problem
            yield remark("booking_broken", wish=label_of(wish, brief.language))
    for wish in brief.of(BookedStay):
        nights = [(day, item) for day, item in plan.walk("hotel") if item.wish == wish.id]
        if len({case.city_of(day, item.place).id for day, item in nights if item.place}) > 1:
            yield problem("hotel_in_two_cities", *nights[-1])
