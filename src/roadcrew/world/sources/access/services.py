"""The live services, as configured."""

import os
import re
from dataclasses import dataclass
from typing import Literal

from roadcrew.errors import InputError, SourceError
from roadcrew.tables import Phrases, table
from roadcrew.world.sources.access.contact import contact
from roadcrew.world.survey import Credit

Fault = Literal[
    "unreachable", "slow", "busy", "limited", "status", "refused", "unfinished", "garbage", "oversized",
    "bad_key", "quota", "overloaded", "no_contact", "forbidden", "rationed",
]  # fmt: skip

REST_SECONDS = 300
WEB_ADDRESS = re.compile(r"https?://[^\s/?#]+(/[^\s?#]*)?")


@dataclass(frozen=True)
class Service:
    """One row of data/services.yaml, which explains the fields."""

    id: str
    name: str
    url: str
    fresh: float
    keep: float = 24 * 365
    operator: str = ""
    interval: float = 0
    lanes: int = 1
    quota: tuple[int, float] | None = None
    timeout: float = 10
    tries: int = 3
    pause: float = 1
    patience: float = 20
    cooldown: float = 5
    status_page: str = ""
    max_megabytes: float = 6
    credit: Credit | None = None
    is_own: bool = False  # the user's own server, at which plans need not take turns
    contact: str = ""
    wants_contact: bool = False

    @property
    def is_on(self) -> bool:
        return self.url != "off"

    @property
    def lacks_contact(self) -> bool:
        return self.wants_contact and not self.contact


class Unavailable(SourceError):
    """A service failed. It is left alone for `rest` seconds, so that the failure is paid for once."""

    def __init__(
        self, service: Service, fault: Fault, detail: object = "", rest: float = REST_SECONDS
    ) -> None:
        self.service, self.fault, self.rest = service, fault, rest
        self.detail = " ".join(str(detail).split())[:120]
        super().__init__(f"{service.name}: {self.why('en')}")

    def why(self, language: str) -> str:
        return Phrases("roadcrew.world", "gaps", language)(self.fault, detail=self.detail)


class NotAsked(SourceError):
    """Roadcrew is offline or the service is turned off, and the cache does not hold the answer."""


def configured(service_id: str) -> Service:
    row = dict(table("roadcrew.world", "services")[service_id])
    variable = f"ROADCREW_{service_id.upper()}_URL"
    url = (os.environ.get(variable, "").strip() or row["url"]).rstrip("/")
    if url.lower() != "off" and not WEB_ADDRESS.fullmatch(url):
        raise InputError(f'{variable} must be an http or https address with no query, or "off".')
    row["url"] = "off" if url.lower() == "off" else url
    if "credit" in row:
        row["credit"] = Credit(**row["credit"])
    row["contact"] = contact()
    if without := row.pop("quota_without_contact", None):
        row |= {"wants_contact": True, "quota": row["quota"] if row["contact"] else without}
    if "quota" in row:
        row["quota"] = tuple(row["quota"])
    if timeout := os.environ.get("ROADCREW_SOURCE_TIMEOUT", "").strip():
        if not re.fullmatch(r"\d*\.?\d+", timeout) or not 0 < float(timeout) <= 180:
            raise InputError(f"ROADCREW_SOURCE_TIMEOUT must be seconds, up to 180, not {timeout!r}.")
        row |= {"timeout": float(timeout), "status_page": ""}
    return Service(id=service_id, is_own=service_id in _own_services(), **row)


def _own_services() -> list[str]:
    named, public = (
        re.findall(r"\w+", os.environ.get("ROADCREW_OWN_SOURCES", "").lower()),
        table("roadcrew.world", "services"),
    )
    for name in named:
        if name not in public:
            raise InputError(f"ROADCREW_OWN_SOURCES may name {', '.join(public)}, but not {name!r}.")
        variable = f"ROADCREW_{name.upper()}_URL"
        if os.environ.get(variable, "").strip().rstrip("/") in {"", public[name]["url"]}:
            raise InputError(
                f"ROADCREW_OWN_SOURCES names {name}, so {variable} must be your own server's address."
            )
    return named
