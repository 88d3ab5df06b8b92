"""The server's settings and each user's preferences."""

import datetime as dt
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal

from sqlalchemy import Row, select
from sqlalchemy.dialects import postgresql, sqlite

from roadcrew import settings
from roadcrew.errors import InputError
from roadcrew.models import LLM, Model
from roadcrew.models.presets import Preset, presets, split_model
from roadcrew.settings import environment, first_set
from roadcrew.store import Database
from roadcrew.store.tables.web import web_settings
from roadcrew.web.keys import key_name, save_key, saved_keys
from roadcrew.world.place import City
from roadcrew.world.sources.access.services import configured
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
    def preset(self) -> Preset | None:
        """Of a hosted model."""
        if self.is_embedded or self.is_none:
            return None
        variables = presets()["openai"].url_variables
        is_redirected = "/" not in self.name and first_set(variables, environment())
        return split_model(self.name, has_address=bool(self.base_url or is_redirected))[0]

    @property
    def address(self) -> str:
        return self.preset.address(self.base_url, environment()) if self.preset else ""

    @property
    def saved_key(self) -> str:
        return saved_keys().get(key_name(self.address), "") if self.preset else ""

    @property
    def environment_key(self) -> str:
        """It is not for any address but the provider's, or the one that the environment names."""
        if (preset := self.preset) is None:
            return ""
        variables = environment()
        has_usual = first_set(preset.url_variables, variables) or (preset.needs_key and preset.base_url)
        if has_usual and self.address != preset.address(None, variables):
            return ""
        return first_set(preset.key_variables, variables) or ""

    def open(self, key: str | None = None) -> Model | None:
        """`key` stands in for the saved one."""
        if (preset := self.preset) is None:
            return None if self.is_none else LLM(self.name)
        found = (self.saved_key if key is None else key) or self.environment_key
        # Given no key at all, LLM would take the environment's to any address.
        is_withheld = not found and first_set(preset.key_variables, environment())
        return LLM(self.name, base_url=self.base_url or None, api_key=(lambda: "") if is_withheld else found)


class ServerSettings(Value):
    model: ModelChoice
    offline: bool = False
    tiles: str = ""  # a raster base map's address, with {z}, {x} and {y}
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


def bind_old_keys(database: Database) -> None:
    """The first release saved a key by provider. It is for the address in use, or else the provider's own."""
    old = {name: key for name, key in saved_keys().items() if not name.startswith("KEY_")}
    row = _load(database, SERVER) if old else None
    in_use = [ServerSettings.model_validate(row.body).model] if row else []
    for choice in (*in_use, *(ModelChoice(name=f"{provider}/any") for provider in presets() if old)):
        with suppress(InputError):  # Its address is not known.
            for name in old.keys() & set(choice.preset.key_variables if choice.preset else ()):
                save_key(key_name(choice.address), choice.saved_key or old[name])
                save_key(name, "")
                del old[name]


def vector_tiles(server: ServerSettings) -> str:
    """Where the page's map takes its tiles from. Empty when offline, or if they are turned off."""
    tiles = configured("tiles")
    return tiles.url if tiles.is_on and not server.offline else ""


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
