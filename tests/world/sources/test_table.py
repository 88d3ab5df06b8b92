import openpyxl
import pytest

from roadcrew.errors import InputError
from roadcrew.world.cities import find_city
from roadcrew.world.money import Money
from roadcrew.world.sources.files import read_files

HEADER = "name,kind,lat,lon,opening_hours,price,minutes,tags,note\n"
ROWS = "塔山寺,sight,30.25,120.15,Tu-Su 09:00-17:00,1200,90,历史古迹,\n"
ROWS += "湖边面馆,food,30.26,120.16,,32.5,,小吃,片儿川、虾爆鳝\n"


def survey(tmp_path, text, language="en"):
    (tmp_path / "mine.csv").write_bytes(text.encode() if isinstance(text, str) else text)
    return read_files([tmp_path / "mine.csv"]).survey(find_city("Hangzhou"), language)


def facts(found):
    return [place.model_dump(exclude={"source"}) for place in found.places]


def test_a_row_becomes_a_place_that_cites_its_line(tmp_path):
    temple, noodles = survey(tmp_path, HEADER + ROWS).places
    assert (temple.source, temple.categories, temple.minutes) == ("mine.csv:2", ("temple", "history"), 90)
    assert (noodles.price, noodles.dishes) == (Money.of(32.5, "CNY"), ("片儿川", "虾爆鳝"))


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + (HEADER + ROWS).replace("\n", "\r\n"),
        "My trip,,\n\n" + HEADER + ",,,,\n" + ROWS + HEADER + "Total,,,,,1232.5\n",
        (HEADER + ROWS).replace(",", "\t"),
        (HEADER + ROWS).replace(",", ";").replace(".", ",").replace("1200", "1.200"),
        " 名称 ,Type,Latitude,LONG,Opening Hours,价格（元）,minutes,tags,note\n"
        + ROWS.replace("sight", "景点"),
        HEADER + ROWS.replace("1200", '"¥1,200"').replace(",90,", ",1.5 h,").replace("30.25", "30.25°N"),
    ],
)
def test_a_table_as_people_save_it_reads_like_a_clean_one(tmp_path, saved):
    found = survey(tmp_path, saved)
    assert (facts(found), found.gaps) == (facts(survey(tmp_path, HEADER + ROWS)), ())


def test_a_workbook_reads_like_its_csv(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes only"])
    sheet = book.create_sheet()
    for line in (HEADER + ROWS).splitlines():
        sheet.append([float(cell) if cell.replace(".", "").isdigit() else cell for cell in line.split(",")])
    book.save(tmp_path / "mine.xlsx")
    found = read_files([tmp_path / "mine.xlsx"]).survey(find_city("Hangzhou"))
    assert facts(found) == facts(survey(tmp_path, HEADER + ROWS))


def test_a_workbook_with_a_cell_far_out_is_refused(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1000000"] = "name", 1
    book.save(tmp_path / "mine.xlsx")
    with pytest.raises(InputError, match="XFD1000000"):
        read_files([tmp_path / "mine.xlsx"])


@pytest.mark.parametrize(
    ("row", "told"),
    [
        ("远方塔,sight,30.25,20.16", "km from the city"),
        ("第一人民医院,sight,30.25,120.16", "no sight"),
        ("颠倒亭,sight,120.16,30.25", "lat “120.16”"),
        ("老馆(已关闭),sight,30.25,120.16", "closed"),
        ("小店,shop,30.25,120.16", "kind “shop”"),
        ("贵馆,hotel,30.25,120.16,,1.200", "thousands or decimals"),
    ],
)
def test_a_bad_row_is_dropped_and_told(tmp_path, row, told):
    found = survey(tmp_path, HEADER + ROWS + row)
    assert len(found.places) == 2
    assert told in found.gaps[0].reason
    assert "mine.csv:4" in survey(tmp_path, HEADER + ROWS + row, "zh").gaps[0].reason


def test_earlier_rows_are_more_famous_and_no_museum_is_open_all_night(tmp_path):
    rows = "湖滨公园,sight,30.25,120.15,00:00-24:00\n市博物馆,sight,30.27,120.15,00:00-24:00\n"
    park, museum = survey(tmp_path, HEADER + rows).places
    assert park.fame > museum.fame
    assert (park.hours, museum.hours) == ("00:00-24:00", None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,kind,lat\nA,sight,30", "lacks the column lon"),
        (HEADER, "no usable row"),
        ("", "is empty"),
        ((HEADER + ROWS).encode("gbk"), "line 2: not UTF-8"),
        ("a,b\n1,2", "no header row"),
    ],
)
def test_a_broken_table_is_refused_with_its_cause(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        survey(tmp_path, text)
