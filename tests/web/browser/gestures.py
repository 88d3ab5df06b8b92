"""What a user does on the page."""

import math

import pypdf
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}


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


def make_room(page, version):
    """Takes the first offer, if the day turns out to be full."""
    offer = page.locator(".strip .option").first
    expect(offer.or_(page.locator(".version", has_text=f"Version {version}"))).to_be_visible()
    if offer.is_visible():
        offer.click()
    at_version(page, version)


def downloaded_text(page, click):
    with page.expect_download() as download:
        click()
    return " ".join(one.extract_text() for one in pypdf.PdfReader(download.value.path()).pages)
