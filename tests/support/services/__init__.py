"""A loopback stand-in for every live service. It plays recorded replies and answers from sample extracts.

with Services(shared) as services:
    os.environ.update(services.environment)

A test module gets the `services` fixture with `pytest_plugins = ["tests.support.services"]`.
PYTEST_DONT_REWRITE
"""

import pytest

from tests.support.services.server import AMAP_KEY, FAILURES, SERVICES, Services

__all__ = ["AMAP_KEY", "FAILURES", "SERVICES", "Services"]


@pytest.fixture
def services(shared, monkeypatch):
    """Roadcrew is online, and every source is on loopback, with no pause between requests."""
    from roadcrew.tables import table

    with Services(shared) as running:
        for name, value in running.environment.items():
            monkeypatch.setenv(name, value)
        for row in table("roadcrew.world", "services").values():
            monkeypatch.setitem(row, "interval", 0)
        yield running
