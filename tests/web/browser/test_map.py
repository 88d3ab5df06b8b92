"""The real map, on tiles of Helsinki from loopback."""

import asyncio
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.web.browser.gestures import button, make_room, say

pytest_plugins = ["tests.support.services"]
pytestmark = [pytest.mark.browser, pytest.mark.slow]


@pytest.fixture
def helsinki(services, tilemaker, client, url, monkeypatch):
    monkeypatch.setenv("ROADCREW_NOTES", "off")  # They would lead beyond the extract.
    return f"{url}/#/c/{client.planned('1 day in Helsinki').rpartition('/')[2]}"


def live_map(page):
    page.locator(".map").first.scroll_into_view_if_needed()
    expect(page.locator(".map.is-live").first).to_be_visible()
    return page.locator(".live-map").first


def test_a_pin_selects_its_row_and_a_left_out_sight_can_be_added(helsinki, visit):
    page = visit(helsinki)
    shown = live_map(page)
    expect(shown.locator(".map-credit")).to_contain_text("© OpenMapTiles")
    colours = Image.open(BytesIO(shown.screenshot())).convert("RGB").getcolors(1 << 24)
    assert sum(count for count, colour in colours if colour == (0xD9, 0xE4, 0xC6)) > 200, "no park is drawn"

    pin = shown.locator("button.map-pin.sight").last
    pin.click()
    expect(page.locator(".stop.is-selected")).to_have_attribute("data-item", pin.get_attribute("data-item"))

    left_out = shown.locator(".left-out").first
    name = left_out.get_attribute("title")
    left_out.press("Enter")
    button(page, "Add to Day 1").click()
    make_room(page, 2)
    expect(page.locator(".timeline")).to_contain_text(name)


def test_the_chinese_page_labels_the_map_in_chinese(helsinki, visit):
    """MapLibre draws each letter that it needs on a canvas, so the letters can be listed."""
    page = visit("about:blank", locale="zh-CN")
    page.add_init_script("""
        window.letters = "";
        for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
            const draw = prototype.fillText;
            prototype.fillText = function (text, ...rest) {
                letters += text;
                draw.call(this, text, ...rest);
            };
        }""")
    page.goto(helsinki)
    live_map(page)
    assert set("赫尔辛基") <= set(page.evaluate("letters").replace("爾", "尔"))


def test_the_drawn_map_stays_when_the_tiles_fail(helsinki, services, visit):
    services.play("tiles", b"", 503)
    page = visit(helsinki, expected_error="503")
    with page.expect_response("**/*.pbf"):
        page.locator(".map").first.scroll_into_view_if_needed()
    expect(page.locator(".live-map")).to_have_count(0)
    expect(page.locator(".map > svg .map-pin").first).to_be_visible()


def test_a_raster_base_map_from_the_settings_takes_the_place_of_the_tiles(services, trip, visit):
    png = BytesIO()
    Image.new("RGB", (256, 256), "tan").save(png, "PNG")
    services.play("tiles", png.getvalue())
    page = visit(trip)
    page.get_by_role("button", name="Settings No model").click()
    page.get_by_label("Base map address").fill(f"{services.url}/tiles/{{z}}/{{x}}/{{y}}.png")
    page.get_by_label("Base map credit").fill("© A. Mapper")
    with page.expect_navigation():
        button(page, "Save").click()
    expect(live_map(page)).to_contain_text("© A. Mapper")
    assert all(one.headers["Referer"] for one in services.asked("tiles") if one.path.endswith(".png"))


def test_the_owner_is_asked_for_a_contact_once(services, url, visit, client, monkeypatch):
    monkeypatch.delenv("ROADCREW_CONTACT")
    page = visit(url)
    page.get_by_label("Contact for Wikimedia").fill("ana@example.org")
    button(page, "Save").click()
    expect(page.locator(".contact")).to_have_count(0)
    client.call("POST", "/api/settings/test-sources")
    assert "ana@example.org" in services.asked("wikivoyage")[0].headers["User-Agent"]


def test_the_notes_plan_is_shown_as_a_draft_while_no_source_answers(services, url, visit):
    async def hold(_):
        await asyncio.sleep(600)

    services.conduct = hold
    page = visit(url)
    say(page, "1 day in Paris")
    expect(page.locator(".verdict")).to_contain_text("A draft")
    expect(page.locator(".stop.sight").first).to_be_visible()
    expect(page.locator(".strip.working")).to_contain_text("Waiting for")
