"""Imports point down, as docs/architecture.md draws them."""

import ast
from pathlib import Path

import pytest

import roadcrew

SOURCE = Path(roadcrew.__file__).parent
RUNTIME = {"crew", "tools", "models", "store"}
MAY_IMPORT = {
    "store": set(),
    "models": set(),
    "world": {"store"},
    "crew": RUNTIME,
    "tools": RUNTIME,
    "compat": RUNTIME,
    "story": RUNTIME | {"world"},
    "trip": RUNTIME | {"world"},
    "render": {"models", "tools", "world", "trip"},
    "lunch": RUNTIME | {"world", "trip", "render"},
}
PACKAGES = {path.name for path in SOURCE.iterdir() if (path / "__init__.py").exists()}


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def modules_of(layer):
    return (SOURCE / layer).rglob("*.py")


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_those_below_it(layer):
    names = (name.split(".") for path in modules_of(layer) for name in imported_by(path))
    used = {parts[1] for parts in names if parts[0] == "roadcrew" and len(parts) > 1} & PACKAGES
    assert used <= MAY_IMPORT[layer] | {layer}


def test_the_checker_and_the_scheduler_share_no_code():
    by_checker = [name for path in modules_of("trip/check") for name in imported_by(path)]
    by_scheduler = [name for path in modules_of("trip/schedule") for name in imported_by(path)]
    assert by_checker
    assert not [
        name for name in by_checker if name.startswith(("roadcrew.trip.schedule", "roadcrew.world.travel"))
    ]
    assert not [name for name in by_scheduler if name.startswith("roadcrew.trip.check")]
