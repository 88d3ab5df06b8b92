"""The server's own settings. A key goes in, and never comes out."""

import asyncio
import re
import time
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field, StringConstraints

from roadcrew import settings
from roadcrew.crew.redaction import Redactor
from roadcrew.errors import InputError, RoadcrewError
from roadcrew.models import Message, Request
from roadcrew.models.presets import presets
from roadcrew.web import configuration
from roadcrew.web.configuration import ModelChoice, ServerSettings
from roadcrew.web.routes.bodies import Body, Name
from roadcrew.web.routes.context import Owner
from roadcrew.world.value import Value

TEST_SECONDS = 30
HOST = r"[A-Za-z0-9.-]+(:[0-9]{1,5})?"
Address = Annotated[str, Field(max_length=500, pattern=rf"^(https?://{HOST}(/[^\s?#]*)?)?$")]
Tiles = Annotated[str, Field(max_length=500, pattern=rf"^(https?://{HOST}/\S*)?$")]
Key = Annotated[str, StringConstraints(strip_whitespace=True, max_length=4000, pattern=r"^[!-&(-\[\]-~]*$")]
# A path after "local/" would name a file on the server, so that is left to --model.
HUB_ID = r"local(/[A-Za-z0-9][\w.-]*/[A-Za-z0-9][\w.-]*(/[A-Za-z0-9][\w.-]*\.gguf)?)?"

router = APIRouter(prefix="/api/settings", tags=["Settings"])


class ModelForm(Body):
    model: Annotated[Name, Field(min_length=1, description="PROVIDER/NAME, local, local/HUB_ID or none")]
    base_url: Address = ""
    key: Key | None = Field(None, description="Null keeps the saved key, and an empty one forgets it")


class SettingsForm(ModelForm):
    offline: bool = False
    tiles: Tiles = ""
    tiles_credit: Name = ""


class SettingsView(Value):
    model: str
    base_url: str
    has_key: bool
    offline: bool
    is_held_offline: bool  # by the way that the server was started
    tiles: str
    tiles_credit: str
    data: tuple[str, ...]  # the names of its --data
    providers: tuple[str, ...]


class Trial(Value):
    name: str
    status: str  # ok, failed or skipped
    detail: str


@router.get("")
def read_settings(visit: Owner) -> SettingsView:
    """Says whether there is a key, but not what it is."""
    now = configuration.server_settings(visit.database, visit.site.options)
    try:
        has_key = now.model.has_key
    except InputError:  # A wrong ROADCREW_MODEL must not lock the owner out of mending it.
        has_key = False
    return SettingsView(
        model=now.model.name,
        base_url=now.model.base_url,
        has_key=has_key,
        offline=now.offline,
        is_held_offline=configuration.is_held_offline(visit.site.options),
        tiles=now.tiles,
        tiles_credit=now.tiles_credit,
        data=tuple(Path(path).name for path in visit.site.options.data),
        providers=tuple(presets()),
    )


@router.put("")
def set_settings(visit: Owner, sent: SettingsForm) -> SettingsView:
    """The key is kept in keys.env under ROADCREW_HOME, and not in the database."""
    if sent.tiles and not all(f"{{{axis}}}" in sent.tiles for axis in "zxy"):
        raise InputError("A base map's address needs {z}, {x} and {y} in it.")
    choice = _choice(visit, sent)
    if (variables := choice.key_variables) and sent.key is not None:
        if sent.key and settings.temporal():
            raise InputError(
                f"No worker would see a key saved here. Set {variables[0]} on each worker instead."
            )
        configuration.save_key(variables[0], sent.key)
    offline = sent.offline and not configuration.is_held_offline(visit.site.options)
    chosen = ServerSettings(model=choice, offline=offline, tiles=sent.tiles, tiles_credit=sent.tiles_credit)
    configuration.save(visit.database, configuration.SERVER, chosen)
    return read_settings(visit)


@router.post("/test-model")
async def test_model(visit: Owner, sent: ModelForm) -> Trial:
    """Asks the model for a word, saving nothing. An embedded one is downloaded first, if need be."""
    choice = await asyncio.to_thread(_choice, visit, sent)
    redactor = Redactor()
    redactor.learn([sent.key or "", *configuration.saved_keys().values()])
    try:
        if (model := await asyncio.to_thread(choice.open, sent.key or "")) is None:
            return Trial(name=choice.name, status="skipped", detail="")
        started = time.monotonic()
        if choice.is_embedded:  # Only fetched: loading it here would hold a second copy in memory.
            await asyncio.to_thread(_fetch_weights, model.name)
        else:
            async with asyncio.timeout(TEST_SECONDS):
                await model.complete(Request((Message("user", "Say OK."),), max_tokens=16), lambda _: None)
    except TimeoutError:
        return Trial(name=choice.name, status="failed", detail=f"No answer in {TEST_SECONDS} s.")
    except RoadcrewError as error:
        return Trial(name=choice.name, status="failed", detail=redactor.clean(str(error)))
    return Trial(name=choice.name, status="ok", detail=f"{time.monotonic() - started:.1f} s")


@router.post("/test-sources")
async def test_sources(visit: Owner) -> list[Trial]:
    """Asks each live source one small question."""
    from roadcrew.world.sources.probe import probe_sources

    now = await asyncio.to_thread(configuration.server_settings, visit.database, visit.site.options)
    probes = await probe_sources(visit.database, offline=now.offline)
    return [Trial(name=probe.name, status=probe.status, detail=probe.detail) for probe in probes]


def _choice(visit: Owner, sent: ModelForm) -> ModelChoice:
    choice = ModelChoice(name=sent.model, base_url=sent.base_url)
    is_new = choice.name != configuration.server_settings(visit.database, visit.site.options).model.name
    if is_new and choice.is_embedded and not _is_on_hub(choice.name):
        raise InputError("Name an embedded model by its hub id. A path may be given only with --model.")
    return choice


def _is_on_hub(name: str) -> bool:
    return bool(re.fullmatch(HUB_ID, name)) and (
        name == "local" or not Path(name.removeprefix("local/")).exists()
    )


def _fetch_weights(name: str) -> None:
    from roadcrew.models.embedded import DEFAULT_WEIGHTS
    from roadcrew.models.weights import find_weights

    find_weights(name.partition("/")[2] or DEFAULT_WEIGHTS)
