import datetime as dt

import pytest

from roadcrew.lunch.wishes import wishes_of
from roadcrew.trip.brief import Brief
from roadcrew.trip.understand.reading import Meals, Situation
from roadcrew.trip.understand.rules.meals import read_meals


def read(text):
    brief = Brief(language="en", start=dt.date(2027, 3, 8))
    situation = Situation(brief, dt.date(2027, 3, 3), currency="CNY", meals=Meals())
    return brief.changed(read_meals(text, situation).change)


@pytest.mark.parametrize(
    ("text", "wishes"),
    [
        ("vegetarian, no spice", {"diets": ("vegetarian",), "avoid": ("spicy",)}),
        ("no spice and halal", {"diets": ("halal",), "avoid": ("spicy",)}),
        ("no-spice", {"avoid": ("spicy",)}),
        ("清真 不吃辣", {"diets": ("halal",), "avoid": ("spicy",)}),
        ("不吃肉", {"diets": ("vegetarian",)}),
        ("not vegetarian", {}),
        (
            "no hotpot, sushi or ramen but I love noodles",
            {"avoid": ("hotpot", "sushi", "ramen"), "likes": ("noodles",)},
        ),
        (
            "不吃香菜、海鲜，喜欢粤菜",
            {"avoid": ("seafood",), "avoid_words": ("香菜",), "likes": ("cantonese",)},
        ),
        ("对花生过敏", {"allergies": ("花生",), "avoid_words": ("花生",)}),
        ("I'm allergic to shellfish", {"allergies": ("seafood",), "avoid": ("seafood",)}),
        ("coeliac", {"allergies": ("coeliac",), "avoid_words": ("coeliac",)}),
        ("eggs, soy allergy", {"allergies": ("eggs", "soy"), "avoid_words": ("eggs", "soy")}),
        ("kosher", {"unread": ("kosher",)}),
        ("no pork, kosher", {"avoid_words": ("pork",), "unread": ("kosher",)}),
        ("low carb vegetarian", {"diets": ("vegetarian",), "unread": ("low carb vegetarian",)}),
        ("I like sushi and hate ramen", {"likes": ("sushi",), "avoid": ("ramen",)}),
        ("anything but sushi", {"avoid": ("sushi",)}),
        ("sick of pizza", {"avoid_words": ("pizza",)}),
        ("I don't mind spicy", {"likes": ("spicy",)}),
        ("除了火锅都行", {"avoid": ("hotpot",)}),
        ("无辣不欢", {"likes": ("spicy",)}),
        ("特别喜欢粤菜", {"likes": ("cantonese",)}),
        ("香菜不吃", {"avoid_words": ("香菜",)}),
        ("没有忌口", {}),
    ],
)
def test_wishes_are_read_in_both_languages(text, wishes):
    assert wishes_of(read(text)).model_dump(exclude_defaults=True) == wishes


@pytest.mark.parametrize(
    ("text", "food"),
    [
        ("I have a severe peanut allergy", "peanut"),
        ("I was told that I am allergic to peanuts", "peanuts"),
        ("no nuts, I am allergic", "nuts"),
        ("seafood, peanut allergy", "seafood"),
        ("if it matters, I have a sesame allergy", "sesame"),
        ("allergic to kiwi and anything with mustard seeds in it", "mustard"),
        ("我不能吃花生，会过敏", "花生"),
        ("对大蒜和洋葱过敏", "洋葱"),
        ("吃白菜过敏", "白菜"),
    ],
)
def test_an_allergy_counts_however_it_is_put(text, food):
    assert any(food in allergy for allergy in wishes_of(read(text)).allergies)


@pytest.mark.parametrize(
    "text",
    [
        "I'm not allergic to peanuts",
        "我对花生不过敏",
        "no meat except fish",
        "no sushi on 30 April",
        "Friday is too far",
    ],
)
def test_what_is_half_understood_is_a_doubt_and_bans_nothing(text):
    brief = read(text)
    assert brief.doubts and not brief.wishes
