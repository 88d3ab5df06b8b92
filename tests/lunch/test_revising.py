import datetime as dt

import pytest

from roadcrew import ScriptedModel
from roadcrew.errors import InputError, ModelError, OpenQuestion
from roadcrew.lunch import plan_lunches, to_ics, to_markdown
from roadcrew.lunch.store import LunchStore
from roadcrew.lunch.view import view_of
from roadcrew.store import Database
from roadcrew.store.tables.lunches import lunch_weeks
from tests.lunch.street import MONDAY, STREET, names, shop

TODAY = MONDAY - dt.timedelta(4)
SUSHI = shop("寿一", "寿司", 20, rating=5)


def said(week, comment="", model="none", **fields):
    revised = plan_lunches(week.revision(comment=comment, today=TODAY, **fields), model)
    assert revised.verdict.passed
    return revised


def moved(before, after):
    return [n for n, (old, new) in enumerate(zip(names(before), names(after), strict=True)) if old != new]


def labels(week):
    return [one.label for one in view_of(week).preferences]


@pytest.mark.parametrize("comment", ["something else on Tuesday", "周二换一家", "周二这家不想吃，换一个"])
def test_one_day_is_swapped_and_nothing_is_banned_or_moved(plan, comment):
    first = plan()
    second = said(first, comment)
    third = said(second, comment)
    assert moved(first, second) == moved(first, third) == moved(second, third) == [1]
    assert not third.request.disliked and len(third.changes) == 1 and third.version == 3
    assert names(plan()) == names(first)


def test_two_days_that_are_swapped_do_not_trade_their_places(plan):
    first = plan()
    second = said(first, "something else on Tuesday and Thursday")
    assert moved(first, second) == [1, 3] and len({*names(first), *names(second)}) == 7
    assert len(said(plan(STREET[:6]), "something else on Tuesday and Thursday").days) == 5


def test_a_day_with_no_other_place_keeps_its_own_and_says_so(plan):
    first = plan(STREET[:5])
    second = said(first, "something else on Tuesday")
    assert names(second) == names(first) and "Nothing else fits on Tue" in second.unmet[0].reason


@pytest.mark.parametrize("comment", ["next week", "下周"])
def test_next_week_follows_the_week_in_view_and_keeps_the_lasting_wishes(plan, comment):
    first = said(plan(wishes="no spice", budget="20-50"), "no sushi on Friday")
    second = said(first, comment)
    assert second.days[0].date == MONDAY + dt.timedelta(7) and not {*names(first)} & {*names(second)}
    assert labels(second) == ["No spicy"] and second.request.lowest.amount == 20


def test_a_wish_for_one_day_leaves_the_others(plan):
    rows = [SUSHI, *STREET]
    assert "寿一" in names(plan(rows, wishes="no sushi on Friday"))[:4]
    friday = said(plan(rows), "sushi on Friday")
    assert names(friday)[4] == "寿一"
    assert moved(friday, said(friday, "no sushi on Friday")) == [4]
    assert "No place that fits on Mon" in said(friday, "hotpot on Monday").unmet[0].reason


def test_days_are_exchanged_or_taken_off_and_that_is_undone(plan):
    first = plan()
    turned = said(first, "swap Monday and Wednesday")
    assert names(turned)[:3] == names(first)[2::-1]
    off = said(turned, "no lunch on Friday")
    assert names(off) == names(turned)[:4] and not off.unmet
    assert names(said(off, "undo")) == names(turned)


@pytest.mark.parametrize("lift", [{"comment": "I like 甲记"}, {"forget": ("甲记",)}, {"liked": ("甲记",)}])
def test_a_ban_changes_one_day_is_shown_and_can_be_lifted(plan, lift):
    first = plan()
    banned = said(first, "not 甲记 again")
    assert moved(first, banned) == [names(first).index("甲记")] and "甲记" not in names(plan())
    assert len(labels(banned)) == 1 and "甲记" in labels(banned)[0]
    assert not said(banned, **lift).request.disliked and "甲记" in names(plan())


def test_a_name_with_a_comma_is_one_ban(plan):
    week = plan([shop("Salt, Pepper", "西餐"), shop("Pepper House", "川菜")], disliked=("Salt, Pepper",))
    assert names(week) == ["Pepper House"]


def test_a_place_is_banned_by_its_name_as_shown_with_its_branch(plan):
    first = plan([shop("饕林餐厅(天仙桥店)", "川菜", 20), *STREET])
    assert "饕林餐厅(天仙桥店)" not in names(said(first, "不要再去饕林餐厅(天仙桥店)了"))


