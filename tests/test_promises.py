"""promised.txt lists what releases offered. `python -m tests.test_promises` prints what is offered now."""

import inspect
from enum import Enum
from importlib import import_module
from pathlib import Path

import typer
from pydantic import BaseModel

from roadcrew import cli, errors
from roadcrew.compat.imports import crewai_names
from roadcrew.store import Database
from roadcrew.tables import table
from roadcrew.trip.revise import edits
from roadcrew.web.app import create_app
from roadcrew.web.configuration import Options
from roadcrew.web.jobs.local import TaskRunner

PACKAGES = ".compat .compat.events .compat.hooks .compat.mcp .fleet .flow"
PACKAGES += " .lunch .models .render .story .tools .trip .trip.revise"


def arguments(thing):
    if inspect.isclass(thing) and issubclass(thing, BaseModel):
        return list(thing.model_fields)
    is_plain_class = inspect.isclass(thing) and not issubclass(thing, (Exception, str, Enum))
    if not (is_plain_class or inspect.isfunction(thing)):
        return []
    parameters = inspect.signature(thing).parameters.values()
    return [one.name for one in parameters if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]


def python_names():
    for package in ("", *PACKAGES.split()):
        module = import_module(f"roadcrew{package}")
        for name in module.__all__:
            yield f"{module.__name__}.{name}", arguments(getattr(module, name))
    for name, _ in inspect.getmembers(errors, inspect.isclass):
        yield f"{errors.__name__}.{name}", []
    for edit in edits.AnyEdit.__args__:
        yield f"{edits.__name__}.{edit.__name__}", arguments(edit)


def commands(command, name="roadcrew"):
    yield name, [flag for parameter in command.params for flag in parameter.opts]
    for word, child in getattr(command, "commands", {}).items():
        yield from commands(child, f"{name} {word}")


def routes():
    with Database.open() as database:
        paths = create_app(database, Options(), TaskRunner(database)).openapi()["paths"]
    for path, methods in paths.items():
        for method, route in methods.items():
            names = [one["name"] for one in route.get("parameters", ()) if one["in"] != "path"]
            yield f"{method.upper()} {path}", names


def offered():
    return dict([*python_names(), *commands(typer.main.get_command(cli.app)), *routes()])


def promised():
    lines = Path(__file__).with_name("promised.txt").read_text("utf-8").splitlines()
    return {name: rest.split() for name, _, rest in (line.partition(":") for line in lines)}


def pieces(surface):
    return {(name, piece) for name, names in surface.items() for piece in ("", *names)}


def test_what_was_promised_is_still_offered():
    assert pieces(promised()) - pieces(offered()) == set()


def test_nothing_is_offered_by_accident():
    assert pieces(offered()) - pieces(promised()) == set()


def test_new_python_arguments_come_after_the_promised_ones():
    before = promised()
    for name, names in python_names():
        assert names[: len(before[name])] == before[name], name


def test_compat_holds_every_name_that_an_unchanged_program_can_import():
    compat = import_module("roadcrew.compat")
    with crewai_names():
        importable = {
            name for path in table("roadcrew.compat", "modules") for name in vars(import_module(path))
        }
    assert set(compat.__all__) - importable == {"UnsupportedError"}
    held = {name.rpartition(".")[2] for name, _ in python_names() if name.startswith("roadcrew.compat.")}
    assert {name for name in importable if name[0].isupper()} - held == {"BaseAgent", "LiteAgentOutput"}


if __name__ == "__main__":
    for name, names in offered().items():
        print(f"{name}:", *names)
