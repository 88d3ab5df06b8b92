"""`roadcrew doctor`: what is configured, and what answers."""

import os
import time
from contextlib import closing
from typing import TYPE_CHECKING, NamedTuple

import typer

from roadcrew import settings
from roadcrew.cli.options import ModelName, Offline
from roadcrew.cli.runs import print_columns
from roadcrew.errors import RoadcrewError
from roadcrew.settings import environment, first_set

if TYPE_CHECKING:
    from roadcrew.models.presets import Preset

SECONDS = 10
MODEL_SECONDS = 30


class Diagnosis(NamedTuple):
    area: str
    name: str
    status: str
    detail: str


def doctor(model: ModelName = None, offline: Offline = False) -> None:
    """Say what is configured and what answers. Exits with 1 if the chosen model or the store fails."""
    import asyncio

    findings = asyncio.run(_examine(model))
    print_columns([("AREA", "NAME", "STATUS", "DETAIL"), *findings])
    if any(found.status == "failed" and found.area in {"model", "store"} for found in findings):
        raise typer.Exit(1)


async def _examine(model: str | None) -> list[Diagnosis]:
    import asyncio

    from roadcrew.models.blocking import in_thread
    from roadcrew.models.presets import presets

    variables = environment()
    configured = [p for p in presets().values() if first_set([*p.key_variables, *p.url_variables], variables)]
    others = ", ".join(
        f"{p.name} ({[*p.key_variables, *p.url_variables][0]})"
        for p in presets().values()
        if p not in configured
    )
    models, searching, stored = await asyncio.gather(
        asyncio.gather(
            _chosen_model(model or first_set(["ROADCREW_MODEL"], variables) or "local"),
            *map(_provider, configured),
        ),
        in_thread(_search),
        _store_and_sources(),
    )
    return [*models, Diagnosis("provider", "others", "not set", others), searching, *stored]


async def _chosen_model(name: str) -> Diagnosis:
    import asyncio

    from roadcrew.models import LLM, Message, Request

    if name.lower() == "none":
        return Diagnosis("model", name, "off", "trips and lunches are planned by code alone")
    if name.partition("/")[0] == "local":
        return _embedded_model(name)
    started = time.monotonic()
    try:
        async with asyncio.timeout(MODEL_SECONDS):
            request = Request((Message("user", "Say OK."),), max_tokens=16)
            await LLM(name, max_retries=0).complete(request, lambda _: None)
    except (RoadcrewError, TimeoutError) as error:
        return Diagnosis("model", name, "failed", str(error) or f"no answer in {MODEL_SECONDS} s")
    return Diagnosis("model", name, "ok", f"answered in {time.monotonic() - started:.1f} s")


def _embedded_model(name: str) -> Diagnosis:
    """Only looked for: a download of gigabytes is no part of a check-up."""
    from roadcrew.models.embedded import DEFAULT_WEIGHTS
    from roadcrew.models.weights import weights_on_disk

    source = name.partition("/")[2] or DEFAULT_WEIGHTS
    try:
        weights = weights_on_disk(source)
    except (RoadcrewError, ValueError) as error:
        return Diagnosis("model", name, "failed", str(error))
    if weights is None:
        return Diagnosis("model", name, "not yet", f"{source} is downloaded when first used, unless offline")
    return Diagnosis("model", name, "on disk", str(weights))


async def _provider(preset: "Preset") -> Diagnosis:
    """Asks for the list of models, which costs nothing."""
    import httpx2

    from roadcrew.models.connections import borrowed_client
    from roadcrew.models.llm import connect

    try:
        _, _, endpoint = connect(f"{preset.name}/any", None, None)
        key = await endpoint.key()
    except RoadcrewError as error:
        return Diagnosis("provider", preset.name, "failed", str(error))
    path, headers = "/models", {"authorization": f"Bearer {key}"} if key else {}
    if preset.api == "anthropic":
        path, headers = "/v1/models", {"x-api-key": key or "", "anthropic-version": "2023-06-01"}
    try:
        async with borrowed_client() as client:
            code = (await client.get(endpoint.url + path, headers=headers, timeout=SECONDS)).status_code
    except httpx2.HTTPError as error:
        return Diagnosis("provider", preset.name, "failed", f"{endpoint.host}: {type(error).__name__}")
    if code in {401, 403}:
        return Diagnosis(
            "provider", preset.name, "failed", f"{endpoint.host} refuses {endpoint.key_variable}"
        )
    if code != httpx2.codes.OK:
        advice = f"try --model {preset.name}/NAME"
        return Diagnosis(
            "provider", preset.name, "unknown", f"{endpoint.host} lists no models ({code}); {advice}"
        )
    return Diagnosis("provider", preset.name, "ok", f"{endpoint.host} lists its models")


def _search() -> Diagnosis:
    from roadcrew.tools.search import WebSearch

    search, name = WebSearch(timeout=SECONDS), "-"
    try:
        name = search.name
        if settings.is_offline():
            return Diagnosis("search", name, "skipped", "offline")
        count = len(search.search("West Lake"))
    except RoadcrewError as error:
        return Diagnosis("search", name, "failed", str(error))
    return Diagnosis("search", name, "ok" if count else "failed", f"{count} results")


async def _store_and_sources() -> list[Diagnosis]:
    from roadcrew.store import Database
    from roadcrew.world.sources.probe import probe_sources

    try:
        database = Database.open()
    except RoadcrewError as error:
        return [Diagnosis("store", "database", "failed", str(error))]
    with closing(database):
        probes = await probe_sources(database)
    findings = [
        Diagnosis("store", "SQLite" if database.is_sqlite else "PostgreSQL", "ok", f"home: {settings.home()}")
    ]
    findings += [Diagnosis("source", p.name, p.status, f"{p.host}: {p.detail}") for p in probes]
    if not os.environ.get("ROADCREW_CONTACT"):
        advice = "set ROADCREW_CONTACT to your email, or Wikimedia may allow only 10 requests a minute"
        findings.append(Diagnosis("source", "contact", "not set", advice))
    return findings
