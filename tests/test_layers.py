"""Imports point down, as docs/architecture.md draws them."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import roadcrew

SOURCE = Path(roadcrew.__file__).parent
RUNTIME = {"crew", "flow", "tools", "models", "store"}
MAY_IMPORT = {
    "store": set(),
    "models": set(),
    "world": {"store"},
    "crew": {"models", "store"},
    "flow": {"crew", "models", "store"},
    "tools": {"crew", "models"},
    "compat": RUNTIME,
    "fleet": RUNTIME,
    "story": RUNTIME | {"world"},
    "trip": RUNTIME | {"world"},
    "render": {"models", "tools", "world", "trip"},
    "lunch": RUNTIME | {"world", "trip", "render"},
}
# From the bottom up. Reading and research use each other, to tell which places and dishes a text names.
TRIP_LAYERS = [
    {"brief"},
    {"plan"},
    {"check"},
    {"understand", "research"},
    {"schedule"},
    {"present"},
    {"propose"},
    {"revise", "shortcuts"},
]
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


def test_a_step_of_the_trip_imports_none_above_it():
    level = {name: n for n, names in enumerate(TRIP_LAYERS) for name in names}
    assert set(level) == {path.parent.name for path in (SOURCE / "trip").glob("*/__init__.py")}
    upward = {
        (step, name)
        for step in level
        for path in modules_of(f"trip/{step}")
        for name in imported_by(path)
        if name.startswith("roadcrew.trip.") and level.get(name.split(".")[2], 0) > level[step]
    }
    assert not upward


@pytest.mark.parametrize("layer", ["crew", "flow", "tools", "compat", "fleet"])
def test_no_files_of_the_runtime_import_each_other_in_a_ring(layer):
    """Imports inside functions and for type checkers count too. A ring raises CycleError, which names it."""
    files = {
        ".".join(path.relative_to(SOURCE.parent).with_suffix("").parts).removesuffix(".__init__"): path
        for path in modules_of(layer)
    }
    needs = {
        module: {name if name in files else name.rpartition(".")[0] for name in imported_by(path)}
        & set(files)
        for module, path in files.items()
    }
    assert any(needs.values())
    TopologicalSorter(needs).prepare()


def test_the_checker_and_the_scheduler_share_no_code():
    by_checker = [name for path in modules_of("trip/check") for name in imported_by(path)]
    by_scheduler = [name for path in modules_of("trip/schedule") for name in imported_by(path)]
    assert by_checker
    assert not [
        name for name in by_checker if name.startswith(("roadcrew.trip.schedule", "roadcrew.world.travel"))
    ]
    assert not [name for name in by_scheduler if name.startswith("roadcrew.trip.check")]


def test_the_crews_ask_in_one_file_whether_a_model_is_small():
    asking = {
        path.relative_to(SOURCE).parts[0]
        for path in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute) and node.attr == "small"
    }
    assert asking == {"aptitude.py", "crew", "models"}


def test_no_class_name_is_defined_twice():
    """compat/ repeats CrewAI's names. `Request` is promised both for a model call and for a trip."""
    names = Counter(
        node.name
        for path in SOURCE.rglob("*.py")
        if path.relative_to(SOURCE).parts[0] != "compat"
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef)
    )
    assert {name: count for name, count in names.items() if count > 1} == {"Request": 2}
