"""The page in a real Chromium. Any console error fails the test that caused it."""

import math
import re
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path

import pypdf
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from roadcrew.web.accounts import issue_token
from tests.support.model_server import ModelServer, prompt_of
from tests.support.servers import until
from tests.support.small_town import SIGHTS, write_table
from tests.support.storyteller import Storyteller

pytestmark = pytest.mark.browser

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}
DARK = "rgb(17, 25, 27)"
PATIENCE = 120_000  # milliseconds, only there to end a hang


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not path:
        pytest.skip("needs chromium on PATH")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser):
    """Name it after the server's fixture, so that its pages are closed first."""
    contexts, errors = [], []

    def open_page(address, expected_error=None, **settings):
        def note(message):
            if message.type == "error" and not (expected_error and re.search(expected_error, message.text)):
                errors.append(message.text)

        usual = {"viewport": {"width": 1400, "height": 900}, "locale": "en-GB", "reduced_motion": "reduce"}
        contexts.append(browser.new_context(**usual | settings))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def trip(client, url):
    """The address of a planned trip's page."""
    return f"{url}/#/c/{client.planned().rpartition('/')[2]}"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def say(page, text):
    page.locator(".composer textarea").fill(text)
    page.keyboard.press("Enter")


def loop_round(target):
    target.evaluate("element => element.scrollIntoView({block: 'center'})")
    box = target.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    return [
        (x + box["width"] / 2 * math.cos(n / 2), y + box["height"] / 2 * math.sin(n / 2)) for n in range(14)
    ]


def drag(page, path):
    page.mouse.move(*path[0])
    page.mouse.down()
    for spot in path:
        page.mouse.move(*spot)
    page.mouse.up()


def at_version(page, number):
    expect(page.locator(".version[aria-current=true] b")).to_have_text(f"Version {number}")
    expect(page.locator(".is-busy")).to_have_count(0)


def downloaded_text(page, click):
    with page.expect_download() as download:
        click()
    return " ".join(one.extract_text() for one in pypdf.PdfReader(download.value.path()).pages)


def test_from_a_vague_request_through_a_circle_and_undo_to_the_final_pdf(url, visit):
    page = visit(url)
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
    expect(page.locator(".days")).not_to_contain_text("An unhurried day")
    held_model.release.set()
    at_version(page, 1)
    expect(page.locator(".days")).to_contain_text("An unhurried day")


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


def test_stops_are_dragged_swapped_locked_and_reworded(trip, visit):
    page = visit(trip)
    first, second = (page.locator(f"section[data-day='{n}']") for n in (1, 2))
    second.locator(".stop.sight").last.get_by_role("button", name="Remove").click()
    at_version(page, 2)

    item = first.locator(".stop.sight").last.get_attribute("data-item")
    stop = page.locator(f".stop[data-item='{item}']")
    stop.evaluate("element => element.scrollIntoView({block: 'center'})")
    ends = [one.bounding_box() for one in (stop.locator(".handle"), page.locator(".day-chip").nth(1))]
    drag(page, [(box["x"] + 12, box["y"] + 12) for box in ends])
    at_version(page, 3)
    expect(second.locator(f".stop[data-item='{item}']")).to_contain_text("changed")

    stop.get_by_role("button", name="Lock").click()
    at_version(page, 4)
    expect(stop.get_by_role("button", name="Unlock")).to_be_focused()
    stop.get_by_role("textbox").fill("Meet Aiko at the gate.")
    page.keyboard.press("Enter")
    at_version(page, 5)
    expect(stop).to_contain_text("Meet Aiko")

    first.locator(".stop.meal").first.get_by_role("button", name="Swap").click()
    other = page.locator(".alternative b").first
    name = other.inner_text().partition(" (")[0]
    other.click()
    at_version(page, 6)
    expect(first.locator(".stop.meal").first).to_contain_text(name)


def test_a_stop_is_dragged_to_an_earlier_time(trip, visit):
    page = visit(trip, viewport={"width": 1400, "height": 1700})
    sights = page.locator("section[data-day='1'] .stop.sight")
    item = sights.nth(1).get_attribute("data-item")
    ends = [one.bounding_box() for one in (sights.nth(1).locator(".handle"), sights.first.locator(".card"))]
    drag(page, [(box["x"] + 12, box["y"] + 12) for box in ends])
    at_version(page, 2)
    expect(sights.first).to_have_attribute("data-item", item)


