from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageDraw
from pypdf import PdfWriter, Transformation
from pypdf.generic import ArrayObject, DecodedStreamObject, DictionaryObject, NameObject

from benchmarks.marks import trial
from benchmarks.marks_pen import Stroke, annotate, annotation, numbers, saved
from roadcrew import render
from roadcrew.errors import InputError, NotFoundError
from roadcrew.render.marks.colours import colour_name, colours_named
from roadcrew.render.marks.geometry import Mark, resolve
from roadcrew.render.marks.layout import Target
from roadcrew.render.marks.outline import corners
from roadcrew.render.marks.pages import marked_images, page_image
from roadcrew.render.marks.reading import layout_of, read_marked
from roadcrew.render.marks.remarks import item_list
from tests.support.sample_plan import sample_plan


def region(layout, kind, id, part=""):
    return [one for one in layout.regions if one.target == Target(kind=kind, id=id, part=part)][-1]


def middle(one):
    return (one.box[0] + one.box[2]) / 2, (one.box[1] + one.box[3]) / 2


def box_round(*regions, by=3):
    (left, top, *_), (*_, right, bottom) = regions[0].box, regions[-1].box
    return Mark(shape="box", page=regions[0].page, points=((left - by, top - by), (right + by, bottom + by)))


def stroke(subtype, one, **more):
    return Stroke(subtype, one.page, corners(one.box), **more)


def caught_in(content, layout):
    return [resolve(mark, layout).item_ids for mark in read_marked(content).marks]


@pytest.fixture
def stops(plan, layout):
    return [region(layout, "item", item.id) for item in plan.days[1].items if item.place]


def test_every_item_is_recorded_in_order_where_its_words_are(plan, pdf, layout):
    rows = [one for one in layout.regions if one.target.kind == "item" and not one.target.part]
    assert [one.target.id for one in rows] == [item.id for _, item in plan.walk()]
    document = pdfium.PdfDocument(pdf)
    for one, (_, item) in zip(rows, plan.walk(), strict=True):
        left, top, right, bottom = one.box
        text = (
            document[one.page - 1]
            .get_textpage()
            .get_text_bounded(left, layout.height - bottom, right, layout.height - top)
        )
        assert text.startswith(item.start)
    assert layout.pages == len(document)
    document.close()


def test_a_click_or_a_box_means_the_smallest_part_under_it(plan, layout):
    sight = next(plan.walk("sight"))[1].id
    transfer = next(plan.walk("transfer"))[1].id
    parts = [("item", sight, "photo"), ("item", sight, "why"), ("item", sight, "pin"), ("item", transfer, "")]
    parts += [
        ("day", "2027-03-01", "summary"),
        ("passage", "0.1", ""),
        ("section", "budget", ""),
        ("plan", "", "summary"),
    ]
    for one in (region(layout, *part) for part in parts):
        assert resolve(Mark(shape="click", page=one.page, points=(middle(one),)), layout).regions == (one,)
        assert resolve(box_round(one), layout).regions == (one,)


def test_a_mark_on_the_name_means_the_whole_stop(layout, stops):
    name = region(layout, "item", stops[0].target.id, "name")
    assert resolve(box_round(name), layout).targets == (stops[0].target,)
    assert resolve(Mark(shape="click", page=name.page, points=(middle(name),)), layout).targets == (
        stops[0].target,
    )


def test_a_mark_round_three_stops_takes_them_and_not_the_transfers(layout, stops):
    assert resolve(box_round(*stops[:3]), layout).regions == tuple(stops[:3])


def test_a_mark_round_the_map_means_the_map_and_not_its_pins(layout):
    drawn = region(layout, "day", "2027-03-01", "map")
    assert resolve(box_round(drawn), layout).regions == (drawn,)


def test_blank_paper_catches_nothing(layout):
    assert (
        resolve(Mark(shape="box", page=layout.pages, points=((100, 800), (300, 835))), layout).targets == ()
    )
    assert resolve(Mark(shape="click", page=99, points=((100, 100),)), layout).targets == ()


def test_one_mark_may_run_over_a_page_break():
    layout = layout_of(render.to_pdf(sample_plan("en", days=1, stops=14)))
    rows = [r for r in layout.regions if r.target.kind == "item" and not r.target.part and not r.minor]
    first = next(row for row in rows if row.page > rows[0].page)
    last = rows[rows.index(first) - 1]
    mark = Mark(shape="box", page=last.page, points=(last.box[:2], (500, layout.height + first.box[3])))
    assert resolve(mark, layout).regions == (last, first)


def test_generated_marks_find_their_stops(plan, artwork):
    results = [caught == case.meant for case, caught in trial(plan, artwork, 100, seed=77)]
    assert sum(results) >= 98


def test_several_marks_keep_their_colours_and_comments(pdf, layout, stops):
    strokes = [
        stroke("Ink", stops[0], text="换成颐和园"),
        stroke("Circle", stops[1], colour=(0, 0.4, 1)),
        stroke("Square", stops[2], colour=(1, 0, 1, 0)),
        stroke("Highlight", stops[3], colour=(1, 0.93, 0.3)),
    ]
    marked = read_marked(annotate(pdf, strokes))
    assert (marked.kind, marked.plan_id, marked.version, marked.layout) == ("annotated", "k3f9", 1, layout)
    assert [mark.colour for mark in marked.marks] == ["red", "blue", "green", "yellow"]
    assert marked.marks[0].comment == "换成颐和园"
    assert [resolve(mark, layout).targets for mark in marked.marks] == [(stop.target,) for stop in stops[:4]]


