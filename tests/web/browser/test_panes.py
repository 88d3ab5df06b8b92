"""History, settings, signing in and sharing."""

import pytest
from playwright.sync_api import expect

from roadcrew.web.accounts import issue_token
from tests.support.model_server import ModelServer
from tests.web.browser.gestures import button, say

pytestmark = pytest.mark.browser

DARK = "rgb(17, 25, 27)"


def test_a_model_is_chosen_tested_and_saved_and_its_key_is_not_shown_again(url, client, visit):
    page = visit(url)
    button(page, "Story").click()
    button(page, "Choose a model").click()
    page.get_by_label("Provider").select_option("openai")
    page.get_by_label("Model name").fill("vendor/test")
    page.get_by_label("API key").fill("made-up-key")
    with ModelServer(respond=lambda _: "OK") as model:
        page.get_by_label("Server address").fill(model.url)
        button(page, "Test the model").click()
        expect(page.locator(".trials .ok")).to_be_visible()
    button(page, "Save").click()
    expect(page.locator(".suggestion").first).to_be_visible()
    assert client.call("GET", "/api/settings")["model"] == "openai/vendor/test"
    page.locator(".settings-button").click()
    expect(page.get_by_label("Model name")).to_have_value("vendor/test")
    expect(page.get_by_label("API key")).to_have_value("")


def test_a_saved_key_is_not_tried_once_it_is_to_be_forgotten_or_at_another_address(url, client, visit):
    with ModelServer(respond=lambda _: "OK") as first, ModelServer(respond=lambda _: "OK") as second:
        client.call("PUT", "/api/settings", model="openai/test", base_url=first.url, key="made-up-key")
        page = visit(url)
        page.locator(".settings-button").click()

        def key_sent(server):
            with page.expect_response("**/test-model"):
                button(page, "Test the model").click()
            return server.headers[-1].get("authorization", "").removeprefix("Bearer ")

        assert key_sent(first) == "made-up-key"
        page.get_by_label("Forget the").check()
        assert key_sent(first) == ""
        page.get_by_label("Server address").fill(second.url)
        assert key_sent(second) == ""


def test_history_is_renamed_and_searched_and_the_theme_is_remembered(trip, visit):
    page = visit(trip, color_scheme="dark")
    expect(page.locator("html")).to_have_css("background-color", DARK)
    button(page, "Switch between light and dark").click()
    page.locator(".history a").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.keyboard.type("Spring")
    page.keyboard.press("Enter")
    expect(page.locator(".history a")).to_contain_text("Spring")
    page.reload()
    page.get_by_label("Search history").fill("autumn")
    expect(page.locator(".history")).to_have_text("Nothing matches.")
    expect(page.locator("html")).not_to_have_css("background-color", DARK)


def test_a_user_signs_in_corrects_a_field_shares_and_deletes(serving, store, visit):
    with serving(needs_tokens=True) as url:
        page = visit(url, expected_error="401")
        page.get_by_label("Access token").fill(issue_token(store, "bo"))
        page.keyboard.press("Enter")
        say(page, "I want to see Kyoto")
        button(page, "Correct").click()
        page.get_by_label("Days").fill("1")
        page.get_by_label("Between cities").select_option("Coach")
        with page.expect_request(lambda request: request.method == "POST") as sent:
            button(page, "Apply").click()
        assert sent.value.post_data_json["fields"] == {"days": 1, "transport": "coach"}
        button(page, "Make a read-only link").click()
        guest = visit(page.get_by_label("Read-only link").input_value(), expected_error="404")
        expect(guest.locator(".stop").first).to_be_visible()
        expect(guest.locator(".stop-tools, .editable")).to_have_count(0)

        page.locator(".history a").hover()
        page.get_by_role("button", name="Delete “").click()
        button(page, "Delete").click()
        expect(page.locator(".welcome")).to_be_visible()
        guest.reload()
        expect(guest.locator("main")).to_contain_text("withdrawn")


def test_a_folded_pane_stays_folded_and_a_link_is_withdrawn(trip, visit):
    page = visit(trip)
    button(page, "History and settings").click()
    button(page, "Make a read-only link").click()
    link = page.get_by_label("Read-only link").input_value()
    page.reload()
    button(page, "Withdraw").click()
    expect(button(page, "Make a read-only link")).to_be_visible()
    expect(page.locator(".pane.left")).to_be_hidden()
    expect(visit(link, expected_error="404").locator("main")).to_contain_text("withdrawn")
