import datetime as dt
import html
import os
import re
import subprocess
import sys
from decimal import Decimal
from io import BytesIO, StringIO
from xml.etree import ElementTree

import pypdfium2 as pdfium
import pytest
from icalendar import Calendar
from markdown_it import MarkdownIt
from pypdf import PdfReader
from rich.console import Console

from roadcrew import render
from roadcrew.errors import InputError
from roadcrew.render.artwork import Artwork
from roadcrew.render.files import FORMATS
from roadcrew.render.fonts import printable
from roadcrew.render.marks.reading import layout_of
from roadcrew.render.view import view_of
from roadcrew.tables import table
from roadcrew.trip import plan_trip
from roadcrew.trip.plan import Finding, Plan, Verdict
from roadcrew.world.clock import Clock
from roadcrew.world.money import Cost, Money, Rate, format_money
from tests.support.made_up_town import TODAY, trip_to_town
from tests.support.sample_plan import sample_plan

MARKUP = '<b>x</b> [red]*y*[/] #panic("z") [a](javascript:b) `c` &amp; $1$ {{ 7*7 }} |'


def pages(pdf):
    document = pdfium.PdfDocument(pdf)
    texts = [page.get_textpage().get_text_range() for page in document]
    document.close()
    return texts


def squeezed(text):
    return "".join(text.split())


def untagged(page):
    return html.unescape(re.sub(r"<(style|svg).*?</\1>|<[^>]+>", " ", page, flags=re.S))


def shown(plan, name):
    """The text that a reader of that format sees."""
    if name == "terminal":
        Console(file=(screen := StringIO()), width=200).print(render.to_terminal(plan))
        return screen.getvalue()
    if name == "ics":
        return "\n".join(event["summary"] for event in Calendar.from_ical(render.to_ics(plan)).events)
    if name == "gpx":
        return "\n".join(ElementTree.fromstring(render.to_gpx(plan)).itertext())
    if name == "md":
        return untagged(MarkdownIt("commonmark").enable("table").render(render.to_markdown(plan)))
    return untagged(render.to_html(plan)) if name == "html" else "\n".join(pages(render.to_pdf(plan)))


def changed(plan, kind, **changes):
    """With the first item of that kind changed."""
    day, item = next(plan.walk(kind))
    items = tuple(one.but(**changes) if one is item else one for one in day.items)
    return plan.but(days=tuple(one.but(items=items) if one is day else one for one in plan.days))


def renamed(plan, name, **more):
    place = next(plan.walk("sight"))[1].place
    return changed(plan, "sight", place=place.but(name=name, names={plan.request.language: name}, **more))


DOCUMENTS = ["md", "html", "pdf", "terminal"]


@pytest.mark.parametrize("name", [*DOCUMENTS, "ics", "gpx"])
def test_every_format_has_the_same_items_in_the_same_order(name):
    plan = sample_plan("zh", days=2)
    text, at = squeezed(shown(plan, name)), 0
    for _, item in plan.walk("sight", "meal", "hotel"):
        if name in DOCUMENTS:
            at = text.index(item.start, at)
        at = text.index(item.place.name, at) + 1
    assert at > 0


@pytest.mark.parametrize("name", [*DOCUMENTS, "ics", "gpx"])
def test_markup_in_a_name_stays_text(name):
    plan = renamed(sample_plan("en", days=1), f"{MARKUP}\x1b\n# next")
    text = squeezed(shown(plan, name))
    assert [word for word in [*MARKUP.split(), "#next"] if word not in text] == []
    assert "\x1b" not in text


@pytest.mark.parametrize("start", ["# a", "- a", "1. a", "> a", "+ a", "===", "a #"])
def test_markdown_keeps_what_would_start_a_block(start):
    plan = sample_plan("en", days=1).but(summary=start, title=start)
    page = MarkdownIt("commonmark").render(render.to_markdown(plan))
    assert f"<p>{html.escape(start)}</p>" in page
    assert f"<h1>{html.escape(start)}</h1>" in page


def test_only_web_addresses_become_links():
    plan = sample_plan("en", days=1)
    leg = plan.days[0].items[0].leg
    plan = changed(plan, "journey", leg=leg.but(link="javascript:alert(1)"))
    for text in (render.to_html(plan), render.to_markdown(plan), render.to_ics(plan)):
        assert "javascript:" not in text


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_failed_verdict_is_shown_with_its_problems(name):
    problem = Finding(rule=3, message="The museum is shut", date=dt.date(2027, 3, 1))
    text = shown(sample_plan("en", days=1).but(verdict=Verdict(problems=(problem,))), name)
    assert "did not pass its checks" in text
    assert "Mon 1 Mar: The museum is shut" in text
    assert "Passed every check" not in text