def test_text_being_typed_outlasts_the_version_that_the_last_edit_makes(trip, visit):
    page = visit(trip)
    held = []
    page.route("**/revisions", lambda route: held.append(route), times=1)
    first, second = (page.locator(".stop.sight").nth(n).get_by_role("textbox") for n in (0, 1))
    first.fill("Meet Aiko.")
    with page.expect_request("**/revisions"):
        second.fill("Buy ")
    until(lambda: page.title() and held)  # Playwright hands over a route only while it is being called.
    held[0].continue_()
    at_version(page, 2)
    page.keyboard.type("tea.")
    page.keyboard.press("Enter")
    at_version(page, 3)
    expect(first).to_have_text("Meet Aiko.")
    expect(second).to_have_text("Buy tea.")


def test_a_change_out_of_sight_is_brought_into_view_beside_its_map(trip, visit):
    page = visit(trip)
    day = page.locator("section[data-day='2']")
    name = day.locator(".stop.meal h4").last.evaluate("heading => heading.firstChild.data")
    say(page, f"replace {name}")
    at_version(page, 2)
    expect(day.locator(".is-changed").first).to_be_in_viewport()
    expect(day.locator(".map")).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".day-chip[aria-current=true]")).to_contain_text("Day 2")


def test_a_suggested_place_is_added_to_a_day(trip, visit):
    page = visit(trip)
    button(page, "Add a place").last.click()
    suggested = page.locator("dialog .chip").first
    name = suggested.inner_text().partition(" (")[0]
    suggested.click()
    button(page, "Add").click()
    at_version(page, 2)
    expect(page.locator("section[data-day='2'] .timeline")).to_contain_text(name)


def test_a_computer_with_no_chinese_font_is_lent_one(url, visit):
    page = visit("about:blank", locale="zh-CN")
    page.add_init_script("OffscreenCanvasRenderingContext2D.prototype.fillText = () => {}")
    page.goto(url)
    expect(page.locator(".welcome")).to_be_visible()
    assert page.evaluate("""async () => (await document.fonts.load('1em "Lent Hanzi"', "京")).length""") == 1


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


def test_zooming_the_map_spreads_its_pins_and_keeps_their_size(trip, visit):
    page = visit(trip)
    pins = page.locator(".map").first.locator(".map-pin circle")

    def measured():
        first, last = (pin.bounding_box() for pin in (pins.first, pins.last))
        return first["width"], math.dist((first["x"], first["y"]), (last["x"], last["y"]))

    size, apart = measured()
    button(page, "Zoom in").first.click()
    assert measured() == (pytest.approx(size, abs=1), pytest.approx(2 * apart, rel=0.25))


def test_the_pdf_is_marked_by_keyboard_box_and_highlighter_at_once(trip, visit):
    page = visit(trip)
    button(page, "PDF").press("Enter")
    button(page, "Zoom out").click()
    stops = page.locator(".reachable")
    stops.first.press("Enter")
    button(page, "Mark another").click()
    for number, tool in ((2, "Box"), (3, "Highlight")):
        button(page, tool).click()
        stops.nth(number).evaluate("element => element.scrollIntoView({block: 'center'})")
        box = stops.nth(number).bounding_box()
        depth = box["height"] - 2 if tool == "Box" else 10
        drag(page, [(box["x"] + 60, box["y"] + 8), (box["x"] + 300, box["y"] + depth)])
        expect(page.locator(".note-box header")).to_have_text(stops.nth(number).get_attribute("aria-label"))
        button(page, "Replace this").click()
        button(page, "Mark another").click()
    button(page, "Apply 3 marks").click()
    at_version(page, 2)


def test_on_a_phone_a_finger_circles_and_nothing_overflows(trip, visit):
    page = visit(trip, locale="zh-CN", **PHONE)
    expect(page.locator(".stop").first).to_be_visible()
    assert page.locator(".guide").evaluate(
        "one => one.scrollWidth <= one.clientWidth && one.clientWidth <= 375"
    )
    button(page, "PDF").tap()
    button(page, "圈选").tap()
    target = page.locator(".reachable").nth(2)
    touch, path = page.context.new_cdp_session(page), loop_round(target)
    for n, (x, y) in enumerate(path):
        touch.send(
            "Input.dispatchTouchEvent",
            {"type": "touchMove" if n else "touchStart", "touchPoints": [{"x": x, "y": y}]},
        )
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(".note-box header")).to_have_text(target.get_attribute("aria-label"))
    expect(page.locator(".ink.circle")).to_have_count(1)
    expect(page.locator(".note-box")).to_be_in_viewport(ratio=1)


