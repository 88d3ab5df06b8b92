from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roadcrew.errors import InputError
from roadcrew.tools import calculate


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("0.1 + 0.2", "0.3"),
        ("200*7", "1400"),
        ("（１２８０＋２×３５０）÷4＝", "495"),
        ("$1,280.50 * 2", "2561"),
        ("15% of 80", "12"),
        ("80 * (1 + 15%)", "92"),
        ("17 % 5", "2"),
        ("-7 // 2", "-4"),
        ("2^10", "1024"),
        ("5² + 1", "26"),
        ("3 x 04", "12"),
        ("1/3*3", "1"),
        ("round(2.675, 2)", "2.68"),
        ("max(1,200)", "200"),
        ("sqrt(144) + ceil(0.2)", "13"),
        ("2**100", str(2**100)),
    ],
)
def test_arithmetic_as_people_write_it(expression, value):
    assert str(calculate(expression)) == value


@pytest.mark.parametrize(
    "expression",
    [
        "print(1)",
        "(1).real",
        "'a'*9",
        "[1]",
        "True",
        "lambda: 1",
        "1,5 + 2",
        "1½",
        "2 apples",
        "1 # + 2",
        "",
        "max()",
    ],
)
def test_what_is_not_arithmetic_is_refused(expression):
    with pytest.raises(InputError, match="not arithmetic"):
        calculate(expression)


@pytest.mark.parametrize(
    ("expression", "reason"),
    [
        ("1/0", "by zero"),
        ("9**9**9**9", "too large"),
        ("sqrt(-1)", "no value"),
        ("1+" * 300, "500 characters"),
    ],
)
def test_an_impossible_sum_says_why(expression, reason):
    with pytest.raises(InputError, match=reason):
        calculate(expression)


@given(st.integers(-(10**9), 10**9), st.integers(1, 10**9), st.integers(-999, 999))
def test_whole_numbers_agree_with_python(a, b, c):
    assert calculate(f"{a} // {b} + {a} % {b} * {c}") == a // b + a % b * c


@given(st.text("0123456789+-*/%^(),.ex ", max_size=30))
def test_any_text_gives_a_number_or_an_input_error(text):
    with suppress(InputError):
        assert calculate(text).is_finite()
