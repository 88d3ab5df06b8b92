"""Marking the PDF by mouse, keyboard and touch, and in another reader."""

import pytest
from playwright.sync_api import expect

from benchmarks.marks_pen import Stroke, annotate
from tests.web.browser.gestures import PHONE, at_version, button, drag, loop_round

pytestmark = pytest.mark.browser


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


def test_a_pdf_marked_in_a_reader_is_uploaded_with_a_comment(trip, client, visit):
    chat = f"/api/conversations/{trip.rpartition('/')[2]}"
    doomed = client.sights(chat)[1]
    stroke = Stroke("Square", *client.box_of(chat, doomed))
    marked = annotate(client.get(f"{chat}/versions/1/files/pdf").content, [stroke])
    page = visit(trip)
    page.get_by_label("Marked PDF").set_input_files(
        {"name": "m.pdf", "mimeType": "application/pdf", "buffer": marked}
    )
    page.get_by_label("What should change?").fill("replace this")
    button(page, "Apply").click()
    at_version(page, 2)
    expect(page.locator(".strip .changes")).to_contain_text(doomed["name"])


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
