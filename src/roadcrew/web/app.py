"""The web app, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from starlette.staticfiles import StaticFiles

from roadcrew.store import Database
from roadcrew.web import failures
from roadcrew.web.configuration import Options, bind_old_keys
from roadcrew.web.guard import Guard
from roadcrew.web.jobs import Lookout, Runner
from roadcrew.web.limits import LIMITS
from roadcrew.web.routes import (
    conversations,
    crews,
    extract,
    files,
    health,
    jobs,
    maps,
    page,
    session,
    settings,
    shares,
    versions,
)
from roadcrew.web.routes.context import Site

ROUTES = (session, conversations, jobs, versions, maps, files, crews, shares, settings, extract, health, page)
REFUSAL: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": failures.Failure, "description": "Refused, with the reason"},
    503: {"model": failures.Failure, "description": "The database cannot be used just now"},
}


def create_app(database: Database, options: Options, runner: Runner) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        bind_old_keys(database)
        async with runner.running():
            yield

    app = FastAPI(
        title="Roadcrew",
        version=version("roadcrew"),
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        docs_url=None,  # FastAPI's own pages load from a CDN.
        redoc_url=None,
        responses=REFUSAL,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.site = Site(database, options, runner, Lookout(database))
    for module in ROUTES:
        app.include_router(module.router, max_body_size=LIMITS.body_bytes)
    app.mount("/static", StaticFiles(directory=page.STATIC))
    for kind in (*failures.EXPECTED, Exception):
        app.add_exception_handler(kind, failures.handle)
    app.add_middleware(Guard, names=options.names, any_address=options.needs_tokens)
    return app
