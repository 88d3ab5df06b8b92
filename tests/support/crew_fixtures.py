"""Fixtures for the trip crew's agents: `pytest_plugins = ["tests.support.crew_fixtures"]`."""

import pytest

from roadcrew.world.atlas import Atlas
from tests.support.small_town import write_table
from tests.support.travel_web import TravelWeb


@pytest.fixture
def town(tmp_path):
    return write_table(tmp_path / "hangzhou.csv")


@pytest.fixture
def travel_web(monkeypatch):
    """Online for search and pages, on loopback. The atlas has its files alone."""
    monkeypatch.delenv("ROADCREW_OFFLINE")
    monkeypatch.setattr(Atlas, "_open_live", lambda _: None)
    with TravelWeb() as web:
        for name, value in web.environment.items():
            monkeypatch.setenv(name, value)
        yield web
