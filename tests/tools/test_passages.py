import pytest
from hypothesis import given
from hypothesis import strategies as st

from roadcrew.tools.passages import best_passages, split_passages

FILLER = "The lake is wide and the hills are green. 湖水很宽，群山很绿。\n" * 100


@pytest.mark.parametrize(
    ("fact", "question"),
    [("Tickets cost 40 yuan.", "what is the ticket price"), ("门票四十元。", "门票多少钱")],
)
def test_the_passage_that_answers_is_found_deep_in_a_text(fact, question):
    [passage] = best_passages(FILLER + fact + FILLER, question, max_chars=500)
    assert fact in passage


def test_nothing_is_returned_when_nothing_matches():
    assert best_passages(FILLER, "submarine") == []


@given(st.text("ab 。.\n西", max_size=200), st.integers(1, 40))
def test_splitting_loses_no_character_and_keeps_to_the_size(text, size):
    passages = split_passages(text, size)
    assert "".join("".join(passages).split()) == "".join(text.split())
    assert all(len(passage) <= size for passage in passages)
