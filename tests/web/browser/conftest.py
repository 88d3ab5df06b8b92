"""The page in a real Chromium. Any console error fails the test that caused it."""

import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE = 60_000  # milliseconds, only there to end a hang
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not path:
        pytest.skip("needs chromium on PATH")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=[LOOPBACK_ONLY, "--enable-unsafe-swiftshader"]
        )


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
