import datetime as dt

from roadcrew.trip import plan_trip, revise_plan


def test_a_new_time_for_a_table_corrects_it_and_leaves_the_other_bookings():
    text = "Kyoto 5-8 April. We're staying at Hotel Kanra, paid ¥90,000. Table at Kikunoi on the 6th at 7"
    plan = plan_trip(text, model="none", today=dt.date(2027, 3, 1))
    revised = revise_plan(plan.id, "the Kikunoi table is at 8pm", model="none").plan
    assert [(day.date.day, item.start) for day, item in revised.walk("fixed")] == [(6, "20:00")]
    assert all(item.cost.paid for _, item in revised.walk("hotel"))
