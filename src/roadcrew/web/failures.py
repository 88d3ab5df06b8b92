"""Every failure is answered as {"error": what happened}."""

import logging
from collections.abc import Mapping
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse

from roadcrew.errors import ConflictError, InputError, NotFoundError, RoadcrewError, StoreError
from roadcrew.web.limits import LIMITS
from roadcrew.web.refusals import Refused
from roadcrew.world.value import Language

EXPECTED = (RoadcrewError, HTTPException, RequestValidationError)
STATUSES = ((NotFoundError, 404), (InputError, 400), (ConflictError, 409))

log = logging.getLogger(__name__)


class Failure(BaseModel):
    error: str


def language_of(request: Request) -> Language:
    return "zh" if request.headers.get("accept-language", "").lower().startswith("zh") else "en"


def too_large() -> Refused:
    return Refused(413, "too_large", upload=LIMITS.upload_bytes // 10**6, body=LIMITS.body_bytes // 10**6)


def respond(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, StoreError):
        log.error("%s", error)  # It says where the database is, which is for the owner alone.
        error = Refused(503, "store_down")
    elif not isinstance(error, EXPECTED):
        error = Refused(500, "crashed")  # The server logs it.
    elif isinstance(error, RequestValidationError) and _is_not_json(error.errors()[0]):
        error = Refused(400, "not_json")
    match error:
        case Refused():
            challenge = {"www-authenticate": "Bearer"} if error.status == 401 else None
            return JSONResponse({"error": error.worded(language_of(request))}, error.status, challenge)
        case HTTPException():
            return JSONResponse({"error": error.detail}, error.status_code, error.headers)
        case RequestValidationError():
            first = error.errors()[0]  # What was sent is not repeated: it may be a key.
            where = ".".join(map(str, first["loc"][1:] or first["loc"]))
            return JSONResponse({"error": _encodable(f"{where[:100]}: {first['msg'][:300]}")}, 400)
    status = next((status for kind, status in STATUSES if isinstance(error, kind)), 424)
    return JSONResponse({"error": _encodable(str(error))}, status)


async def handle(request: Request, error: Exception) -> JSONResponse:
    return respond(request, error)


def _is_not_json(fault: Mapping[str, Any]) -> bool:
    is_of_whole_body = tuple(fault["loc"]) == ("body",) and fault["type"] != "value_error"
    return bool(is_of_whole_body or fault["type"] == "json_invalid")


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
