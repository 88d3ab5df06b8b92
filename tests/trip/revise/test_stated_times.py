import datetime as dt

from roadcrew.trip import plan_trip, revise_plan
from roadcrew.trip.brief.wishes import VisitWish


def test_a_new_time_for_a_table_corrects_it_and_leaves_the_other_bookings():
    text = "Kyoto 5-8 April. We're staying at Hotel Kanra, paid ¥90,000. Table at Kikunoi on the 6th at 7"
    plan = plan_trip(text, model="none", today=dt.date(2027, 3, 1))
    revised = revise_plan(plan.id, "the Kikunoi table is at 8pm", model="none").plan
    assert [(day.date.day, item.start) for day, item in revised.walk("fixed")] == [(6, "20:00")]
    assert all(item.cost.paid for _, item in revised.walk("hotel"))


def test_a_day_off_work_is_not_kept_free_and_an_arrival_on_the_last_day_is_the_way_home():
    plan = plan_trip("3 days in Shanghai from Nanjing on 19 March", model="none", today=dt.date(2027, 3, 1))
    longer = revise_plan(plan.id, "Got Monday off! Make it 4 days.", model="none").plan
    assert longer.days[3].visits
    earlier = revise_plan(plan.id, "最后一天五点前到南京", model="none").plan
    assert earlier.days[-1].items[-1].end <= "17:00" and earlier.days[0] == longer.days[0]


def test_a_whole_day_for_one_sight_moves_the_must_sees_that_were_on_it():
    today = dt.date(2027, 3, 1)
    plan = plan_trip("3 days in Shanghai on 19 March. We must see Yu Garden", model="none", today=today)
    number = next(n for n, day in enumerate(plan.days, 1) if any("豫园" in i.place.name for i in day.visits))
    wish = VisitWish(place="Shanghai Disneyland", day=number, part="all_day")
    anew = plan_trip(
        plan.request.but(wishes=(*plan.request.wishes, wish), must_see=("Yu Garden", wish.place)),
        model="none",
        today=today,
    )
    assert [one.status for one in anew.wishes] == ["met", "met"]
    assert "迪士尼" in anew.days[number - 1].visits[0].place.name
