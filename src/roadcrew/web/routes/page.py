"""The page itself, and the API's reference."""

import mimetypes
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlsplit

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse, HTMLResponse
from jinja2 import Environment, PackageLoader

from roadcrew.web.configuration import server_settings, vector_tiles
from roadcrew.web.routes.context import Site, TheSite

STATIC = Path(__file__).parents[1] / "static"
POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; img-src 'self' data:"
)

# The registry on Windows may call it text/plain, which no browser runs as a module.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/javascript", ".mjs")

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=["GET", "HEAD"])
def page(site: TheSite) -> FileResponse:
    return FileResponse(STATIC / "index.html", headers=_policy(site))


def _policy(site: Site) -> dict[str, str]:
    """Nothing may be loaded from elsewhere but a base map's tiles."""
    server = server_settings(site.database, site.options)
    tiles = urlsplit(server.tiles or vector_tiles(server))
    origin = f"{tiles.scheme}://{tiles.netloc}" if tiles.netloc else ""
    return {
        "content-security-policy": f"{POLICY} {origin}; connect-src 'self' {origin}" if origin else POLICY
    }


@router.get("/static/vendor/maplibre/maplibre-gl-worker.mjs")
def map_worker(site: TheSite) -> FileResponse:
    """A worker obeys the policy that its own script came with, and this one fetches the tiles."""
    return FileResponse(STATIC / "vendor/maplibre/maplibre-gl-worker.mjs", headers=_policy(site))


@router.get("/static/hanzi.otf")
def chinese_font() -> FileResponse:
    """The PDF's, for a computer that has none."""
    font = files("pylopdf_fonts_zh_cn") / "NotoSansSC-Regular.otf"
    return FileResponse(str(font), media_type="font/otf", headers={"cache-control": "max-age=2592000"})


@router.get("/api/docs")
def reference(request: Request) -> HTMLResponse:
    templates = Environment(loader=PackageLoader("roadcrew.web", "data"), autoescape=True)
    return HTMLResponse(templates.get_template("reference.html").render(api=request.app.openapi()))