def test_a_new_liking_takes_one_day(plan):
    first = plan([*STREET, shop("寿一", "寿司", 550, rating=3)])
    second = said(first, "I love sushi")
    assert "寿一" in names(second) and len(moved(first, second)) == 1


def test_the_budget_and_the_walk_change_in_words(plan):
    first = plan([*STREET[:3], shop("远方", "湘菜", 800), shop("贵宾楼", "鲁菜", price=68)], budget="20-50")
    second = said(first, "up to 70, and a 14 minute walk")
    assert names(second)[:3] == names(first) and len(second.days) == 5


def test_a_comment_that_is_not_understood_is_refused(plan):
    with pytest.raises(InputError, match="not understood"):
        said(plan(), "hmm, the vibe was off yesterday")


def test_a_wish_that_is_not_understood_stays_in_view(plan):
    week = said(plan(wishes="my throat swells if I eat sesame"), "next week")
    assert "sesame" in week.unmet[-1].reason and week.unmet[-1].unverified


def test_an_allergy_outlasts_a_question_a_liking_an_undo_and_the_week(plan):
    rows = [SUSHI, *STREET, shop("小厨(长风大悦城店)", metres=0), shop("面馆(静安大悦城店)", metres=7000)]
    with pytest.raises(OpenQuestion):
        plan(rows, near="大悦城", wishes="shrimp allergy")
    week = said(said(said(plan(rows), "I love shrimp"), "allergic to sesame"), "undo")
    assert {*week.request.wishes.allergies} == {"sesame", "shrimp"} and "寿一" not in names(week)
    assert said(week, forget=("shrimp",)).request.wishes.allergies == ("sesame",)
    assert plan(rows).request.wishes.allergies == ("sesame",)


def test_a_model_reads_what_rules_cannot_and_drops_no_allergy(plan):
    first = plan(wishes="peanut allergy")
    form = {
        "edits": [{"op": "replace", "quote": "can't face Tuesday's", "item": str(MONDAY + dt.timedelta(1))}],
        "wishes": [{"type": "avoid", "quote": "no pasta ever", "category": "italian"}],
        "drop": [first.request.brief.wishes[0].id],
    }
    model = ScriptedModel(form, {"picks": []}, {"week": 1, "note": ""})
    second = said(first, "honestly can't face Tuesday's. Egg allergy too", model)
    assert moved(first, second) == [1] and not second.request.wishes.avoid
    assert second.request.wishes.allergies == ("Egg", "peanut") and second.answered_by["read"] == "agent"


def test_a_models_failure_is_said_in_one_line(plan):
    week = plan(model=ScriptedModel(*[ModelError("The server is down.")] * 3), wishes="no spice")
    [line] = week.warnings
    assert (
        week.usage.calls <= 1
        and "code answered" in line
        and "The server is down." in line
        and week.request.wishes.avoid
    )


def test_a_budget_is_in_the_users_currency_unless_it_names_one(plan):
    assert plan(budget="3-15", currency="EUR").request.budget.currency == "EUR"
    assert said(plan(budget="50元", currency="EUR"), "next week").request.budget.currency == "CNY"


def test_a_week_stored_without_a_brief_is_revised_with_its_wishes(plan):
    week = plan(wishes="no spice; peanut allergy")
    with Database.open() as database:
        LunchStore(database).forget_allergies(["peanut"])
        with database.transaction() as connection:
            body = week.model_dump_json(exclude={"request": {"brief"}})
            connection.execute(lunch_weeks.update().values(body=body))
    assert said(week, "something else on Monday").request.wishes == week.request.wishes


def test_a_building_that_only_addresses_name_is_given_no_position(tmp_path, order):
    rows = [
        "小厨,￥40,川菜,上海市云岭路1号长风大悦城2楼",
        "茶茶,￥25,茶饮果汁,云岭路1号长风大悦城1楼",
        "阿路,￥28,面馆,中江路8号",
    ]
    path = tmp_path / "pasted.csv"
    path.write_text("\n".join(["商铺,均价,类型,地址", *rows]), encoding="utf-8")
    week = plan_lunches(order(near="长风大悦城", budget="20-50", data=(str(path),)), "none")
    assert names(week) == ["小厨"] and "GEO:" not in to_ics(week) and "31.2" not in to_markdown(week)
    assert "阿路（¥28）也符合" in week.unmet[0].remedy


def test_a_day_that_stays_keeps_the_pickers_line(plan):
    picks = {"picks": [{"number": 1, "why": "A good change from the usual.", "dish": ""}]}
    first = plan(model=ScriptedModel(picks, {"week": 1, "note": ""}))
    assert "A good change" in to_markdown(said(first, "no lunch on Friday"))
