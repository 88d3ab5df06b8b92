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
from roadcrew.web.keys import key_name, save_key, saved_keys
from roadcrew.web.refusals import Refused, worded
from roadcrew.web.routes.bodies import Body, Name
from roadcrew.web.routes.context import Owner, PageLanguage
from roadcrew.web.routes.session import Preferred, checked_preferences
from roadcrew.world.sources.access.contact import contact, save_contact
from roadcrew.world.value import Value

TEST_SECONDS = 30
TEST_TOKENS = 1000  # room for a model that thinks first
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
    key: Key | None = Field(None, description="For this address. Null keeps it, and an empty one forgets it")


class SettingsForm(ModelForm):
    offline: bool = False
    tiles: Tiles = ""
    tiles_credit: Name = ""
    contact: Name | None = Field(None, description="For Wikimedia. Null keeps it")
    preferences: Preferred | None = Field(None, description="The owner's own: all is saved, or nothing")


class ContactForm(Body):
    contact: Annotated[Name, Field(description="An email or a website. An empty one declines to give any")]


class SettingsView(Value):
    model: str
    base_url: str
    has_key: bool
    offline: bool
    is_held_offline: bool  # by the way that the server was started
    tiles: str
    tiles_credit: str
    contact: str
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
        has_key = bool(now.model.saved_key or now.model.environment_key)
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
        contact=contact(),
        data=tuple(Path(path).name for path in visit.site.options.data),
        providers=tuple(presets()),
    )


@router.put("")
def set_settings(visit: Owner, sent: SettingsForm) -> SettingsView:
    """The key is kept in keys.env under ROADCREW_HOME, and not in the database."""
    if sent.tiles and not all(f"{{{axis}}}" in sent.tiles for axis in "zxy"):
        raise Refused(400, "bad_tiles")
    choice = _choice(visit, sent)
    liked = checked_preferences(visit, sent.preferences) if sent.preferences else None
    if choice.preset and sent.key and settings.temporal():
        raise Refused(400, "key_for_workers")
    if sent.contact not in (None, contact()):
        _save_contact(sent.contact or "")  # The last step that may refuse.
    if choice.preset and sent.key is not None:
        save_key(key_name(choice.address), sent.key)
    offline = sent.offline and not configuration.is_held_offline(visit.site.options)
    chosen = ServerSettings(model=choice, offline=offline, tiles=sent.tiles, tiles_credit=sent.tiles_credit)
    configuration.save(visit.database, configuration.SERVER, chosen)
    if liked:
        configuration.save(visit.database, visit.user.name, liked)
    return read_settings(visit)


@router.put("/contact")
def set_contact(visit: Owner, sent: ContactForm) -> SettingsView:
    """The data sources are sent it with each request. It is kept in contact.txt under ROADCREW_HOME."""
    _save_contact(sent.contact)
    return read_settings(visit)


@router.post("/test-model")
async def test_model(visit: Owner, sent: ModelForm, language: PageLanguage) -> Trial:
    """Asks the model for a word, saving nothing. An embedded one is downloaded first, if need be."""
    choice = await asyncio.to_thread(_choice, visit, sent)
    if choice.is_none:
        return Trial(name=choice.name, status="skipped", detail="")
    redactor = Redactor()
    redactor.learn([sent.key or "", *saved_keys().values()])
    started = time.monotonic()
    try:
        await _try(choice, sent.key)
    except RoadcrewError as error:
        return Trial(name=choice.name, status="failed", detail=redactor.clean(worded(error, language)))
    return Trial(name=choice.name, status="ok", detail=f"{time.monotonic() - started:.1f} s")


@router.post("/test-sources")
async def test_sources(visit: Owner) -> list[Trial]:
    """Asks each live source one small question."""
    from roadcrew.world.sources.probe import probe_sources

    now = await asyncio.to_thread(configuration.server_settings, visit.database, visit.site.options)
    probes = await probe_sources(visit.database, offline=now.offline)
    return [Trial(name=probe.name, status=probe.status, detail=probe.detail) for probe in probes]


def _save_contact(text: str) -> None:
    if settings.temporal() or settings.setting("ROADCREW_CONTACT"):
        raise Refused(400, "contact_is_fixed")
    try:
        save_contact(text)
    except InputError:
        raise Refused(400, "bad_contact") from None


async def _try(choice: ModelChoice, key: str | None) -> None:
    model = await asyncio.to_thread(choice.open, key)
    if model is None or choice.is_embedded:  # Only fetched: loading it would hold a second copy in memory.
        await asyncio.to_thread(_fetch_weights, choice.name)
        return
    request = Request((Message("user", "Say OK."),), max_tokens=TEST_TOKENS)
    try:
        async with asyncio.timeout(TEST_SECONDS):
            reply = await model.complete(request, lambda _: None)
    except TimeoutError:
        raise Refused(424, "no_reply", seconds=TEST_SECONDS) from None
    if not reply.text.strip():
        raise Refused(424, "empty_reply")


def _choice(visit: Owner, sent: ModelForm) -> ModelChoice:
    choice = ModelChoice(name=sent.model, base_url=sent.base_url)
    is_new = choice.name != configuration.server_settings(visit.database, visit.site.options).model.name
    if is_new and choice.is_embedded and not _is_on_hub(choice.name):
        raise Refused(400, "not_a_hub_id")
    return choice


def _is_on_hub(name: str) -> bool:
    return bool(re.fullmatch(HUB_ID, name)) and (
        name == "local" or not Path(name.removeprefix("local/")).exists()
    )


def _fetch_weights(name: str) -> None:
    from roadcrew.models.embedded import DEFAULT_WEIGHTS
    from roadcrew.models.weights import find_weights

    find_weights(name.partition("/")[2] or DEFAULT_WEIGHTS)
