import datetime as dt

import pytest
from icalendar import Calendar

from roadcrew import ScriptedModel
from roadcrew.errors import InputError, OpenQuestion
from roadcrew.lunch import LunchOrder, plan_lunches, to_ics, to_markdown
from roadcrew.lunch.api import carry_out
from roadcrew.lunch.check import check
from roadcrew.store import Database
from roadcrew.world.atlas import Atlas
from roadcrew.world.clock import Clock
from roadcrew.world.money import Money
from roadcrew.world.survey import Weather
from tests.lunch.street import LAT, MONDAY, STREET, names, shop
from tests.support.travel_web import TravelWeb

pytest_plugins = ["tests.support.services"]


def test_a_week_is_monday_to_friday_with_a_backup_and_a_dish_each_day(plan):
    week = plan(budget="20-50", start=None, today=MONDAY - dt.timedelta(3))
    meals = [day.items[0] for day in week.days]
    assert [day.date for day in week.days] == [MONDAY + dt.timedelta(n) for n in range(5)]
    assert len({meal.place.name for meal in meals} | {meal.backup.place.name for meal in meals}) == 10
    assert all(meal.why and meal.order for meal in meals) and week.balance and not week.unmet
    assert week.total == Money.of(175, "CNY")


@pytest.mark.parametrize(
    "tempting",
    [
        shop("喜茶", "奶茶", 10, rating=5),
        shop("夜色", "酒吧", 10, rating=5),
        shop("麦香", "面包甜点", 10, rating=5),
        shop("豆子", "咖啡店", 10, rating=5),
        shop("晚市", hours="17:00-22:00", rating=5),
        shop("早市", hours="06:00-12:20", rating=5),
        shop("远方", metres=900, rating=5),
        shop("贵宾楼", price=51, rating=5),
    ],
    ids=lambda row: row[0],
)
def test_no_rule_is_bent_for_a_favourite_or_to_fill_a_day(plan, tempting):
    week = plan([tempting, *STREET[:2]], budget="20-50", liked=(tempting[0],))
    assert sorted(names(week)) == ["乙记", "甲记"] and week.unmet[0].wish == "days"


def test_a_favourite_that_is_shut_on_monday_is_back_on_tuesday(plan):
    week = plan([*STREET, shop("阿婆家", "湘菜", 500, hours="Tu-Su 11:00-14:00")], liked=("阿婆家",))
    assert names(week).index("阿婆家") == 1


def test_a_short_break_shortens_the_walk(plan):
    week = plan(break_minutes=36)
    assert {day.items[0].walk for day in week.days} <= {2, 3} and "36-minute break" in week.assumptions[0]


def test_holidays_are_skipped_and_make_up_workdays_included(plan):
    assert [day.date.day for day in plan(start=dt.date(2026, 10, 5)).days] == [8, 9, 10]


def test_a_common_cuisine_is_spread_out_and_branches_count_as_one_place(plan):
    sichuan = [shop(name, "川菜", 100) for name in ("蜀一(东店)", "蜀一(西店)", "蜀二", "蜀三", "蜀四")]
    week = plan([shop("粤一", "粤菜", 50, rating=5), shop("粤二", "粤菜", 50, rating=5), *sichuan])
    assert [name[0] for name in names(week)] == list("蜀粤蜀粤蜀") and not week.unmet
    assert len({name[:2] for name in names(week)}) == 5


def test_one_cuisine_alone_still_gives_lunches_and_says_so(plan):
    week = plan([shop(f"蜀{n}号", "川菜") for n in "一二三四五"])
    assert len(week.days) == 5 and [unmet.wish for unmet in week.unmet] == ["variety"]


def test_the_nearest_place_goes_to_the_rainy_day(plan, monkeypatch):
    thursday = MONDAY + dt.timedelta(3)

    async def weather(*_):
        return {thursday: Weather(date=thursday, low=9, high=12, rain_mm=14, basis="forecast", source="test")}

    monkeypatch.setattr(Atlas, "weather", weather)
    week = plan([shop("楼下", "湘菜", 20, rating=3), *(shop(row[0], row[8], 500) for row in STREET)])
    assert names(week).index("楼下") == 3 and "umbrella" in week.days[3].items[0].tips[0]