def test_an_english_guide_has_no_chinese_labels():
    plan = sample_plan("en", days=2)
    for name in ("md", "html", "pdf"):
        text = squeezed(shown(plan, name))
        for _, item in plan.walk("sight", "meal", "hotel"):
            text = text.replace(item.place.name, "")
        assert not re.findall("[\u4e00-\u9fff]", text)


def test_glyphs_are_embedded_and_searchable():
    pdf = render.to_pdf(renamed(sample_plan("zh", days=1), "故宫博物院 浅草寺 경복궁 Łódź"))
    assert "故宫博物院浅草寺경복궁Łódź" in squeezed("".join(pages(pdf)))
    for page in PdfReader(BytesIO(pdf)).pages:
        for font in page["/Resources"]["/Font"].values():
            descriptor = font["/DescendantFonts"][0]["/FontDescriptor"]
            assert "/FontFile3" in descriptor
            assert re.search("Noto|Libertinus", descriptor["/FontName"])


def test_what_the_font_lacks_is_romanised_or_left_out():
    assert printable("西湖✨🚄") == "西湖"
    assert printable("วัดโพธิ์").isascii()
    assert printable("วัดโพธิ์").isalpha()


@pytest.mark.parametrize("name", ["words", "lively"])
def test_every_label_has_both_languages_and_all_its_glyphs(name):
    for key, entry in table("roadcrew.render", name).items():
        assert entry.keys() == {"zh", "en"}
        assert key in table("roadcrew.render", "words")
        assert all(printable(text).strip() == text.strip() for text in entry.values())


def test_a_twelve_stop_day_repeats_its_heading_and_loses_nothing():
    plan = sample_plan("en", days=1, stops=12)
    texts = pages(render.to_pdf(plan))
    last_stop = [text for text in texts if "Courtyard Inn" in text][-1]
    assert re.search(r"Day 1 · Mon 1 Mar · Down the imperial axis\s+continued", last_stop)
    assert all(item.place.names["en"] in " ".join(texts) for _, item in plan.walk("sight"))


def test_text_longer_than_a_page_runs_on():
    plan = changed(sample_plan("en", days=1), "sight", why="many words " * 900 + "the very end")
    layout = layout_of(pdf := render.to_pdf(plan))
    assert squeezed("".join(pages(pdf))).count("many") == 900
    assert all(region.box[3] <= layout.height for region in layout.regions)


def test_a_lively_tone_changes_headings_and_no_fact():
    plan = sample_plan("zh", days=2)
    plain, lively = view_of(plan), view_of(plan.but(tone="lively"))
    assert plain.budget.title != lively.budget.title
    facts = [[row.but(label="") for day in view.days for row in day.rows] for view in (plain, lively)]
    assert facts[0] == facts[1]


def test_estimates_areas_and_unverified_entries_are_marked():
    rows = view_of(renamed(sample_plan("en", days=1), "Ann's flat", standing="unverified")).days[0].rows
    flat, lunch, hotel = (
        next(row for row in rows if row.kind == kind) for kind in ("sight", "meal", "hotel")
    )
    assert flat.badges == ("unverified",)
    assert (lunch.cost.text, lunch.cost.estimate) == ("≈ CN¥180", True)
    assert (hotel.cost.text, hotel.cost.estimate) == ("CN¥420", False)
    area = view_of(renamed(sample_plan("en", days=1), "Around the lake", standing="area")).days[0].rows[2]
    assert (area.badges, area.sources) == (("an area, not an address",), ())


def test_yen_have_no_decimals_and_are_converted_at_the_plans_rate():
    rate = Rate(base="JPY", quote="CNY", rate=Decimal("0.05"), dated=dt.date(2027, 1, 4), source="ECB")
    ticket = Cost.times(Money.of(2000, "JPY"), 1, "person", "sourced")
    row = view_of(changed(sample_plan("zh", days=1), "sight", cost=ticket).but(rates=(rate,))).days[0].rows[2]
    assert row.cost.text == "JP¥2,000"
    assert "折合 ¥100" in [fact.text for fact in row.facts]
    assert format_money(Money.of(12.5, "EUR"), "en") == "€12.50"


def test_a_night_train_arrives_the_next_day():
    plan = changed(sample_plan("zh", days=1), "journey", start=Clock("21:00"), end=Clock("31:05"))
    assert view_of(plan).days[0].rows[0].until == "次日 07:05"
    event = Calendar.from_ical(render.to_ics(plan)).events[0]
    assert event.end.isoformat() == "2027-03-02T07:05:00+08:00"