def test_a_note_in_the_margin_belongs_to_the_mark_or_the_stop_beside_it(pdf, layout, stops):
    def note(stop, text):
        return Stroke("Text", stop.page, [(565, middle(stop)[1] - 9), (583, middle(stop)[1] + 9)], text=text)

    marks = read_marked(
        annotate(pdf, [stroke("Ink", stops[0]), note(stops[0], "shorter"), note(stops[3], "drop")])
    ).marks
    assert [(mark.shape, mark.comment) for mark in marks] == [("circle", "shorter"), ("click", "drop")]
    assert resolve(marks[1], layout).item_ids == (stops[3].target.id,)


def test_two_loops_in_one_ink_annotation_with_a_drawn_appearance(pdf, layout, stops):
    ink, other = (
        annotation(stroke("Ink", stop, colour=(0, 0, 1)), layout.height) for stop in (stops[0], stops[3])
    )
    ink[NameObject("/InkList")] = ArrayObject([*ink["/InkList"], *other["/InkList"]])
    writer = PdfWriter(clone_from=BytesIO(pdf))
    drawing = DecodedStreamObject()
    drawing.set_data(b"0 0 1 RG 0 0 m 9 9 l S")
    drawing.update({NameObject("/Subtype"): NameObject("/Form"), NameObject("/BBox"): numbers([0, 0, 9, 9])})
    ink[NameObject("/AP")] = DictionaryObject({NameObject("/N"): writer._add_object(drawing)})
    writer.add_annotation(stops[0].page - 1, ink)
    assert caught_in(saved(writer), layout) == [(stops[0].target.id,), (stops[3].target.id,)]
    assert {mark.colour for mark in read_marked(saved(writer)).marks} == {"blue"}


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_rotated_page_reads_the_same(pdf, layout, stops, degrees):
    writer = PdfWriter(clone_from=BytesIO(annotate(pdf, [stroke("Ink", stops[2])])))
    writer.pages[stops[2].page - 1].rotate(degrees)
    assert caught_in(saved(writer), layout) == [(stops[2].target.id,)]


def test_one_page_printed_sideways_to_a_new_file_is_still_recognised(pdf, layout, stops):
    turn = Transformation().scale(0.9).rotate(90).translate(790, 20)
    writer = PdfWriter()
    source = PdfWriter(clone_from=BytesIO(pdf)).pages[stops[2].page - 1]
    writer.add_blank_page(792, 612).merge_transformed_page(source, turn)
    points = [turn.apply_on((x, layout.height - y)) for x, y in corners(stops[2].box)]
    content = annotate(saved(writer), [Stroke("Ink", 1, [(x, 612 - y) for x, y in points])])
    marked = read_marked(content)
    assert (marked.plan_id, marked.version, marked.layout) == ("k3f9", 1, None)
    assert caught_in(content, layout) == [(stops[2].target.id,)]


def test_a_pdf_tells_its_version_and_its_own_links_are_no_marks():
    marked = read_marked(render.to_pdf(sample_plan("en", days=1).but(id="ab-7", version=12)))
    assert (marked.kind, marked.plan_id, marked.version, marked.marks) == ("flat", "ab-7", 12, ())


def test_a_screenshot_and_flattened_pages_go_to_a_vision_model(plan, pdf, stops):
    pictures = [Image.open(BytesIO(page_image(pdf, n, 1))) for n in range(1, stops[1].page + 1)]
    ImageDraw.Draw(pictures[-1]).ellipse(stops[1].box, outline=(255, 30, 30), width=2)
    pictures[-1].save(png := BytesIO(), "PNG")
    pictures[0].save(flat := BytesIO(), "PDF", save_all=True, append_images=pictures[1:], quality=90)
    assert read_marked(png.getvalue()).kind == "image"
    assert (read_marked(flat.getvalue()).kind, read_marked(flat.getvalue()).plan_id) == ("flat", None)
    for content in (png.getvalue(), flat.getvalue()):
        [sent] = marked_images(content, limit=1)
        picture = Image.open(BytesIO(sent)).resize(pictures[-1].size)
        red, green, _ = picture.getpixel((int(middle(stops[1])[0]), int(stops[1].box[1]) + 1))
        assert red - green > 80
    assert f"{stops[1].target.id} | 第 2 天 3月2日 周二 | 2 |" in item_list(plan)


def test_unusable_files_get_a_clear_refusal(pdf):
    locked = PdfWriter(clone_from=BytesIO(pdf))
    locked.encrypt("secret")
    for content, cause in [
        (b"", "neither a PDF"),
        (pdf[:900], "cannot be read"),
        (saved(locked), "password"),
        (bytes(50_000_001), "50 MB"),
    ]:
        with pytest.raises(InputError, match=cause):
            read_marked(content)
    with pytest.raises(NotFoundError, match="no page 99"):
        page_image(pdf, 99)


def test_pages_can_be_drawn_from_many_threads(pdf):
    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(lambda _: page_image(pdf, 2, 0.4), range(8)))) == 1


@pytest.mark.parametrize(
    ("comment", "colours"),
    [
        ("红色部分帮我替换成黄山", ("red",)),
        ("藍圈的删掉，粉红色的留着", ("blue", "pink")),
        ("Swap the red circle for Green Lake, and drop the Blue one", ("red", "blue")),
        ("I'm tired; add Red Square and 红烧肉", ()),
    ],
)
def test_colours_are_told_from_names(comment, colours):
    assert colours_named(comment) == colours
    assert colour_name("red", "zh") == "红色"
