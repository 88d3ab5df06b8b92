import datetime as dt
from decimal import Decimal

import pytest

from roadcrew.errors import InputError
from roadcrew.trip import plan_trip
from roadcrew.world.clock import Clock
from roadcrew.world.hours import dusk
from tests.support.made_up_town import TODAY, item_named, names, town_table, trip_to_town


def unmet(plan, wish):
    return next((one for one in plan.unmet if one.wish == wish), None)


def test_a_must_see_that_is_shut_on_monday_goes_on_tuesday(tmp_path):
    plan = trip_to_town(tmp_path, "We must see the Silk Museum.", days=2)
    assert item_named(plan, "Silk Museum")[0].date == dt.date(2027, 3, 2)
    assert plan.verdict.passed


def test_a_must_see_that_is_shut_all_trip_is_unmet_with_the_day_it_opens(tmp_path):
    plan = trip_to_town(tmp_path, "We must see the Silk Museum.", days=1)
    assert "Silk Museum" not in names(plan)
    assert "shut" in unmet(plan, "Silk Museum").reason
    assert "Tuesday 2 March" in unmet(plan, "Silk Museum").remedy
    assert plan.verdict.passed


def test_a_must_see_that_no_source_has_is_unmet(tmp_path):
    plan = trip_to_town(tmp_path, "We must see Dragonbone Canyon.")
    assert "No source" in unmet(plan, "Dragonbone Canyon").reason


def test_two_days_end_at_the_hotel_and_then_on_the_train(tmp_path):
    first, second = trip_to_town(tmp_path, days=2).days
    assert (first.items[0].kind, first.items[-1].kind) == ("journey", "hotel")
    assert second.items[-1].leg.mode == "train"
    assert "Shanghai" in second.items[-1].leg.end.name


def test_a_night_cruise_waits_for_dusk_though_it_opens_in_the_morning(tmp_path):
    day, cruise = item_named(
        trip_to_town(tmp_path, "We must see Lantern Night Cruise."), "Lantern Night Cruise"
    )
    assert cruise.start.minutes >= dusk(day.date, day.city)


def test_no_meal_is_bubble_tea_and_no_restaurant_comes_twice(tmp_path):
    meals = names(trip_to_town(tmp_path, "Budget 2200 yuan.", days=4), "meal")
    assert len(set(meals)) == len(meals) >= 7
    assert "Pearl Bubble Tea" not in meals


def test_with_no_restaurant_or_hotel_known_they_are_areas_at_estimated_costs(tmp_path):
    plan = trip_to_town(tmp_path, food=False, hotels=False)
    assert {(i.place.standing, i.cost.basis) for _, i in plan.walk("meal", "hotel")} == {("area", "estimate")}
    assert plan.verdict.passed


def test_money_is_spent_in_proportion_to_the_budget(tmp_path):
    modest, rich = (trip_to_town(tmp_path, f"Budget {budget} yuan.") for budget in (1800, 9000))
    assert modest.total.amount <= 1800 < 3600 < rich.total.amount <= 9000
    assert set(names(rich, "hotel")) == {"Grand Hotel"}


def test_a_budget_that_cannot_be_met_gives_its_shortfall_and_no_suspiciously_cheap_bed(tmp_path):
    plan = trip_to_town(tmp_path, "Budget 400 yuan.")
    assert unmet(plan, "budget").shortfall.amount == plan.total.amount - 400
    assert set(names(plan, "hotel")) == {"Plain Hotel"}
    assert plan.verdict.passed


def test_too_few_sights_are_spread_out_and_said_rather_than_padded(tmp_path):
    plan = trip_to_town(tmp_path, days=5, sights=4, origin="")
    assert max(sum(item.kind == "sight" for item in day.items) for day in plan.days) == 1
    assert all(sum(item.kind == "meal" for item in day.items) == 2 for day in plan.days)
    assert "too few sights" in unmet(plan, "days").reason
    assert plan.verdict.passed


def test_a_theme_park_has_its_day(tmp_path):
    park = ["Wonder Theme Park", "sight", 30.33, 120.25, "09:00-21:00", 300, "CNY", "theme park"]
    plan = trip_to_town(tmp_path, "We love theme parks.", days=4, extra=[park])
    day, visit = item_named(plan, "Wonder Theme Park")
    (whole,) = day.visits
    assert whole.start <= "09:30" and whole.end.minutes - whole.start.minutes >= 400
    assert [item.cost.amount for item in day.items if item.kind == "sight"] == [600, 0]
    assert day.items[day.items.index(visit) + 1].place.name == "Eat inside Wonder Theme Park"
    assert plan.verdict.passed


def test_a_hall_inside_a_palace_is_not_a_second_sight(tmp_path):
    table = town_table(
        tmp_path, extra=[["Jade Palace", "sight", 30.22, 120.12, "Mo-Su 08:30-17:00", 60, "CNY", "palace"]]
    )
    with table.open("a", encoding="utf-8") as file:
        file.writelines(f"Stone {n},sight,30.4,{120.3 + n / 50},24/7,0,CNY,monument\n" for n in range(12))
        file.write("Hall of Harmony,sight,30.2215,120.12,08:30-17:00,0,CNY,history\n")
    plan = plan_trip("9 days in Hangzhou, we love history", [table], "none", TODAY)
    assert "Jade Palace" in names(plan)
    assert "Hall of Harmony" not in names(plan)


