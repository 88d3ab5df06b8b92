from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from roadcrew.errors import InputError
from roadcrew.trip.brief.edits import Remark, Remove
from roadcrew.trip.understand.reading import Reading
from roadcrew.trip.understand.rules.reader import read_literally
from roadcrew.trip.understand.rules.scanning import language_of
from tests.trip.understand.rules.hangzhou import PLACES, plan_in
from tests.trip.understand.rules.summary import TODAY, summary

CASES = yaml.safe_load((Path(__file__).parent / "comments.yaml").read_bytes())
PLANS = {language: plan_in(language) for language in ("zh", "en")}


def read(case):
    text, _, selected = case.partition(" #")
    plan, about = PLANS[language_of(text)], Remark(comment=text, targets=selected[:200].split())
    return read_literally(text, plan.brief, TODAY, plan=plan, about=about, places=PLACES)


@pytest.mark.parametrize("case", CASES)
def test_a_comment_is_read_as_far_as_it_is_plain(case):
    assert summary(read(case)) == CASES[case]


def test_words_that_fit_two_stops_are_a_question_with_an_edit_for_each():
    reading = read("remove the temple")
    assert (reading.edits, reading.change.add) == ((), ())
    assert [(option.label, option.edits) for option in reading.question.options] == [
        ("Lingyin Temple (day 2)", (Remove(item="lingyin"),)),
        ("Jingci Temple (day 3)", (Remove(item="jingci"),)),
    ]


@pytest.mark.parametrize(
    "hedge", ["if it rains, {}", "I'm not sure we should {}", "{}, just kidding", "we were going to {}"]
)
@pytest.mark.parametrize("plain", ["drop West Lake", "make it 2 days", "add Songcheng", "replace the hotel"])
def test_a_hedge_turns_any_change_into_a_doubt(hedge, plain):
    assert not read(plain).change.doubts
    reading = read(hedge.format(plain))
    assert reading.change.doubts and reading.change.is_empty and not reading.edits


@given(st.lists(st.sampled_from(sorted(CASES)) | st.text(max_size=12), max_size=3).map(" ".join))
def test_any_comment_gives_a_storable_reading_or_a_clear_error(case):
    try:
        reading = read(case)
    except InputError:
        return
    assert Reading.model_validate_json(reading.model_dump_json()) == reading
