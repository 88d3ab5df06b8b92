"""The one view of a plan that every format is laid out from."""

from collections.abc import Container

from roadcrew.render.artwork import Artwork
from roadcrew.render.view import sections
from roadcrew.render.view.days import day_view, picture
from roadcrew.render.view.parts import Figure, GuideView, Picture
from roadcrew.render.view.words import ViewWords, one_line
from roadcrew.trip.plan import Plan
from roadcrew.trip.plan.budget import against_budget
from roadcrew.world.money import Money

__all__ = ["GuideView", "view_of"]

LABELS = ("kicker", "glance", "continued", "legend", "sourced", "estimated", "total", "chosen", "no_weather")


def view_of(plan: Plan, artwork: Artwork | None = None) -> GuideView:
    """A photo appears only if `artwork` holds it."""
    words = ViewWords(plan)
    photos = artwork.usable_photos if artwork else {}
    cities = {one_line(day.city.name): day.city for day in plan.days}
    length = words.count("days", len(plan.days))
    regions = [one_line(city.region) for city in cities.values() if city.region not in ("", *cities)]
    labels = {key: words(key) for key in LABELS}
    return GuideView(
        id=plan.id,
        version=plan.version,
        language=words.language,
        tone=plan.tone,
        title=one_line(plan.title)
        or words("title", cities=words.series(cities), days=len(plan.days), length=length),
        where=" · ".join([*cities, *regions]) if len(cities) == 1 else " → ".join(cities),
        dates=words.dates(plan.days[0].date, plan.days[-1].date),
        summary=one_line(plan.summary),
        photo=_cover_photo(plan, photos, words),
        figures=_figures(plan, length, words),
        verdict=sections.verdict_view(plan, words),
        alerts=sections.alerts(plan, words),
        choice=sections.choice_view(plan.choice, words) if plan.choice else None,
        days=tuple(day_view(plan, index, photos, words) for index in range(len(plan.days))),
        guides=tuple(sections.guide_sections(plan, photos, words)),
        budget=sections.budget_view(plan, words),
        sections=sections.closing_sections(plan, words, artwork),
        labels=labels | {"version": words("version", id=plan.id, version=plan.version)},
    )


def _cover_photo(plan: Plan, photos: Container[str], words: ViewWords) -> Picture | None:
    """The photo of the most famous sight that has one."""
    sights = sorted(
        (item.place for _, item in plan.walk("sight") if item.place), key=lambda place: -place.fame
    )
    return next(filter(None, (picture(place.photo, photos, words) for place in sights)), None)


def _figures(plan: Plan, length: str, words: ViewWords) -> tuple[Figure, ...]:
    request = plan.request
    groups = {"children": request.children, "seniors": request.seniors}
    who = words.series(words.count(key, n) for key, n in groups.items() if n)
    if request.budget and (counted := against_budget(request, plan.days, plan.rates)) != plan.total:
        spent = words.money(Money.of(round(counted.amount), counted.currency), estimate=True)
        money_note = words("part_of_budget", spent=spent, money=words.money(request.budget))
    elif request.budget:
        money_note = words("of_budget", money=words.money(request.budget))
    elif plan.paid:
        money_note = (
            words("paid_part", money=words.money(plan.paid)) if plan.paid.amount else words("paid_apart")
        )
    elif request.people > 1:
        each = Money.of(round(plan.total.amount / request.people), plan.total.currency)
        money_note = words("a_head", money=words.money(each, estimate=True))
    else:
        money_note = ""
    origin = words("from", city=request.origin.name) if request.origin else ""
    party = words.count("people", request.people)
    sights = words("stops", n=len(list(plan.walk("sight"))))
    return (
        Figure(label=words("length"), value=length, note=origin),
        Figure(label=words("party"), value=party, note=words("including", who=who) if who else ""),
        Figure(label=words("sights"), value=sights, note=words(f"pace_{request.pace}")),
        Figure(label=words("total"), value=sections.total_text(plan, words, roughly=True), note=money_note),
    )
