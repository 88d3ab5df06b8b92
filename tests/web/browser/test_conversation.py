"""Whole conversations, from the shipped notes."""

import datetime as dt
import re

import pytest
from playwright.sync_api import expect

from roadcrew.web.accounts import issue_token, revoke_token
from tests.web.browser.gestures import PHONE, at_version, button, say

pytestmark = pytest.mark.browser


def turn(page, act):
    """Says or does something, and gives the reply."""
    replies = page.locator(".thread .reply")
    count = replies.count()
    say(page, act) if isinstance(act, str) else act()
    expect(replies).to_have_count(count + 1)
    expect(page.locator(".is-busy")).to_have_count(0)
    return replies.last


def kind_of(reply):
    return reply.get_attribute("class").removeprefix("reply "), reply.text_content()


def stored_plan(page, client):
    chat = f"/api/conversations/{page.url.rpartition('/')[2]}"
    return client.call("GET", f"{chat}/versions/{client.call('GET', chat)['current']}/files/json")


def visits(plan):
    days = enumerate(plan["days"], 1)
    return {item["place"]["name"]: n for n, day in days for item in day["items"] if item["kind"] == "sight"}


@pytest.mark.slow
def test_ten_turns_end_in_a_checked_plan_that_holds_all_that_was_said(url, client, visit):
    page = visit(url, locale="zh-CN")

    def from_the_form():
        button(page, "修改需求").click()
        page.get_by_label("出发地").fill("上海")
        page.keyboard.press("Enter")

    for act, expected in [
        ("想去北京，故宫一定要去，喜欢博物馆", "question"),
        ("4", "done"),
        ("我们是两个大人一个小孩", "done"),
        ("不去天坛", "done"),
        ("一共花多少钱？", "answer"),
        (from_the_form, "done"),
        ("把故宫改到第三天", "done"),
        ("预算3万", "done"),
        ("节奏紧凑一点", "done"),
        ("撤销", "done"),
    ]:
        kind, text = kind_of(turn(page, act))
        assert kind == expected, (act, text)

    plan = stored_plan(page, client)
    asked = plan["request"]
    assert (asked["origin"]["name"], asked["days"], asked["people"], asked["children"]) == ("上海", 4, 3, 1)
    assert (float(asked["budget"]["amount"]), asked["pace"], asked["interests"]) == (
        30000,
        "normal",
        ["museum"],
    )
    assert [day for name, day in visits(plan).items() if "故宫" in name] == [3]
    assert not any("天坛" in name for name in visits(plan))
    assert plan["verdict"]["problems"] == [] and {wish["status"] for wish in plan["wishes"]} == {"met"}
    page.reload()
    expect(page.locator(".asked .met")).to_have_count(len(plan["wishes"]))


def test_options_are_buttons_and_the_list_of_wishes_is_edited(url, client, visit):
    page = visit(url)
    turn(page, "2 days in Hangzou for two, we love temples, no museums")
    turn(page, page.locator(".thread .option").first.click)
    at_version(page, 1)
    wishes = page.locator(".asked .wishes li")
    expect(wishes).to_have_count(2)

    wishes.filter(has_text="No museum").get_by_role("button", name="Forget").click()
    at_version(page, 2)
    wishes.get_by_role("button", name="Reword").click()
    page.get_by_label("Say it another way").fill("we love gardens")
    page.keyboard.press("Enter")
    at_version(page, 3)
    expect(wishes).to_have_text([re.compile("garden")])

    turn(page, "replace lunch")
    turn(page, button(page, "Never mind").click)
    turn(page, "replace lunch")
    before = stored_plan(page, client)["days"]
    turn(page, page.locator(".strip .option").last.click)
    at_version(page, 4)
    after = stored_plan(page, client)["days"]
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False]


def test_a_refused_form_opens_again_as_it_was_filled_in(url, visit):
    page = visit(url)
    turn(page, "I want to see Kyoto")
    button(page, "Correct").click()
    page.get_by_label("Days").fill("1")
    page.get_by_label("From", exact=True).fill("Xqzvw")
    assert kind_of(turn(page, button(page, "Apply").click))[0] == "refused"
    expect(page.locator("dialog")).to_have_count(0)
    button(page, "Correct").click()
    page.get_by_label("From", exact=True).fill("Osaka")
    button(page, "Apply").click()
    at_version(page, 1)
    expect(page.locator(".cover")).to_contain_text("from Osaka")


def test_a_phone_opens_at_today_with_the_next_stop_in_large_local_letters(url, client, visit):
    chat = client.planned("2 days in Kyoto starting 10 March")
    day = client.call("GET", f"{chat}/versions/1")["view"]["days"][1]
    coming = next(row for row in day["rows"] if row["number"] and row["start"] >= "11:00")
    page = visit("about:blank", timezone_id="America/Chicago", **PHONE)
    page.clock.set_fixed_time(dt.datetime(2027, 3, 11, 2, tzinfo=dt.UTC))  # 11:00 in Kyoto
    page.goto(f"{url}/#/c/{chat.rpartition('/')[2]}")
    name = page.locator("[data-day='2'] .next-stop .local")
    expect(name).to_have_text(coming["local_name"] or coming["name"])
    expect(name).to_be_in_viewport(ratio=1)
    assert name.evaluate("one => parseFloat(getComputedStyle(one).fontSize)") >= 32


def test_a_double_click_opens_one_conversation(url, store, visit):
    page = visit(url)
    page.locator(".suggestion").last.dblclick()
    expect(page.locator(".thread .question")).to_have_count(1)

    page.get_by_role("link", name="New plan").click()
    button(page, "Lunches").click()
    page.get_by_label("Workplace").fill("30.258,120.152")
    turn(page, button(page, "Plan the week").dblclick)
    with store.reading() as connection:
        for table in ("conversations", "jobs"):
            assert connection.exec_driver_sql(f"SELECT count(*) FROM {table}").scalar() == 2


def test_the_page_asks_for_a_token_when_its_own_is_revoked_in_mid_run(users, store, held_model, visit):
    ana = users[0]
    ana.call("PUT", "/api/settings", **held_model.settings)
    page = visit(str(ana.base_url), expected_error="401")
    page.get_by_label("Access token").fill(issue_token(store, "cy"))
    page.keyboard.press("Enter")
    say(page, "1 day in Kyoto")
    expect(page.locator(".stop").first).to_be_visible()
    revoke_token(store, "cy")
    expect(page.get_by_label("Access token")).to_be_visible()


def test_a_table_that_is_not_in_utf_8_is_previewed_in_the_encoding_that_is_chosen(url, client, visit):
    table = "名称,类型,纬度,经度\n小小茶园,景点,30.25,120.13\n".encode("gbk")
    page = visit(url, expected_error="400")
    page.get_by_label("Places table").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": table}
    )
    page.get_by_label("Encoding").select_option("utf-8")
    button(page, "Add").click()
    expect(page.locator("dialog .problem")).to_contain_text("Choose another encoding")
    page.get_by_label("Encoding").select_option("gbk")
    expect(page.locator("dialog textarea")).to_have_value(re.compile("小小茶园"))
    button(page, "Add").click()
    expect(page.locator(".uploads")).to_contain_text("a.csv")
    turn(page, "杭州玩1天，一定要去小小茶园")
    assert "小小茶园" in visits(stored_plan(page, client))
