"""The environment and `.env`, and the variables that every part of Roadcrew obeys."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from roadcrew.errors import InputError


def environment() -> Mapping[str, str]:
    """The environment, over the `.env` file of the current folder."""
    path = Path(".env")
    if not path.is_file():
        return os.environ
    from dotenv import dotenv_values

    try:
        saved = dotenv_values(path, encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path.resolve()} is not UTF-8 text. Save it again as UTF-8.") from error
    except OSError as error:
        raise InputError(f"Cannot read {path.resolve()}: {error.strerror}") from error
    return {name: value for name, value in (*saved.items(), *os.environ.items()) if value}


def first_set(names: Sequence[str], variables: Mapping[str, str]) -> str | None:
    return next((value for name in names if (value := variables.get(name, "").strip())), None)


def setting(name: str, default: str = "") -> str:
    """One variable, from the environment or `.env`."""
    return first_set([name], environment()) or default


def home() -> Path:
    """The folder that holds the database and caches. It may not exist yet."""
    from platformdirs import user_data_path

    return Path(os.environ.get("ROADCREW_HOME") or user_data_path("roadcrew", appauthor=False)).expanduser()


def is_offline() -> bool:
    """Whether data sources, search engines and the model hub are to be left alone."""
    return os.environ.get("ROADCREW_OFFLINE", "").strip().lower() not in {"", "0", "false", "no", "off"}


def notes() -> str:
    """ROADCREW_NOTES: "off" for no notes, "written" for only those that the user's own model writes."""
    return os.environ.get("ROADCREW_NOTES", "").strip().lower()


def temporal() -> str:
    """The HOST:PORT of the fleet's Temporal server. Empty on one machine."""
    return os.environ.get("ROADCREW_TEMPORAL", "").strip()
