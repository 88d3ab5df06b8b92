import pytest

from benchmarks.runtime.__main__ import measure, own_bytes
from benchmarks.runtime.questions import PRACTICE, SCORED, is_right
from benchmarks.runtime.server import ModelServer
from benchmarks.runtime.workload import ANSWER, MEMBERS


@pytest.mark.parametrize(
    ("answer", "expected", "verdict"),
    [
        ("It is 1,411,381.", 1411381, True),
        ("83.00 euros", 83, True),
        ("It is 183 euros.", 83, False),
        ("It is 83.5.", 83, False),
        ("13 degrees", -13, False),
        ("At the DUNE hotel.", "Dune", True),
        (" ".join(map(str, range(200))), 83, False),
    ],
)
def test_an_answer_is_right_only_if_it_gives_the_value(answer, expected, verdict):
    assert is_right(answer, expected) is verdict


def test_no_question_holds_its_own_answer_and_none_is_also_for_practice():
    assert len(dict(SCORED)) == 40 and not dict(SCORED).keys() & dict(PRACTICE).keys()
    assert not any(is_right(question, expected) for question, expected in SCORED + PRACTICE)


def test_only_the_runtimes_own_words_are_counted():
    assert own_bytes({"messages": [{"content": f"You are {MEMBERS[0]['role']}"}, {"content": ANSWER}]}) == 8


def test_the_hierarchical_scenario_assigns_does_and_reviews_each_task():
    server = ModelServer()
    measure("roadcrew", "hierarchical+tool", server, peers=None)
    assert len(server.requests) == 4 * len(MEMBERS)
