"""What a read-only link may show of a plan."""

from roadcrew.trip.brief.wishes import OtherWish
from roadcrew.trip.plan import Item, Plan
from roadcrew.trip.understand.confirmations.privacy import masked


def for_guests(plan: Plan) -> Plan:
    """Without what the traveller said, which may hold names and booking references."""
    unread = {wish.id: wish.quote for wish in plan.brief.of(OtherWish)}
    wishes = tuple(wish.but(quote="") for wish in plan.brief.wishes if wish.id not in unread)

    def cleaned(item: Item) -> Item:
        return item.but(title=masked(item.title), why=masked(item.why) if item.edited else item.why)

    return plan.but(
        brief=plan.brief.but(said=(), doubts=(), assumptions={}, wishes=wishes),
        wishes=tuple(
            one.but(quote="", label=masked(one.label), reason=masked(one.reason))
            for one in plan.wishes
            if one.id not in unread
        ),
        unmet=tuple(one for one in plan.unmet if one.wish not in unread.values()),
        assumptions=tuple(one for one in plan.assumptions if one not in plan.request.assumptions),
        days=tuple(day.but(items=tuple(map(cleaned, day.items))) for day in plan.days),
    )
