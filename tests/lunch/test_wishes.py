import pytest

from roadcrew.lunch.wishes import read_wishes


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
        ("I'm allergic to shellfish", {"allergies": ("shellfish",), "avoid": ("seafood",)}),
        ("coeliac", {"allergies": ("coeliac",), "avoid_words": ("coeliac",)}),
        ("eggs, soy allergy", {"allergies": ("eggs", "soy"), "avoid_words": ("eggs", "soy")}),
        ("kosher", {"unread": ("kosher",)}),
        ("no pork, kosher", {"avoid_words": ("pork",), "unread": ("kosher",)}),
        ("low carb vegetarian", {"diets": ("vegetarian",), "unread": ("low carb vegetarian",)}),
        ("I like sushi and hate ramen", {"likes": ("sushi",), "avoid": ("ramen",)}),
        ("anything but sushi", {"avoid": ("sushi",)}),
        ("sick of pizza", {"avoid": ("italian",)}),
        ("I don't mind spicy", {"likes": ("spicy",)}),
        ("除了火锅都行", {"avoid": ("hotpot",)}),
        ("无辣不欢", {"likes": ("spicy",)}),
        ("特别喜欢粤菜", {"likes": ("cantonese",)}),
        ("香菜不吃", {"avoid_words": ("香菜",)}),
        ("没有忌口", {}),
    ],
)
def test_wishes_are_read_in_both_languages(text, wishes):
    assert read_wishes(text).model_dump(exclude_defaults=True) == wishes
