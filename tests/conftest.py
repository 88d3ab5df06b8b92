import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
LEFT_TO_CI = ("slow", "browser", "hub", "fleet")
LOOPBACK = ["127.0.0.1", "::1", "localhost"]


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help=f"also run the tests marked {', '.join(LEFT_TO_CI)}")


def pytest_xdist_auto_num_workers(config):
    """The whole suite gets a worker for each core. Named tests run in this process, which starts sooner."""
    return 0 if config.option.file_or_dir else None


def pytest_collection_modifyitems(config, items):
    """A test that is named, or chosen with -m, runs however slow it is."""
    if not (config.option.all or config.option.markexpr or config.option.file_or_dir):
        is_slow = {item: any(map(item.get_closest_marker, LEFT_TO_CI)) for item in items}
        config.hook.pytest_deselected(items=[item for item in items if is_slow[item]])
        items[:] = [item for item in items if not is_slow[item]]
    for item in items:
        if not item.get_closest_marker("hub"):
            item.add_marker(pytest.mark.allow_hosts(LOOPBACK))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"No test may skip in CI: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch, request, own_notes_switch):
    """Each test has its own state, no configured model, and no public data source."""
    monkeypatch.setenv("ROADCREW_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("ROADCREW_OFFLINE", "0" if request.node.get_closest_marker("hub") else "1")
    monkeypatch.setenv("ROADCREW_NOTES", os.environ["ROADCREW_NOTES"])  # put back after the test
    for name in list(os.environ):
        if name in {
            "ROADCREW_MODEL",
            "ROADCREW_DATABASE",
            "ROADCREW_TEMPORAL",
            "OPENAI_BASE_URL",
        } or name.endswith("_API_KEY"):
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True, scope="module")
def own_notes_switch():
    """A table of made-up places switches the notes off, perhaps in a fixture that a whole module shares."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROADCREW_NOTES", "on")
        yield


@pytest.fixture(scope="session")
def shared():
    if not SHARED_DATA.is_dir():
        pytest.skip("needs the sample data in ../shared/data")
    return SHARED_DATA
