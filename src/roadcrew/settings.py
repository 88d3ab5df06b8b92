"""The environment variables that every part of Roadcrew obeys."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """The folder that holds the database and caches. It may not exist yet."""
    return Path(os.environ.get("ROADCREW_HOME") or user_data_path("roadcrew", appauthor=False)).expanduser()


def is_offline() -> bool:
    """Whether data sources and search engines are to be left alone. Models are not affected."""
    return os.environ.get("ROADCREW_OFFLINE", "").strip().lower() not in {"", "0", "false", "no", "off"}


def temporal() -> str:
    """The HOST:PORT of the fleet's Temporal server. Empty on one machine."""
    return os.environ.get("ROADCREW_TEMPORAL", "").strip()
