import io

import pytest
from pypdf import PdfWriter
from pypdf.annotations import Ellipse
from pypdf.generic import ArrayObject, FloatObject, NameObject, TextStringObject

from roadcrew import ScriptedModel, render
from roadcrew.errors import OpenQuestion
from roadcrew.render.artwork import Artwork
from roadcrew.render.marks.pages import page_image
from roadcrew.render.marks.reading import layout_of
from roadcrew.trip import plan_trip, revise_plan
from roadcrew.trip.revise import Refusal
from tests.support.made_up_town import TODAY, item_named, names, trip_to_town

RED, BLUE = (1, 0, 0), (0, 0, 1)


@pytest.fixture
def plan(tmp_path):
    return trip_to_town(tmp_path)


def circled(plan, *marks):
    """The plan's PDF with an ellipse for each (item, colour, note)."""
    pdf = render.to_pdf(plan, Artwork())
    layout, writer = layout_of(pdf), PdfWriter(clone_from=io.BytesIO(pdf))
    for item, colour, note in marks:
        region = next(r for r in layout.regions if (r.target.id, r.target.part) == (item.id, ""))
        left, top, right, bottom = region.box
        ellipse = Ellipse((left - 5, layout.height - bottom, right + 5, layout.height - top))
        ellipse[NameObject("/C")] = ArrayObject(map(FloatObject, colour))
        ellipse[NameObject("/Contents")] = TextStringObject(note)
        writer.add_annotation(region.page - 1, ellipse)
    writer.write(out := io.BytesIO())
    return out.getvalue()


def sights(plan):
    return [item for _, item in plan.walk("sight")]


def test_a_red_circle_on_a_beijing_guide_swaps_that_stop(shared):
    plan = plan_trip("4月7日从上海去北京玩4天，2个人", [shared / "china/places/beijing.csv"], "none", TODAY)
    old = next(item for item in plan.days[1].items[::-1] if item.kind == "sight")
    name = next(
        name for name in ("北海公园", "雍和宫", "什刹海", "中山公园", "地坛公园") if name not in names(plan)
    )
    new = revise_plan(plan.id, f"红色部分帮我替换成{name}", marked=circled(plan, (old, RED, ""))).plan
    assert item_named(new, name)[1].id == old.id
    assert f"<name>{old.place.name}</name>" not in render.to_gpx(new)
    assert (new.days[0], *new.days[2:]) == (plan.days[0], *plan.days[2:])


def test_each_colour_and_each_note_gets_its_own_change(plan):
    red, blue, noted = sights(plan)[0], sights(plan)[-1], sights(plan)[3]
    marked = circled(plan, (red, RED, ""), (blue, BLUE, ""), (noted, RED, 'change the text to "Mine."'))
    new = revise_plan(plan.id, "lock the blue one", marked=marked).plan
    assert [item.id for item in sights(new) if item.locked] == [blue.id]
    assert [item.id for item in sights(new) if item.why == "Mine."] == [noted.id]
    with pytest.raises(OpenQuestion, match="No mark is green"):
        revise_plan(plan.id, "remove the green one", marked=marked)


def test_an_older_pdf_is_recognised_and_used_only_where_it_is_still_true(plan):
    changed, same = sights(plan)[0], sights(plan)[-1]
    revise_plan(plan.id, "something else", [changed.id])
    with pytest.raises(Refusal, match="shows version 1"):
        revise_plan(plan.id, "remove it", marked=circled(plan, (changed, RED, "")))
    revision = revise_plan(plan.id, "lock it", marked=circled(plan, (same, RED, "")))
    assert "The marks were on version 1" in revision.changes[-1]


def test_the_pdf_of_another_plan_is_refused(plan, tmp_path):
    other = trip_to_town(tmp_path, days=2)
    with pytest.raises(Refusal, match=f"of plan {other.id}"):
        revise_plan(plan.id, "remove it", marked=circled(other, (sights(other)[0], RED, "")))


def test_a_screenshot_goes_to_a_vision_model_and_is_refused_without_one(plan):
    picture, item = page_image(render.to_pdf(plan, Artwork()), 2, scale=0.5), sights(plan)[0]
    with pytest.raises(Refusal, match="needs a vision model"):
        revise_plan(plan.id, "lock it", marked=picture)
    model = ScriptedModel(
        {"item_ids": [item.id, "s999"]}, {"edits": [{"op": "lock", "quote": "lock it", "item": item.id}]}
    )
    new = revise_plan(plan.id, "lock it", marked=picture, model=model).plan
    assert [one.id for one in sights(new) if one.locked] == [item.id]
    assert model.requests[0].messages[-1].images