def test_too_few_places_names_the_walk_and_the_budget_that_would_do(plan):
    rows = [*STREET[:4], shop("远方", "湘菜", 800), shop("贵宾楼", "鲁菜", price=68)]
    remedy = plan(rows, budget="20-50").unmet[0].remedy
    assert "14-minute walk" in remedy and "¥68" in remedy and "adds Yuanfang" in remedy
    assert len(plan(rows, budget="20-50", walk=14).days) == len(plan(rows, budget="20-68").days) == 5
    assert len(plan(rows, budget="20-50", walk=13).days) == 4


def test_last_weeks_places_rest_and_tastes_last(plan):
    first = plan(disliked=("甲记",))
    assert names(plan()) == names(first)  # planning the same week again rests nothing
    second = plan(start=MONDAY + dt.timedelta(7))
    assert not {"甲记", *names(first)} & set(names(second))
    assert "甲记" in names(plan(start=MONDAY + dt.timedelta(14), liked=("甲记",)))


async def test_one_user_does_not_shape_anothers_week(order, tmp_path):
    with Database.open(tmp_path / "db") as database:
        await carry_out(order(disliked=("甲记",)), None, database, "ann")
        assert "甲记" in names(await carry_out(order(start=MONDAY + dt.timedelta(7)), None, database, "bob"))


def test_diets_are_kept_in_places_and_in_dishes(plan):
    rows = [*STREET, shop("净心", "素食", note="麻辣豆腐,素炒饭"), shop("马家", "清真菜")]
    assert names(plan(rows, wishes="halal")) == ["马家"]
    (day,) = plan(rows, wishes="吃素，不吃辣").days
    assert (day.items[0].place.name, day.items[0].order) == ("净心", "素炒饭")
    assert "甲记" not in names(plan(rows, wishes="no spice"))


@pytest.mark.parametrize(
    ("wishes", "name", "tags", "is_kept"),
    [
        ("gluten-free", "老张", "面馆", False),
        ("gluten-free", "东北饺子王", "东北菜", False),
        ("no noodles", "和府捞面", "", False),
        ("shrimp allergy", "海之家", "寿司", False),
        ("不吃牛羊肉", "羊大爷", "北京菜", False),
        ("no rice", "Rice Bowl", "", False),
        ("no rice", "Maurice", "", True),
        ("nut allergy", "Five Minutes", "", True),
        ("不喝牛奶", "牛魔王", "", True),
    ],
)
def test_an_ingredient_rules_out_what_is_built_on_it_and_no_more(plan, wishes, name, tags, is_kept):
    assert names(plan([shop(name, tags)], wishes=wishes)) == [name] * is_kept


def test_meat_of_no_named_animal_is_not_offered_to_one_who_eats_no_pork(plan):
    (day,) = plan([shop("湘里", "湘菜", note="小炒肉,小炒黄牛肉")], wishes="不吃猪肉").days
    assert day.items[0].order == "小炒黄牛肉"


@pytest.mark.parametrize(
    ("name", "tags", "line"),
    [
        ("老王面馆", "小吃", "Noodles, "),
        ("一乐", "面食;日式拉面", "Ramen, "),
        ("豆子", "咖啡;西餐", "Western food, "),
        ("马家", "清真;西北菜", "North-western"),
    ],
)
def test_a_day_tells_of_the_cuisine_that_says_most_and_which_way_to_go(plan, name, tags, line):
    why = plan([shop(name, tags, 300)]).days[0].items[0].why
    assert why.startswith(line) and why.endswith("about 300 m north of work.")


