"""From a request to the final PDF, and a run that is watched, interrupted and stopped."""

import re
import threading

import pytest
from playwright.sync_api import expect

from tests.support.model_server import ModelServer, prompt_of
from tests.support.small_town import write_table
from tests.support.storyteller import Storyteller
from tests.web.browser.gestures import at_version, button, downloaded_text, drag, loop_round, say

pytestmark = pytest.mark.browser


def test_from_a_vague_request_through_a_circle_and_undo_to_the_final_pdf(url, visit):
    page = visit(url)
    expect(page.locator(".composer textarea")).to_be_focused()
    page.get_by_role("button", name="I'd like to see Kyoto").click()
    expect(page.locator(".thread .question")).to_contain_text("How many days")
    expect(page.locator(".fields .missing")).to_contain_text("Days")
    say(page, "2 days")
    at_version(page, 1)
    name = page.locator(".stop.sight h4").nth(1).evaluate("heading => heading.firstChild.data")

    button(page, "PDF").click()
    drag(page, loop_round(page.locator(".sheet").get_by_role("button", name=name, exact=True)))
    expect(page.locator(".note-box header")).to_have_text(name)
    expect(page.locator(".caught")).to_have_count(1)
    page.keyboard.type("replace this")
    page.keyboard.press("Enter")
    at_version(page, 2)
    expect(page.locator(".strip .changes")).to_contain_text(name)
    button(page, "Days").click()
    expect(page.locator(".stop h4", has_text=name)).to_have_count(0)

    button(page, "Undo").click()
    at_version(page, 1)
    expect(page.locator(".stop h4", has_text=name)).to_have_count(1)
    assert name in downloaded_text(page, button(page, "Confirm").click)
    expect(button(page, "Final PDF")).to_be_visible()


def test_a_reload_in_mid_run_picks_it_up_and_prose_fills_in_after(url, client, held_model, visit):
    client.call("PUT", "/api/settings", **held_model.settings)
    page = visit(url)
    say(page, "1 day in Kyoto")
    expect(page.locator(".stop").first).to_be_visible()
    page.reload()
    expect(page.locator(".stop").first).to_be_visible()
    expect(page.locator(".strip.working")).to_contain_text(re.compile("Concierge.*tokens"))
    expect(page.locator(".stop-tools")).to_have_count(0)
    expect(page.locator(".verdict")).to_contain_text("A draft")
    expect(page.locator(".days")).not_to_contain_text("An unhurried day")
    held_model.release.set()
    at_version(page, 1)
    expect(page.locator(".days")).to_contain_text("An unhurried day")


def test_a_revision_shows_its_step_and_can_be_stopped(trip, client, visit):
    release = threading.Event()
    with ModelServer(respond=lambda _: release.wait(120) and "{}") as model:
        client.call("PUT", "/api/settings", model="openai/test", base_url=model.url)
        page = visit(trip)
        expect(page.locator(".stop").first).to_be_visible()
        say(page, "florp the wibble")
        expect(page.locator(".strip.working")).to_contain_text("Editor")
        button(page, "Chat").click()
        expect(page.locator(".crew .steps")).to_contain_text("Editor")
        button(page, "Stop").click()
        expect(page.locator(".thread .cancelled")).to_be_visible()
        release.set()


def test_a_lost_connection_is_made_again_and_the_run_can_be_stopped(serving, client_for, held_model, visit):
    with serving() as url:
        client_for(url).call("PUT", "/api/settings", **held_model.settings)
        page = visit(url, expected_error="net::ERR_")
        say(page, "1 day in Kyoto")
        expect(page.locator(".stop").first).to_be_visible()
    expect(page.locator(".strip.working")).to_contain_text("Reconnecting")
    with serving(port=int(url.rpartition(":")[2])):
        expect(page.locator(".strip.working")).to_contain_text("Concierge")
        button(page, "Stop").click()
        held = button(page, "Try again")
        expect(held).to_be_visible()
        held_model.release.set()
        held.click()
        at_version(page, 1)


def test_lunches_and_stories_have_their_panels(url, client, tmp_path, visit):
    page = visit(url)
    button(page, "Lunches").click()
    page.get_by_label("Workplace").fill("30.258,120.152")
    page.get_by_label("Longest walk").fill("20")
    page.get_by_label("Places table").set_input_files(write_table(tmp_path / "office.csv"))
    expect(page.locator(".uploads")).to_contain_text("office.csv")
    button(page, "Plan the week").click()
    expect(page.locator(".thread .week h3").first).to_contain_text("Kitchen")
    page.get_by_role("button", name="again").first.click()
    expect(page.locator(".thread .week .preferences li")).to_have_count(1)
    page.get_by_role("button", name="Forget: Not").click()
    expect(page.locator(".thread .week")).to_have_count(3)
    expect(page.locator(".thread .week .preferences li")).to_have_count(0)
    page.get_by_role("button", name="Something else on").first.click()
    expect(page.locator(".thread .week")).to_have_count(4)
    button(page, "Next week").click()
    expect(page.locator(".thread .week h2").nth(4)).not_to_have_text(
        page.locator(".week h2").first.inner_text()
    )
    say(page, "no sushi on Friday, peanut allergy")
    expect(page.locator(".thread .week")).to_have_count(6)

    teller = Storyteller()
    with ModelServer(respond=lambda body: teller.reply_to(prompt_of(body))) as model:
        client.call("PUT", "/api/settings", model="openai/test", base_url=model.url)
        page.get_by_role("link", name="New plan").click()
        page.reload()
        button(page, "Story").click()
        say(page, "A cat keeps a lighthouse, 200 words")
        expect(page.locator(".thread .story")).to_have_count(1)
        say(page, "A happier ending")
        button(page, "Go back to version 1").click()
        expect(page.locator(".thread .story").last).to_contain_text("Version 3")
    expect(page.get_by_role("link", name="TXT")).to_be_visible()
