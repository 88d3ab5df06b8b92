"""Who is asking, and what they prefer."""

from typing import Literal

from fastapi import APIRouter, Request, Response

from roadcrew import settings
from roadcrew.web import configuration
from roadcrew.web.accounts import User, user_of
from roadcrew.web.limits import LIMITS, ServerLimits
from roadcrew.web.refusals import Refused
from roadcrew.web.routes.bodies import Body, Name
from roadcrew.web.routes.context import COOKIE, TheSite, Visitor, WebVisit
from roadcrew.world.categories import all_categories
from roadcrew.world.cities import city_label, find_city
from roadcrew.world.exchange import is_known
from roadcrew.world.sources.access.contact import was_asked
from roadcrew.world.value import Value

COOKIE_SECONDS = 90 * 24 * 3600

router = APIRouter(prefix="/api", tags=["Session"])


class Preferred(Body):
    language: Literal["", "zh", "en"] = ""
    home: Name = ""
    currency: Name = ""


class Session(Value):
    user: User
    needs_tokens: bool
    preferences: Preferred
    home_label: str  # with its province and country, so that a namesake is noticed
    model: str
    offline: bool
    tiles: str
    tiles_credit: str
    vector_tiles: str  # for the map, unless `tiles` names a raster one
    asks_contact: bool  # Wikimedia wants one, and the owner has neither given one nor declined
    limits: ServerLimits
    interests: dict[str, dict[str, str]]  # each category's label, by language


class SignIn(Body):
    token: Name


@router.get("/session")
def read_session(visit: Visitor) -> Session:
    """The user, their preferences and the server's limits."""
    server = configuration.server_settings(visit.database, visit.site.options)
    liked = configuration.preferences(visit.database, visit.user.name)
    return Session(
        user=visit.user,
        needs_tokens=visit.site.options.needs_tokens,
        preferences=Preferred(
            language=liked.language, home=liked.home.name if liked.home else "", currency=liked.currency
        ),
        home_label=city_label(liked.home, liked.language or "en") if liked.home else "",
        model=server.model.name,
        offline=server.offline,
        tiles=server.tiles,
        tiles_credit=server.tiles_credit,
        vector_tiles=configuration.vector_tiles(server),
        asks_contact=visit.user.is_owner and not (server.offline or settings.temporal() or was_asked()),
        limits=LIMITS,
        interests={id: one.labels for id, one in all_categories().items() if one.kind == "sight"},
    )


@router.post("/session", status_code=204)
def sign_in(site: TheSite, sent: SignIn, request: Request, response: Response) -> None:
    """Puts a token in a cookie that scripts cannot read. Programs send it as a bearer token."""
    if user_of(site.database, sent.token) is None:
        raise Refused(401, "no_token")
    is_secure = request.headers.get("origin", str(request.url)).startswith("https:")
    response.set_cookie(
        COOKIE, sent.token, COOKIE_SECONDS, httponly=True, samesite="strict", secure=is_secure
    )


@router.delete("/session", status_code=204)
def sign_out(response: Response) -> None:
    """Forgets the cookie."""
    response.delete_cookie(COOKIE)


@router.put("/preferences")
def set_preferences(visit: Visitor, sent: Preferred) -> Session:
    """The home city and the currency stand in where a request names none."""
    configuration.save(visit.database, visit.user.name, checked_preferences(visit, sent))
    return read_session(visit)


def checked_preferences(visit: WebVisit, sent: Preferred) -> configuration.Preferences:
    currency = sent.currency.upper()
    if currency and not is_known(currency):
        raise Refused(400, "bad_currency", currency=currency)
    home = configuration.preferences(visit.database, visit.user.name).home
    if not (home and home.name == sent.home):
        home = find_city(sent.home, "en" if sent.home.isascii() else "zh") if sent.home else None
    return configuration.Preferences(language=sent.language, home=home, currency=currency)
