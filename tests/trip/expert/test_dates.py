import pytest

from roadcrew.trip.research.expert.dates import spans


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("2027年3月5日开幕", "2027-03-05", "2027-03-05"),
        ("３月５日至１２日", "2027-03-05", "2027-03-12"),
        ("3月5日（周五）—4月1日", "2027-03-05", "2027-04-01"),
        ("2026年12月20日至2027年1月3日", "2026-12-20", "2027-01-03"),
        ("2026.12.20-1.3", "2026-12-20", "2027-01-03"),
        ("2027-03-05 to 2027-03-09", "2027-03-05", "2027-03-09"),
        ("5–12 March 2026", "2026-03-05", "2026-03-12"),
        ("from 20 Dec to 3 January 2027", "2026-12-20", "2027-01-03"),
        ("March 5th - April 1, 2027", "2027-03-05", "2027-04-01"),
        ("on March 5, 2025", "2025-03-05", "2025-03-05"),
        ("on 12 October 2026, a show", "2026-10-12", "2026-10-12"),
        ("March 5 - 7 pm", "2027-03-05", "2027-03-05"),
    ],
)
def test_dates_are_read_as_pages_write_them(text, first, last):
    assert [(str(span.first), str(span.last)) for span in spans(text, 2027)] == [(first, last)]


@pytest.mark.parametrize(
    ("text", "year"), [("March 5", None), ("February 30", 2027), ("in March 2027", 2027), ("5 markets", 2027)]
)
def test_what_is_no_certain_date_gives_none(text, year):
    assert list(spans(text, year)) == []