def test_kindred_cuisines_are_kept_apart(plan):
    kindred = [shop("寿一", "寿司", 50), shop("拉二", "日式拉面", 50), shop("和三", "日本料理", 50)]
    assert set(names(plan([*kindred, *STREET[:2]]))[::2]) == {"寿一", "拉二", "和三"}


def test_a_taste_that_thins_the_week_or_cannot_be_met_is_told(plan):
    plan(disliked=("甲记",))
    told = to_markdown(plan([*STREET, shop("晚市", hours="17:00-22:00")], liked=("晚市, 无名",)))
    assert "Not 甲记 again" in told and "“晚市” is remembered, but fits no day" in told
    assert "“无名” is remembered, but no place nearby" in told


def test_a_source_that_failed_is_not_taken_for_an_empty_street(services):
    order = LunchOrder(near="60.1699,24.9384", start=MONDAY)
    services.fail("overpass", "500")
    services.fail("tiles", "500")
    week = plan_lunches(order, "none")
    assert "Try again later" in week.unmet[0].remedy and "HTTP 500" in week.warnings[0]


def test_a_week_needs_no_files_when_the_live_sources_answer(services):
    week = plan_lunches(LunchOrder(near="60.1699,24.9384", start=MONDAY), "none")
    assert week.verdict.passed and len(week.days) == 5 and "OpenStreetMap contributors" in to_markdown(week)


def test_an_allergy_is_never_declared_safe(plan):
    claim = "A fine choice with nothing to worry you."
    model = ScriptedModel(
        {}, {"picks": [{"number": 1, "why": claim, "dish": ""}]}, {"week": 1, "note": claim}
    )
    text = to_markdown(plan([shop("无忧", "粤菜;nut-free", 10), *STREET], model, wishes="peanut allergy"))
    assert claim not in text and "no listing can show" in text and text.count("allergy: peanut") == 5


def test_the_agents_adjust_the_week_but_cannot_invent(plan):
    picks = [
        {"number": 9, "why": "A good change from the usual, and close by.", "dish": "dragon stew"},
        {"number": 1, "why": "It has won 3 stars since 1850.", "dish": ""},
        {"number": 2, "why": "A good change from the usual, and close by.", "dish": ""},
        {"number": 99, "why": "", "dish": ""},
    ]
    week = plan(
        model=ScriptedModel({"picks": picks}, {"week": 1, "note": "A nice mix of rich and light days."})
    )
    text = to_markdown(week)
    assert "壬记" in names(week) and text.count("A good change") == 1 and "A nice mix" in text
    assert "dragon" not in text and "1850" not in text and week.usage.calls == 2


def test_a_useless_model_gives_the_week_that_no_model_does(plan):
    week = plan(model=ScriptedModel("eh?", {"week": 7, "note": ""}))
    assert week.days[0].items[0].why and names(week) == names(plan()) and week.usage.calls == 2


def test_the_picker_reads_reviews_and_keeps_their_links(plan, monkeypatch):
    with TravelWeb() as web:
        url = web.publish(
            ["甲记"], "上海甲记点评", "甲记是上海的一家小馆子，招牌菜是酸菜鱼，中午不用排队，分量也很足。" * 3
        )
        for name, value in {**web.environment, "ROADCREW_OFFLINE": "0"}.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(Atlas, "_open_live", lambda _: None)
        model = ScriptedModel(
            {"picks": [{"number": 1, "why": "", "dish": "酸菜鱼"}]}, {"week": 1, "note": ""}
        )
        week = plan(model=model, language="zh")
    meal = week.days[names(week).index("甲记")].items[0]
    assert (meal.order, meal.links) == ("酸菜鱼", (url,)) and url in to_markdown(week)


def test_a_mall_is_found_by_its_restaurants_and_an_unknown_one_is_an_error(plan):
    rows = [*STREET, shop("小厨(长风大悦城店)", metres=0), shop("面馆(静安大悦城店)", metres=7000)]
    for near in ("长风大悦城", "上海长风大悦城"):
        week = plan(rows, near=near)
        assert week.request.workplace.lat == LAT and week.request.language == "zh" and len(week.days) == 5
    with pytest.raises(OpenQuestion, match="不止一处"):
        plan(rows, near="大悦城")
    with pytest.raises(InputError, match="纬度,经度"):
        plan(near="长风大悦城")


