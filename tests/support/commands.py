"""The `roadcrew` command in this process, against a loopback model."""

import os
import sys
from dataclasses import dataclass
from unittest import mock

import pytest

from roadcrew.cli import main
from tests.support.model_server import ModelServer


@dataclass
class Outcome:
    code: int
    out: str
    err: str


@pytest.fixture
def server(monkeypatch):
    """The model of every agent that names none."""
    with ModelServer() as running:
        monkeypatch.setenv("OPENAI_BASE_URL", running.url)
        monkeypatch.setenv("ROADCREW_MODEL", "openai/test")
        yield running


@pytest.fixture
def roadcrew(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["roadcrew", *map(str, arguments)])
        with mock.patch.dict(os.environ), pytest.raises(SystemExit) as stop:
            main()
        for name, module in list(sys.modules.items()):
            if str(tmp_path) in str(vars(module).get("__file__") or vars(module).get("__path__")):
                del sys.modules[name]
        return Outcome(stop.value.code or 0, *capsys.readouterr())

    return command
