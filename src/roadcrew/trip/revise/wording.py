"""The edits that change words and photos. Places, times and prices stay as they are."""

import datetime as dt
import re
from urllib.parse import urlsplit

from roadcrew.trip.brief.edits import Rephoto, Retone, Rewrite
from roadcrew.trip.plan import Plan
from roadcrew.trip.present import concierge
from roadcrew.trip.present.prose import with_prose
from roadcrew.trip.research.expert.pictures import photos_of
from roadcrew.trip.revise.working import WorkingPlan
from roadcrew.world.place import Photo


async def retone(work: WorkingPlan, edit: Retone) -> None:
    """Text that the user typed stays."""
    plan = work.plan
    built = with_prose(plan.but(title="", summary="", days=tuple(day.but(title="") for day in plan.days)))
    days = tuple(
        day.but(
            summary="",
            title="" if day.title == twin.title else day.title,
            items=tuple(item if item.edited else item.but(why="") for item in day.items),
        )
        for day, twin in zip(plan.days, built.days, strict=True)
    )
    title, summary = (
        ("" if plan.title == built.title else plan.title),
        ("" if plan.summary == built.summary else plan.summary),
    )
    work.plan = with_prose(plan.but(tone=edit.tone, days=days, title=title, summary=summary))
    await _write(work, None, "")


async def rewrite(work: WorkingPlan, edit: Rewrite) -> None:
    if edit.text.strip():
        return _take_text(work, edit.target, edit.part, edit.text.strip())
    if work.model is None or edit.part == "title" or edit.target.startswith("passage:"):
        raise work.refusal("needs_a_writer" if work.model is None else "give_the_text")
    if edit.target and not _is_date(edit.target):
        work.put_item(work.find(edit.target)[1].but(edited=False))
    before = work.plan.days
    await _write(work, [edit.target] if edit.target else None, edit.instruction)
    if work.plan.days == before:
        raise work.refusal("nothing_true_written")


async def rephoto(work: WorkingPlan, edit: Rephoto) -> None:
    day, item = work.find(edit.item)
    if item.place is None:
        raise work.refusal("no_photo_here")
    photo: Photo | None = None
    if edit.url:
        if not re.fullmatch(r"https?://[^\s/\[\]]+/\S*", edit.url):
            raise work.refusal("bad_photo_url")
        photo = Photo(url=edit.url, credit=urlsplit(edit.url).hostname or "", page=edit.url)
    elif not edit.remove:
        found = [place.photo for place in await work.atlas.illustrate([item.place.but(photo=None)])]
        if not work.atlas.offline:
            found += await photos_of(work.words.short_name(item.place), day.city, work.words)
        photo = next((one for one in found if one and one != item.place.photo), None)
        if photo is None:
            raise work.refusal("no_other_photo", name=work.name_of(item))
    work.put_item(item.but(place=item.place.but(photo=photo)))


async def _write(work: WorkingPlan, only: list[str] | None, instruction: str) -> None:
    own = [item for _, item in work.plan.walk() if item.edited]
    work.plan = await concierge.write(work.plan, work.model, only=only, instruction=instruction)
    for item in own:
        work.put_item(item)


def _take_text(work: WorkingPlan, target: str, part: str, text: str) -> None:
    plan, field = work.plan, {"title" if part == "title" else "summary": text}
    if not target:
        work.plan = plan.but(**field)
    elif _is_date(target):
        days = tuple(day.but(**field) if day.date.isoformat() == target else day for day in plan.days)
        work.plan = plan.but(days=days)
    elif target.startswith("passage:"):
        work.plan = _with_passage(plan, target.removeprefix("passage:"), text)
    else:
        work.put_item(work.find(target)[1].but(why=text, edited=True))


def _with_passage(plan: Plan, number: str, text: str) -> Plan:
    guides = (
        guide.but(
            passages=tuple(
                passage.but(text=text, source="user", url="") if number == f"{g}.{p}" else passage
                for p, passage in enumerate(guide.passages)
            )
        )
        for g, guide in enumerate(plan.guides)
    )
    return plan.but(guides=tuple(guides))


def _is_date(target: str) -> bool:
    try:
        dt.date.fromisoformat(target)
    except ValueError:
        return False
    return True
