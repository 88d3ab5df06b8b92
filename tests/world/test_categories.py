import pytest

from roadcrew.world.categories import (
    all_categories,
    classify,
    draw,
    is_meal,
    is_night,
    is_outdoor,
    local_cuisines,
    mentions,
    serves,
    visit_minutes,
    with_dishes,
)
from roadcrew.world.cities import find_city
from roadcrew.world.money import Money
from roadcrew.world.place import Place


def place(name, tags="", kind="sight", **facts):
    categories = classify(kind, name, tuple(filter(None, tags.split(";"))))
    return Place(name=name, kind=kind, lat=30, lon=120, source="test", categories=categories, **facts)


def test_every_implied_category_exists():
    known = all_categories()
    assert {id for entry in known.values() for id in entry.implies} <= known.keys()


def test_wishes_are_found_in_either_script_and_in_english_at_their_own_positions():
    text = "喜歡博物館和園林, Art Galleries and hot pot"
    found = [(text[start:end], id) for start, end, id in mentions(text)]
    assert found == [
        ("博物館", "museum"),
        ("園林", "garden"),
        ("Art Galleries", "art"),
        ("hot pot", "hotpot"),
    ]


def test_a_word_inside_another_is_no_wish():
    assert mentions("We start in Spain, then parked near Barcelona and 黄山") == []


@pytest.mark.parametrize(
    ("name", "first"),
    [
        ("白马寺景区", "temple"),
        ("寒山寺(东门)", "temple"),
        ("武汉欢乐谷", "theme_park"),
        ("欢乐谷恐龙主题馆", "amusement"),
        ("Temple Street Market", "market"),
        ("Museum of the Castle", "museum"),
        ("中山路", "amusement"),
        ("王府井", "amusement"),
    ],
)
def test_the_head_of_a_name_says_what_a_sight_is(name, first):
    assert place(name, "游乐园/体育娱乐").categories[0] == first


def test_what_the_tags_say_stays_visible_beside_what_the_name_says():
    stadium = place("奥体中心体育场", "游乐园/体育娱乐;城市地标")
    assert all(serves(stadium, id) for id in ("sport", "amusement", "landmark"))
    assert not serves(stadium, "theme_park")


def test_a_cuisine_serves_what_it_implies():
    assert serves(place("老街饭庄", "湘菜", "food"), "spicy")
    assert not serves(place("老街饭庄", "粤菜", "food"), "spicy")


@pytest.mark.parametrize(
    ("name", "tags", "meal"),
    [
        ("阿婆奶茶", "小吃", False),
        ("老张冰糖葫芦", "小吃", False),
        ("阿婆生煎", "小吃", True),
        ("巷口小酒馆", "川菜", True),
        ("牛排咖啡屋", "咖啡店", False),
        ("Corner", "cafe;italian", True),
        ("Corner", "bar", False),
        ("Corner", "", True),
    ],
)
def test_drinks_and_sweets_are_no_meal(name, tags, meal):
    assert is_meal(place(name, tags, "food")) is meal


def test_a_night_cruise_needs_dusk_and_a_lively_street_does_not():
    assert is_night(place("珠江夜游"))
    assert not is_night(place("北京路步行街", "夜经济热点"))


def test_rain_spoils_a_park_and_not_a_museum():
    assert is_outdoor(place("越秀公园")) and is_outdoor(place("白云山观景台"))
    assert not is_outdoor(place("广东省博物馆"))


@pytest.mark.parametrize(
    ("name", "floor", "longest"),
    [("故宫博物院", 150, 240), ("少林寺", 60, 120), ("星海广场", 20, 45), ("香港迪士尼乐园", 300, 480)],
)
def test_a_famous_sight_gets_its_time_whatever_the_table_says(name, floor, longest):
    shortest, usual = visit_minutes(place(name, fame=0.95, minutes=15))
    assert floor <= shortest <= usual <= longest


def test_a_scenic_area_named_after_a_bridge_is_no_brief_stop():
    assert visit_minutes(place("赵州桥景区", fame=0.9))[0] >= 60


def test_a_sensible_figure_from_the_source_is_kept():
    assert visit_minutes(place("少林寺", fame=0.95, minutes=85))[1] == 85


@pytest.mark.parametrize(
    ("city", "first"), [("成都", "sichuan"), ("Suzhou", "jiangzhe"), ("Kyoto", "japanese")]
)
def test_local_food_follows_the_province_or_the_country(city, first):
    assert local_cuisines(find_city(city, "zh"))[0] == local_cuisines(find_city(city, "en"))[0] == first


@pytest.mark.parametrize(
    ("dishes", "meal"),
    [("红豆奶酪 杏仁豆腐 宫廷酸奶", False), ("酱黄瓜 糖蒜 萝卜干", False), ("小馄饨 生煎 酸奶", True)],
)
def test_a_snack_shop_is_judged_by_its_dishes(dishes, meal):
    shop = place("老字号", "小吃", "food")
    assert is_meal(shop.but(categories=with_dishes(shop.categories, tuple(dishes.split())))) is meal


@pytest.mark.parametrize("name", ["国际会展中心", "Civic Centre", "市图书馆", "万象城", "都市观光巴士"])
def test_what_only_locals_go_to_loses_rank(name):
    assert draw(place(name).categories) <= 0.5


@pytest.mark.parametrize("name", ["国家图书馆典籍博物馆", "北高峰索道", "南京路步行街"])
def test_a_sight_of_a_like_name_or_kind_keeps_its_rank(name):
    assert draw(place(name).categories) == 1


def test_a_pavilion_that_sells_tickets_is_no_brief_stop():
    pavilion = place("醉翁亭", fame=0.9)
    assert visit_minutes(pavilion)[1] <= 30 < visit_minutes(pavilion.but(price=Money.of(20, "CNY")))[0]


@pytest.mark.parametrize(
    ("name", "id"),
    [("兰州拉面", "noodles"), ("陳八两面家", "noodles"), ("张记麻辣烫", "spicy"), ("回民饭店", "halal")],
)
def test_a_restaurants_name_tells_what_it_serves(name, id):
    assert serves(place(name, "小吃", "food"), id)
