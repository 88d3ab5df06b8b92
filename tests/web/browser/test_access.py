"""What a screen reader, or a bare computer, needs."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.browser.gestures import PHONE, button

pytestmark = pytest.mark.browser

AXE = Path(__file__).parents[3] / "node_modules" / "axe-core" / "axe.min.js"


def test_a_computer_with_no_chinese_font_is_lent_one(url, visit):
    page = visit("about:blank", locale="zh-CN")
    page.add_init_script("OffscreenCanvasRenderingContext2D.prototype.fillText = () => {}")
    page.goto(url)
    expect(page.locator(".welcome")).to_be_visible()
    assert page.evaluate("""async () => (await document.fonts.load('1em "Lent Hanzi"', "京")).length""") == 1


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