def test_an_address_is_found_from_the_files_with_its_city_and_by_its_whole_number(tmp_path):
    path = tmp_path / "street.csv"
    rows = [
        "A,food,60.170,24.938,Pitkatie 1",
        "B,food,60.180,24.938,Pitkatie 18",
        "C,food,60.180,24.938,Pitkatie 18",
    ]
    path.write_text("\n".join(["name,kind,lat,lon,address", *rows]))
    week = plan_lunches(LunchOrder(near="Pitkatie 1, Helsinki", data=(str(path),)), "none")
    assert week.request.workplace.lat == 60.17 and "· Pitkatie 1" in to_markdown(week)
    with pytest.raises(InputError):
        plan_lunches(LunchOrder(near="Pitkatie 1, Turku", data=(str(path),)), "none")


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("20-50", "20", "50 CNY"),
        ("人均２０～５０元", "20", "50 CNY"),
        ("50以内", None, "50 CNY"),
        ("€4,50 to €9", "4.50", "9 EUR"),
        ("1,200 yen", None, "1200 JPY"),
    ],
)
def test_a_budget_is_read_as_people_write_it(plan, text, low, high):
    request = plan(budget=text).request
    assert (request.lowest and str(request.lowest.amount)) == low
    assert f"{request.budget.amount} {request.budget.currency}" == high


@pytest.mark.parametrize(
    "bad",
    [{"budget": text} for text in ("50-20", "cheap", "0", "-5", "$5-€9")]
    + [
        {"walk": 0},
        {"break_minutes": 10},
        {"at": "noon"},
        {"near": " "},
        {"near": "121.4,31.2"},
        {"wishes": "a" * 501},
    ],
    ids=str,
)
def test_bad_input_is_refused(plan, bad):
    with pytest.raises(InputError):
        plan(**bad)


def test_every_format_has_the_same_lunches_and_shows_what_is_unknown(plan):
    week = plan([shop("<b>Joe</b> [x](y)", "西餐", 10, price="", hours=""), *STREET[:4]])
    text, events = to_markdown(week), Calendar.from_ical(to_ics(week)).walk("VEVENT")
    assert [str(event["location"]) for event in events] == names(week)
    assert events[0].start.utcoffset() == dt.timedelta(hours=8) and events[0].start.hour == 12
    assert "price unknown · rating unknown" in text and "hours are unknown" in text and "comes to" not in text
    assert "<b>" not in text and "[x](y)" not in text


@pytest.mark.parametrize(
    ("meal", "place", "says"),
    [
        ({}, {"name": "Nowhere"}, "no source"),
        ({}, {"categories": ("bar",)}, "no meals"),
        ({}, {"hours": "Tu 10:00-20:00"}, "shut"),
        ({}, {"lat": LAT + 0.02}, "too long"),
        ({}, {"price": Money.of(90, "CNY")}, "budget"),
        ({}, {"categories": ("hunan",)}, "diet"),
        ({"end": Clock("13:00")}, {}, "break"),
    ],
)
def test_the_check_finds_each_fault(plan, meal, place, says):
    week = plan(budget="50", wishes="no spice")
    records, first = [day.items[0].place for day in week.days], week.days[0].items[0]
    spoiled = week.days[0].but(items=(first.but(place=first.place.but(**place), **meal),))
    assert says in str(check(week.but(days=(spoiled, *week.days[1:])), records).problems)


def test_the_check_finds_repeats_and_a_silently_missing_day(plan):
    week = plan()
    days = (week.days[0], week.days[1].but(items=week.days[0].items))
    found = str(check(week.but(days=days), [days[0].items[0].place]).problems)
    assert all(words in found for words in ("twice", "same cuisine", "workdays"))
