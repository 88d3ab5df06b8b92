"""What the travellers' age and health ask of a plan."""

from roadcrew.trip.understand.rules.draft import Draft
from roadcrew.trip.understand.rules.sheet import Sheet, Span, pattern
from roadcrew.trip.understand.rules.stance import is_denied


def read_needs(sheet: Sheet, draft: Draft, tiring_ages: list[Span]) -> None:
    """Comes after the pace is read, since a stated pace stands. Step-free access stays a wish."""
    reasons = []
    for match in sheet.every("(?P<legs>{poor_mobility}|{wheelchair})|{tires_easily}"):
        if is_denied(sheet, match.start()):
            continue
        reasons.append(Span(*match.span()))
        if match["legs"]:
            draft.add("avoid_transport", "walk")
        if not pattern("{always_a_wish}").search(match[0]):
            sheet.strike(match.span())
    if (reasons := reasons or tiring_ages) and "pace" not in draft.fields:
        draft.fields["pace"] = "relaxed"
        draft.assume("pace", "pace_eased", words=sheet[reasons[0]].strip("(（ "))