def test_a_flight_that_lands_before_it_leaves_lasts_fifteen_hours():
    plan = sample_plan("en", days=1)
    leg = plan.days[0].items[0].leg
    leg = leg.but(mode="flight", minutes=900, end=leg.end.but(zone="America/Los_Angeles"))
    plan = changed(plan, "journey", leg=leg, start=Clock("09:00"), end=Clock("08:00"))
    calendar = Calendar.from_ical(render.to_ics(plan))
    flight, after = calendar.events[:2]
    assert flight.end - flight.start == dt.timedelta(hours=15)
    assert after.start.utcoffset() == dt.timedelta(hours=-8)
    assert not calendar.get_missing_tzids()
    assert "Local times: leaves UTC+8, arrives UTC-8" in shown(plan, "md")


def test_a_later_version_updates_the_same_calendar_events(plan):
    first, second = (Calendar.from_ical(render.to_ics(plan.but(version=n))).events for n in (1, 2))
    assert [event["uid"] for event in first] == [event["uid"] for event in second]
    assert second[0]["sequence"] > first[0]["sequence"]


def test_the_web_page_loads_nothing_else(plan, artwork):
    page = render.to_html(plan, artwork)
    sources = re.findall(r'\bsrc="(.{10})', page)
    assert set(sources) == {"data:image"}
    assert not re.search(r"<script[^>]|url\(|@import", page) and page.count("<script>") == 1
    assert "Test card、CC0" in page
    assert "https://uri.amap.com/marker" in page


def test_a_damaged_photo_is_as_good_as_none(plan, artwork):
    broken = Artwork({url: photo[:700] for url, photo in artwork.photos.items()})
    assert render.to_pdf(plan, broken) == render.to_pdf(plan)


def test_a_day_with_nothing_in_it_still_has_its_page():
    plan = sample_plan("en", days=1)
    plan = plan.but(days=(plan.days[0].but(items=(), title=""),), budget=(), choice=None)
    assert all("A free day" in shown(plan, name) for name in DOCUMENTS)


def test_the_guide_is_written_whole_in_any_locale(tmp_path):
    script = "import sys, roadcrew.render as r, tests.support.sample_plan as s\n"
    script += "r.write_guide(s.sample_plan('zh', 1), sys.argv[1])"
    ascii_locale = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.run([sys.executable, "-c", script, tmp_path / "out"], env=ascii_locale, check=True)
    assert {path.name for path in (tmp_path / "out").iterdir()} == {f"plan.{name}" for name in FORMATS}
    assert Plan.model_validate_json((tmp_path / "out/plan.json").read_bytes()) == sample_plan("zh", 1)
    assert "天津 → 北京南站" in (tmp_path / "out/plan.md").read_text("utf-8")


def test_a_folder_that_cannot_be_written_is_named(plan, tmp_path):
    (tmp_path / "plan.json").mkdir()
    with pytest.raises(InputError, match=r"Cannot write .*plan\.json"):
        render.write_guide(plan, tmp_path, formats=["json"])
    assert [path.name for path in tmp_path.iterdir()] == ["plan.json"]
    with pytest.raises(InputError, match="no format 'doc'"):
        render.write_guide(plan, tmp_path, formats=["doc"])


def test_rows_that_a_file_lost_are_told_in_the_small_print_and_not_on_the_cover(tmp_path):
    plan = trip_to_town(tmp_path, days=1, extra=[["Lost Pagoda", "sight", "north", 120.1, "", "", "", ""]])
    cover, *_, last = pages(render.to_pdf(plan))
    assert "LostPagoda" in squeezed(last)
    assert "LostPagoda" not in squeezed(cover)
    assert view_of(plan).sections[-1].id == "lost_rows"
    console = Console(file=StringIO())
    console.print(render.to_terminal(plan))
    assert "Lost Pagoda" in console.file.getvalue()


def test_a_day_spent_aboard_shares_its_page_with_the_citys_pages():
    plan = plan_trip("4 days in Hangzhou from Los Angeles from 8 March", [], "none", TODAY, offline=True)
    assert [item.kind for item in plan.days[0].items] == ["journey"]
    (page,) = (text for text in pages(render.to_pdf(plan)) if "Knowing Hangzhou" in text)
    assert "To Hangzhou" in page


def test_days_that_run_over_leave_no_page_nearly_empty():
    text = "3 days in Hangzhou from Shanghai next Friday, two adults, budget 4000 yuan"
    text += ", we like tea and old temples"
    plan = plan_trip(text, model="none", today=dt.date(2026, 12, 25))
    lengths = [len(page) for page in pages(render.to_pdf(plan))[1:-1]]
    assert min(lengths) > max(lengths) / 2


@pytest.mark.parametrize(("said", "suggests"), [("", True), (". I am allergic to shellfish", False)])
def test_no_dish_is_suggested_to_someone_with_an_allergy(said, suggests):
    plan = plan_trip(f"2 days in Hangzhou{said}", model="none", today=dt.date(2026, 12, 25))
    assert ("Try " in render.to_markdown(plan)) == suggests