def test_a_famous_sight_far_out_is_a_day_trip(tmp_path):
    wall = ["Cloud Mountain", "sight", 30.25, 119.6, "07:00-18:00", 40, "CNY", "mountain"]
    plan = trip_to_town(tmp_path, days=4, extra=[wall])
    day, _ = item_named(plan, "Cloud Mountain")
    assert all(item.kind != "journey" for item in day.items)
    assert plan.verdict.passed


def test_half_of_the_sights_serve_an_interest_and_none_is_ruled_out(tmp_path):
    sights = names(
        trip_to_town(tmp_path, "We love museums and gardens. No temples.", start="2027-03-02"), "sight"
    )
    assert 2 * sum(name.endswith(("Museum", "Garden", "Gallery")) for name in sights) >= len(sights)
    assert not any("Temple" in name for name in sights)


def test_a_wish_that_the_data_cannot_speak_to_is_unverified(tmp_path):
    assert unmet(trip_to_town(tmp_path, "A hotel with a pool."), "pool").unverified


def test_a_stated_arrival_and_a_booked_hotel_are_kept(tmp_path):
    plan = trip_to_town(tmp_path, "We arrive at 14:30. We have already booked the Corner Hotel.")
    assert plan.days[0].items[0].end == "14:30"
    assert set(names(plan, "hotel")) == {"Corner Hotel"}
    assert plan.verdict.passed


def test_yen_stay_yen_and_are_converted_only_in_the_total():
    plan = plan_trip("3月2日从上海去京都玩4天，2个人，预算15000元", model="none", today=TODAY)
    tickets = [item.cost for _, item in plan.walk("sight") if item.cost.amount]
    assert {cost.currency for cost in tickets} == {"JPY"}
    assert all("." not in str(cost.amount) for cost in tickets)
    yen = {rate.base: rate.rate for rate in plan.rates}["JPY"]
    costs = (item.cost for _, item in plan.walk())
    expected = sum(cost.amount * (yen if cost.currency == "JPY" else 1) for cost in costs)
    assert plan.total.currency == "CNY"
    assert abs(plan.total.amount - expected) < Decimal("0.1")


def test_a_flight_across_the_date_line_is_timed_by_each_ends_clock():
    plan = plan_trip("6 days in Kyoto from Los Angeles, starting 2027-03-02", model="none", today=TODAY)
    out, home = (item for _, item in plan.walk("journey"))
    assert out.end.minutes - out.start.minutes == out.leg.minutes + 17 * 60
    assert home.end.minutes - home.start.minutes == home.leg.minutes - 17 * 60
    assert plan.days[0].items == (out,)
    assert plan.verdict.passed


def test_two_cities_share_the_days_with_a_hotel_in_each(tmp_path):
    plan = plan_trip(
        "6 days from Shanghai: Hangzhou then Kyoto, starting 2027-03-02", model="none", today=TODAY
    )
    assert [day.city.name for day in plan.days] == ["Hangzhou"] * 3 + ["Kyoto"] * 3
    assert len(set(names(plan, "hotel"))) == 2
    assert len(list(plan.walk("journey"))) == 3
    assert plan.verdict.passed


def test_a_trip_that_is_all_travel_is_refused():
    with pytest.raises(InputError, match="Allow at least 2 days"):
        plan_trip("1 day in Kyoto from Los Angeles, starting 2027-03-02", model="none", today=TODAY)


def test_one_request_gives_one_plan(tmp_path):
    assert trip_to_town(tmp_path).days == trip_to_town(tmp_path).days


def planned_with(folder, **fields):
    plan = trip_to_town(folder)
    return plan_trip(plan.request.but(**fields), plan.settings.data, "none", TODAY)


def test_a_deadline_for_getting_home_is_kept(tmp_path):
    plan = planned_with(tmp_path, home_by=Clock("18:00"))
    assert "16:00" < plan.days[-1].items[-1].end <= "18:00"
    assert plan.verdict.passed


def test_no_day_sets_out_before_the_hour_asked_for(tmp_path):
    plan = planned_with(tmp_path, not_before=Clock("10:30"))
    assert min(day.items[0].start for day in plan.days[1:]) >= "10:30"
    assert plan.verdict.passed


def test_the_hotel_is_near_the_place_asked_for(tmp_path):
    assert set(names(planned_with(tmp_path, stay_near="Drum Tower"), "hotel")) != set(
        names(planned_with(tmp_path, stay_near="Kite Park"), "hotel")
    )


def test_those_who_came_by_car_take_no_taxi(tmp_path):
    plan = planned_with(tmp_path, transport="car")
    assert {item.leg.mode for _, item in plan.walk("transfer")} == {"walk", "car"}
    assert plan.verdict.passed