def test_markup_in_a_places_name_stays_text(url, tmp_path, visit):
    markup = '<img src=x onerror="document.title=1"><u>'
    table = write_table(
        tmp_path / "town.csv", sights=[(f"{zh}{markup}", f"{en} {markup}", tags) for zh, en, tags in SIGHTS]
    )
    page = visit(url)
    page.get_by_label("Places table").set_input_files(table)
    expect(page.locator(".uploads")).to_contain_text("town.csv")
    say(page, f"1 day in Hangzhou {markup}")
    at_version(page, 1)
    expect(page.locator(".stop.sight h4").first).to_contain_text(markup)
    page.locator(".stop.sight").first.get_by_role("button", name="Swap").click()
    expect(page.locator(".alternative").first).to_contain_text(markup)
    expect(page.locator("u, img[src=x]")).to_have_count(0)


def test_a_user_signs_in_corrects_a_field_shares_and_deletes(serving, store, visit):
    with serving(needs_tokens=True) as url:
        page = visit(url, expected_error="401")
        page.get_by_label("Access token").fill(issue_token(store, "bo"))
        page.keyboard.press("Enter")
        say(page, "I want to see Kyoto")
        button(page, "Correct").click()
        page.get_by_label("Days").fill("1")
        button(page, "Apply").click()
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


def test_a_base_map_is_loaded_from_the_address_in_the_settings(trip, visit):
    class Tiles(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append([int(part) for part in self.path.strip("/").split("/")])
            self.send_response(200)
            self.end_headers()
            self.wfile.write(png.getvalue())

    asked, png = [], BytesIO()
    Image.new("RGB", (256, 256), "tan").save(png, "PNG")
    with ThreadingHTTPServer(("127.0.0.1", 0), Tiles) as tiles:
        threading.Thread(target=tiles.serve_forever, args=(0.01,), daemon=True).start()
        page = visit(trip)
        page.get_by_role("button", name="Settings No model").click()
        page.get_by_label("Base map address").fill(f"http://127.0.0.1:{tiles.server_port}/{{z}}/{{x}}/{{y}}")
        button(page, "Save").click()
        for layer in (page.locator(".tiles").first, page.locator(".tiles").last):
            expect(layer).to_be_visible()
        tiles.shutdown()
    # Kyoto lies in tile 898, 405 at zoom 10.
    assert (898, 405) in {(x >> zoom - 10, y >> zoom - 10) for zoom, x, y in asked}


def test_lunches_and_stories_have_their_panels(url, client, tmp_path, visit):
    page = visit(url)
    button(page, "Lunches").click()
    page.get_by_label("Workplace").fill("30.258,120.152")
    page.get_by_label("Longest walk").fill("20")
    page.get_by_label("Places table").set_input_files(write_table(tmp_path / "office.csv"))
    expect(page.locator(".uploads")).to_contain_text("office.csv")
    button(page, "Plan the week").click()
    expect(page.locator(".week h3").first).to_contain_text("Kitchen")

    teller = Storyteller()
    with ModelServer(respond=lambda body: teller.reply_to(prompt_of(body))) as model:
        client.call("PUT", "/api/settings", model="openai/test", base_url=model.url)
        page.get_by_role("link", name="New plan").click()
        page.reload()
        button(page, "Story").click()
        say(page, "A cat keeps a lighthouse, 200 words")
        expect(page.locator(".story .story-text").first).to_be_visible()
    expect(page.get_by_role("link", name="TXT")).to_be_visible()


@pytest.mark.skipif(not AXE.exists(), reason="needs axe-core: run `npm ci`")
@pytest.mark.parametrize(
    "look",
    [{"color_scheme": "light"}, {"color_scheme": "dark", "locale": "zh-CN", **PHONE}],
    ids=["desk", "phone"],
)
def test_axe_finds_nothing_serious(url, trip, look, visit):
    page, found = visit(url, **look), {}
    page.evaluate(AXE.read_text(encoding="utf-8"))

    def audit(selector):
        expect(page.locator(selector).first).to_be_visible()
        for fault in page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]:
            if fault["impact"] in ("serious", "critical"):
                found[selector, fault["id"]] = [node["html"][:120] for node in fault["nodes"][:3]]

    audit(".welcome")
    page.goto(trip)
    audit(".stop-tools")
    page.locator(".tab-pdf").click()
    page.locator(".reachable").first.press("Enter")
    audit(".note-box")
    page.locator(".tab-chat").click()
    audit(".fields")
    if "is_mobile" in look:
        button(page, "历史与设置").click()
        audit(".history a")
    page.locator(".settings-button").click()
    audit("dialog")
    assert found == {}
