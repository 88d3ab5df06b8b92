"""The server's settings and each user's preferences, which are stored; and keys, which are kept apart."""

import datetime as dt
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from dotenv import dotenv_values, set_key, unset_key
from sqlalchemy import Row, select
from sqlalchemy.dialects import postgresql, sqlite

from roadcrew import settings
from roadcrew.errors import StoreError
from roadcrew.models import LLM, Model
from roadcrew.models.presets import split_model
from roadcrew.settings import environment, first_set
from roadcrew.store import Database
from roadcrew.store.tables.web import web_settings
from roadcrew.world.place import City
from roadcrew.world.value import Value

SERVER = ""


@dataclass(frozen=True, kw_only=True)
class Options:
    """What `roadcrew serve` was started with."""

    data: tuple[str, ...] = ()
    model: str | None = None
    offline: bool = False
    today: dt.date | None = None
    needs_tokens: bool = False
    names: tuple[str, ...] = ()  # that it answers to, besides its addresses
    started: float = field(default_factory=time.time)


class ModelChoice(Value):
    """A model by name. Its key is looked up by whichever process calls it, so this is safe to store."""

    name: str = "none"
    base_url: str = ""

    @property
    def is_none(self) -> bool:
        return self.name.lower() == "none"

    @property
    def is_embedded(self) -> bool:
        return self.name.partition("/")[0] == "local"

    @property
    def key_variables(self) -> tuple[str, ...]:
        if self.is_embedded or self.is_none:
            return ()
        return tuple(split_model(self.name, has_address=bool(self.base_url))[0].key_variables)

    @property
    def has_key(self) -> bool:
        return bool(first_set(self.key_variables, {**environment(), **saved_keys()}))

    def open(self, key: str = "") -> Model | None:
        if self.is_none:
            return None
        found = key or first_set(self.key_variables, saved_keys())
        return LLM(self.name, base_url=self.base_url or None, api_key=found)


class ServerSettings(Value):
    model: ModelChoice
    offline: bool = False
    tiles: str = ""  # the base map's address, with {z}, {x} and {y}
    tiles_credit: str = ""


class Preferences(Value):
    language: Literal["", "zh", "en"] = ""  # empty follows the browser
    home: City | None = None
    currency: str = ""


def server_settings(database: Database, options: Options) -> ServerSettings:
    """Of --model and the page's choice, the later one holds. --offline always does."""
    row = _load(database, SERVER)
    usual = ModelChoice(name=options.model or first_set(["ROADCREW_MODEL"], environment()) or "local")
    saved = ServerSettings.model_validate(row.body) if row else ServerSettings(model=usual)
    if row and options.model and row.updated < options.started:
        saved = saved.but(model=usual)
    return saved.but(offline=saved.offline or is_held_offline(options))


def is_held_offline(options: Options) -> bool:
    return options.offline or settings.is_offline()


def preferences(database: Database, user: str) -> Preferences:
    row = _load(database, user)
    return Preferences.model_validate(row.body) if row else Preferences()


def save(database: Database, owner: str, value: ServerSettings | Preferences) -> None:
    row = {"body": value.model_dump(mode="json"), "updated": time.time()}
    insert = (sqlite if database.is_sqlite else postgresql).insert(web_settings).values(owner=owner, **row)
    with database.transaction() as connection:
        connection.execute(insert.on_conflict_do_update(index_elements=["owner"], set_=row))


def _load(database: Database, owner: str) -> Row[Any] | None:
    with database.reading() as connection:
        return connection.execute(select(web_settings).where(web_settings.c.owner == owner)).first()


def keys_file() -> Path:
    return settings.home() / "keys.env"


def saved_keys() -> dict[str, str]:
    return {name: key for name, key in dotenv_values(keys_file(), interpolate=False).items() if key}


def save_key(variable: str, key: str) -> None:
    """In a file that only this account can read. An empty key is forgotten."""
    path = keys_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        if key:
            set_key(path, variable, key)
        elif variable in saved_keys():
            unset_key(path, variable)
    except OSError as error:
        raise StoreError(f"Cannot write {path}: {error.strerror}") from error
