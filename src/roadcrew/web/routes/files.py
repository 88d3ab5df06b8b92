"""Downloads and uploads."""

from typing import Annotated, Any, Literal
from urllib.parse import quote

from anyio import to_thread
from fastapi import APIRouter, Query, Request, Response

from roadcrew.trip.plan.store import PlanStore
from roadcrew.web.guides import kept, rendition
from roadcrew.web.jobs.job import Turn
from roadcrew.web.limits import LIMITS
from roadcrew.web.refusals import Refused
from roadcrew.web.routes.bodies import STORABLE, Id, Number, Today
from roadcrew.web.routes.context import PageLanguage, Site, Visitor, WebVisit
from roadcrew.web.uploads import Encoding, Upload, UploadKind, Uploads
from roadcrew.world.sources.files import UPLOAD

Format = Literal["pdf", "html", "md", "ics", "gpx", "json"]
FileName = Annotated[
    str, Query(max_length=300, description="The file's own name, whose ending tells its format")
]
MEDIA_TYPES = {
    "pdf": "application/pdf",
    "html": "text/html",
    "md": "text/markdown",
    "txt": "text/plain",
    "ics": "text/calendar",
    "gpx": "application/gpx+xml",
    "json": "application/json",
}
A_FILE: dict[int | str, dict[str, Any]] = {200: {"content": {kind: {} for kind in MEDIA_TYPES.values()}}}
BYTES = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
FILE_BODY = {"requestBody": {"required": True, "content": BYTES}}

router = APIRouter(prefix="/api/conversations/{id}", tags=["Files"])


@router.get("/versions/{version}/files/{format}", response_class=Response, responses=A_FILE)
async def download(visit: Visitor, id: Id, version: Number, format: Format) -> Response:
    """A version of the trip as a file."""
    content = await rendered(visit.site, visit.plans, id, version, format)
    return attachment(content, f"roadcrew-{id}-v{version}", format)


@router.post("/uploads", status_code=201, max_body_size=LIMITS.upload_bytes, openapi_extra=FILE_BODY)
async def upload(
    visit: Visitor,
    id: Id,
    kind: Literal["places", "notes"],
    name: FileName,
    request: Request,
    encoding: Annotated[Encoding, Query(description="Of a text file that is not in UTF-8")] = "",
) -> Upload:
    """The body is a table of places, or travel notes. It is used whenever this conversation next plans."""
    return await _received(visit, id, kind, name, request, encoding)


@router.post("/marked", status_code=202, max_body_size=LIMITS.upload_bytes, openapi_extra=FILE_BODY)
async def revise_from_file(
    visit: Visitor,
    id: Id,
    name: FileName,
    request: Request,
    comment: Annotated[str, Query(max_length=LIMITS.message_characters, pattern=STORABLE)] = "",
) -> Turn:
    """The body is the guide's PDF with marks on it, or a screenshot. It revises the trip."""
    stored = await _received(visit, id, "marked", name, request)
    said = f"{stored.name}\n{comment}".strip()
    return await visit.start(
        id, lambda dialogue: dialogue.revise(dialogue.version(), said, marked=stored.id, comment=comment)
    )


@router.post("/bookings", status_code=202, max_body_size=LIMITS.upload_bytes, openapi_extra=FILE_BODY)
async def add_booking(
    visit: Visitor, id: Id, request: Request, language: PageLanguage, name: FileName = "", today: Today = None
) -> Turn:
    """The body is a confirmation: text, .eml, .html, .ics or .pdf. The turn's outcome says what was read."""
    stored = await _received(visit, id, "booking", name, request)
    return await visit.start(id, lambda talk: talk.confirm(stored.id, name and stored.name, language, today))


@router.delete("/uploads/{upload}", status_code=204)
def delete_upload(visit: Visitor, id: Id, upload: Id) -> None:
    """A table that a version was planned from stays, since revising reads it again."""
    versions = visit.plans.versions(id) if visit.conversations.head(id).current else []
    if any(
        f"{UPLOAD}{upload}" in visit.plans.load(id, one.version).settings.data for one in reversed(versions)
    ):
        raise Refused(409, "upload_in_use")
    Uploads(visit.database, id).delete(upload)


async def rendered(
    site: Site, store: PlanStore, id: str, version: int, format: str, is_shared: bool = False
) -> bytes:
    found = await to_thread.run_sync(kept, store, id, version, format, is_shared)
    return found or await site.heavy(rendition, store, id, version, format, is_shared)


def attachment(content: bytes, stem: str, format: str) -> Response:
    name = quote(f"{stem}.{format}", safe="")
    headers = {"content-disposition": f"attachment; filename*=UTF-8''{name}"}
    return Response(content, media_type=MEDIA_TYPES[format], headers=headers)


async def _received(
    visit: WebVisit, id: str, kind: UploadKind, name: str, request: Request, encoding: Encoding = ""
) -> Upload:
    await to_thread.run_sync(visit.conversations.head, id)
    content = await request.body()
    return await visit.site.heavy(
        Uploads(visit.database, id).add, visit.user.name, kind, name, content, encoding
    )
