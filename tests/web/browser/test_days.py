"""The timeline and its map."""

import math

import pytest
from playwright.sync_api import expect

from tests.support.servers import until
from tests.support.small_town import SIGHTS, write_table
from tests.web.browser.gestures import at_version, button, drag, make_room, say

pytestmark = pytest.mark.browser


def drag_to_day(page, stop, number):
    stop.evaluate("element => element.scrollIntoView({block: 'center'})")
    ends = [
        one.bounding_box() for one in (stop.locator(".handle"), page.locator(".day-chip").nth(number - 1))
    ]
    drag(page, [(box["x"] + 12, box["y"] + 12) for box in ends])


def test_a_drag_to_a_full_day_offers_a_swap_and_deletes_nothing(url, client, visit):
    chat = client.planned("2 days in Kyoto, packed days")
    names = {row["name"] for row in client.sights(chat)}
    page = visit(f"{url}/#/c/{chat.rpartition('/')[2]}")
    stop = page.locator(".stop.sight", has=page.locator("h4", has_text="Kiyomizu-dera"))
    was = int(stop.evaluate("one => one.closest('.day').dataset.day"))
    drag_to_day(page, stop, 3 - was)
    page.locator(".strip .option").first.click()
    at_version(page, 2)
    expect(page.locator(f"section[data-day='{3 - was}'] h4", has_text="Kiyomizu-dera")).to_have_count(1)
    assert {row["name"] for row in client.sights(chat)} >= names


def test_stops_are_dragged_swapped_locked_and_reworded(trip, visit):
    page = visit(trip)
    first, second = (page.locator(f"section[data-day='{n}']") for n in (1, 2))
    sights = page.locator(".stop.sight")
    second.locator(".stop.sight").last.get_by_role("button", name="Remove").click()
    at_version(page, 2)

    item, count = first.locator(".stop.sight").last.get_attribute("data-item"), sights.count()
    stop = page.locator(f".stop[data-item='{item}']")
    drag_to_day(page, stop, 2)
    make_room(page, 3)
    expect(sights).to_have_count(count)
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


def test_a_sight_is_dragged_before_another_and_back(trip, visit):
    page = visit(trip, viewport={"width": 1400, "height": 1700})
    sights = page.locator("section[data-day='1'] .stop.sight")
    first, second = (sights.nth(n).get_attribute("data-item") for n in (0, 1))
    for version, (item, other) in enumerate([(second, first), (first, second)], 2):
        moved, target = (page.locator(f".stop[data-item='{one}']") for one in (item, other))
        ends = [one.bounding_box() for one in (moved.locator(".handle"), target.locator(".card"))]
        drag(page, [(box["x"] + 12, box["y"] + 12) for box in ends])
        at_version(page, version)
        order = sights.evaluate_all("stops => stops.map(stop => stop.dataset.item)")
        assert order.index(item) < order.index(other)
        expect(page.locator(".asked .unmet")).to_have_count(0)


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
    name = day.locator(".stop.sight h4").nth(1).evaluate("heading => heading.firstChild.data")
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
    make_room(page, 2)
    expect(page.locator("section[data-day='2'] .timeline")).to_contain_text(name)


def test_zooming_the_map_spreads_its_pins_and_keeps_their_size(trip, visit):
    page = visit(trip)
    pins = page.locator(".map").first.locator(".map-pin circle")

    def measured():
        first, last = (pin.bounding_box() for pin in (pins.first, pins.last))
        return first["width"], math.dist((first["x"], first["y"]), (last["x"], last["y"]))

    size, apart = measured()
    button(page, "Zoom in").first.click()
    assert measured() == (pytest.approx(size, abs=1), pytest.approx(2 * apart, rel=0.25))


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
