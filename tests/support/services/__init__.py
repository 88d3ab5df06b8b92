"""A loopback stand-in for every live service. It plays recorded replies and answers from sample extracts.

with Services(shared) as services:
    os.environ.update(services.environment)

A test module gets the `services` fixture with `pytest_plugins = ["tests.support.services"]`.
PYTEST_DONT_REWRITE
"""

import pytest

from tests.support.services import tiles
from tests.support.services.clock import fast_forward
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
            for field, value in {"interval": 0, "pause": 0, "quota": [1, 0]}.items():
                monkeypatch.setitem(row, field, value)
        yield running


@pytest.fixture
def simulate(shared, monkeypatch):
    """`simulate(scene)` awaits `scene(services)` with the real pauses and limits, on a clock that jumps."""

    async def serve(scene):
        async with Services(shared).serving() as running:
            for name, value in running.environment.items():
                monkeypatch.setenv(name, value)
            return await scene(running)

    return lambda scene: fast_forward(serve(scene))


@pytest.fixture
def tilemaker():
    if not tiles.profile():
        pytest.skip("needs tilemaker, with its OpenMapTiles profile")
