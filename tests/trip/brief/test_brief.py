import datetime as dt

import pytest

from roadcrew.trip.brief import Brief, Change, Traveller, brief_of, change_for, party, request_of
from roadcrew.trip.brief import wishes as w
from roadcrew.trip.brief.labels import label_of
from roadcrew.world.cities import find_city
from roadcrew.world.money import Money

EMPTY = Brief(language="en", start=dt.date(2027, 4, 1), days=3)
YUAN = Money.of(2000, "CNY")
ONE_OF_EACH = (
    w.VisitWish(place="Inari", day=2, at="07:00", quote="Inari at 7 on day 2"),
    w.VisitWish(place="Inari", part="night", again=True),
    w.VisitWish(category="baths", part="afternoon"),
    w.InterestWish(category="garden"),
    w.AvoidWish(category="show", at_most=1),
    w.AvoidWish(dish="peanuts", allergy=True),
    w.AvoidWish(place="Nijo Castle"),
    w.EatWish(dish="kaiseki", meal="dinner", day=2),
    w.DietWish(category="vegetarian"),
    w.Appointment(date=dt.date(2027, 4, 2), start="14:00", end="17:00", place="Kyoto Station"),
    w.BookedJourney(direction="out", mode="flight", arrives="07:55"),
    w.BookedStay(hotel="Granvia", nights=1),
    w.BookedStay(hotel="Ace Hotel"),
    w.FreeHours(start="13:00", end="15:00", at_hotel=True),
    w.Cap(amount=YUAN, excludes=("fares",)),
    w.Cap(amount=YUAN, per="night"),
    w.TransportWish(mode="transit", in_town=True),
    w.RoomWish(bed="twin"),
    w.PaceWish(pace="normal"),
    w.StyleWish(style="thrifty"),
    w.TimeWish(moment="not_before", at="10:00"),
    w.OtherWish(quote="somewhere with a view"),
)


def after(*wishes):
    brief = EMPTY
    for wish in wishes:
        brief = brief.changed(Change(add=(wish,)))
    return brief


def test_a_request_gives_back_every_wish_of_its_brief():
    brief = after(*ONE_OF_EACH).but(
        travellers=(Traveller(), Traveller.aged(4)), assumptions={"start": "Soon."}
    )
    assert brief.wishes == ONE_OF_EACH
    assert brief_of(request_of(brief)) == brief
    assert Brief.model_validate_json(brief.model_dump_json()) == brief


def test_a_flat_field_that_a_program_sets_wins_and_the_rest_keeps_its_detail():
    request = request_of(after(*ONE_OF_EACH)).but(must_see=("Gion",), budget=None, people=3)
    brief = brief_of(request)
    assert [wish.place for wish in brief.of(w.VisitWish)] == ["", "Gion"]
    assert [cap.per for cap in brief.of(w.Cap)] == ["night"]
    assert len(brief.travellers) == 3
    assert brief.of(w.Appointment)


def test_a_form_keeps_the_detail_of_what_it_leaves_in_a_list():
    brief = after(*ONE_OF_EACH[:1], w.VisitWish(place="Gion"))
    changed = brief.changed(change_for(brief, "must_see", ["Inari", "Nijo"]))
    assert changed.wishes == (ONE_OF_EACH[0], w.VisitWish(place="Nijo"))


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        (w.AvoidWish(place="West Lake"), w.VisitWish(place="west lake")),
        (w.InterestWish(category="museum"), w.AvoidWish(category="museum")),
        (w.TransportWish(mode="taxi", in_town=True, avoid=True), w.TransportWish(mode="taxi", in_town=True)),
        (w.PaceWish(pace="packed"), w.PaceWish(pace="relaxed")),
    ],
)
def test_the_later_word_on_a_subject_stands(earlier, later):
    assert after(earlier, later).wishes == (later,)


def test_no_liking_overrules_an_allergy():
    allergy = w.AvoidWish(category="seafood", allergy=True)
    assert allergy in after(allergy, w.EatWish(category="seafood")).wishes


def test_giving_a_visit_its_hour_keeps_its_day():
    [visit] = after(
        w.VisitWish(place="Inari", day=2, part="night"), w.VisitWish(place="Inari", at="07:00")
    ).wishes
    assert (visit.day, visit.at, visit.part) == (2, "07:00", None)


def test_a_budget_a_head_follows_the_party():
    brief = after(w.Cap(amount=YUAN, rate=YUAN, each=("person",))).changed(Change(travellers=party(3)))
    assert request_of(brief).budget == Money.of(6000, "CNY")


def test_an_assumption_goes_when_its_field_is_said():
    brief = EMPTY.but(assumptions={"origin": "None was given.", "start": "Soon."})
    assert brief.changed(Change(origin=find_city("Osaka"))).assumptions == {"start": "Soon."}


@pytest.mark.parametrize("language", ["zh", "en"])
def test_each_wish_has_a_label_of_its_own(language):
    assert len({label_of(wish, language) for wish in ONE_OF_EACH}) == len(ONE_OF_EACH)