@pytest.mark.parametrize("fixed", ["flying out at 10am on the last day", "landing at 6pm"])
def test_an_early_flight_or_a_late_landing_with_no_origin_passes(fixed):
    assert plan_trip(f"Kyoto 3 days, {fixed}", model="none", today=TODAY).verdict.passed


def test_a_theme_park_and_a_distant_must_see_each_get_a_day(shared):
    text = "1月20号从上海去北京玩4天，两大一小，人均3000，环球影城必去，八达岭长城必去"
    plan = plan_trip(text, [shared / "china/places/beijing.csv"], "none", TODAY)
    assert {"北京环球度假区", "八达岭长城"} <= set(names(plan))
    assert plan.verdict.passed


@pytest.mark.parametrize("hours", ["09:00-21:00", "09:30-18:00"])
def test_a_theme_park_out_of_town_leaves_time_for_dinner_at_a_relaxed_pace(tmp_path, hours):
    park = ["Dragon Theme Park", "sight", 30.25, 120.38, hours, 300, "CNY", "theme park"]
    plan = trip_to_town(tmp_path, "Relaxed. We must see Dragon Theme Park.", days=4, extra=[park])
    day, _ = item_named(plan, "Dragon Theme Park")
    assert [item.meal for item in day.items if item.meal] == ["lunch", "dinner"]
    assert plan.verdict.passed


def test_the_zoo_that_a_city_is_known_for_is_for_adults_too(tmp_path):
    zoo = ["Panda Zoo", "sight", 30.26, 120.2, "08:00-17:00", 55, "CNY", "zoo"]
    assert "Panda Zoo" in names(trip_to_town(tmp_path, extra=[zoo]))


def test_a_theatre_that_opens_all_day_is_seen_in_the_evening(tmp_path):
    theatre = ["Mask Opera", "sight", 30.251, 120.16, "09:00-21:30", 120, "CNY", "show"]
    _, show = item_named(trip_to_town(tmp_path, "We must see Mask Opera.", extra=[theatre]), "Mask Opera")
    assert show.start >= Clock.at(19 * 60)


def test_the_neighbour_of_a_sight_that_is_shut_waits_for_the_day_it_opens(tmp_path):
    palace = ["Jade Palace", "sight", 30.3, 120.2, "Tu-Su 09:00-17:00", 0, "CNY", "palace"]
    shrine = ["Emerald Temple", "sight", 30.302, 120.2, "08:00-17:00", 20, "CNY", "temple"]
    plan = trip_to_town(tmp_path, days=2, origin="", extra=[palace, shrine])
    day, visit = item_named(plan, "Jade Palace")
    assert item_named(plan, "Emerald Temple")[0] == day
    assert any("usually charge" in tip for tip in visit.tips)


def test_a_must_see_too_far_for_a_day_is_unmet_though_no_hotel_gives_a_start(tmp_path):
    far = ["Thousand Isles", "sight", 29.6, 118.9, "08:00-17:00", 100, "CNY", "lake"]
    plan = trip_to_town(tmp_path, "We must see Thousand Isles.", days=1, origin="", extra=[far])
    assert unmet(plan, "Thousand Isles")
    assert plan.verdict.passed


def test_a_wish_for_coffee_gets_a_stop_at_a_cafe_and_no_meal_there(tmp_path):
    cafe = ["Crane Coffee", "food", 30.2505, 120.15, "08:00-20:00", 30, "CNY", "cafe"]
    plan = trip_to_town(tmp_path, "We love coffee.", extra=[cafe])
    assert item_named(plan, "Crane Coffee")[1].meal == "tea"
    assert plan.verdict.passed and not plan.unmet


def test_two_branches_that_share_only_their_english_name_are_one_restaurant(tmp_path):
    table = town_table(tmp_path, food=False)
    branches = tmp_path / "food.csv"
    rows = ["外婆家,food,30.25,120.15,Granny's", "姥姥菜馆,food,30.26,120.16,Granny's"]
    branches.write_text("\n".join(["name,kind,lat,lon,name_en", *rows]), "utf-8")
    plan = plan_trip("3 days in Hangzhou", [table, branches], "none", TODAY)
    assert sum(item.place.standing != "area" for _, item in plan.walk("meal")) == 1


def test_an_early_train_home_gets_the_party_up_early(tmp_path):
    plan = trip_to_town(tmp_path, "No early mornings. The train home leaves at 7:10am.")
    ride, train = plan.days[-1].items
    assert ride.end.minutes + 15 <= train.start.minutes == 7 * 60 + 10
    assert plan.verdict.passed


def test_a_short_last_morning_gets_its_sight_by_taxi_if_nothing_else_will_do(shared):
    text = "2大2小，11月15日从重庆到北京6天亲子游，预算12000元，要家庭房和儿童俱乐部，想品尝北京菜。"
    plan = plan_trip(text, [shared / "china/places/beijing.csv"], "none", dt.date(2026, 10, 1))
    assert plan.verdict.passed
    assert unmet(plan, "days") is None
