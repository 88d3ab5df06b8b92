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
from roadcrew.web.refusals import Refused, field_refusal, worded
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
    elif isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        error = (
            Refused(400, "not_json") if _is_not_json(fault) else field_refusal(fault, language_of(request))
        )
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code, error.headers)
    usual = next((status for kind, status in STATUSES if isinstance(error, kind)), 424)
    status = error.status if isinstance(error, Refused) else usual
    challenge = {"www-authenticate": "Bearer"} if status == 401 else None
    return JSONResponse({"error": _encodable(worded(error, language_of(request)))}, status, challenge)


async def handle(request: Request, error: Exception) -> JSONResponse:
    return respond(request, error)


def _is_not_json(fault: Mapping[str, Any]) -> bool:
    is_of_whole_body = tuple(fault["loc"]) == ("body",) and fault["type"] not in ("unstorable", "too_deep")
    return bool(is_of_whole_body or fault["type"] == "json_invalid")


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
