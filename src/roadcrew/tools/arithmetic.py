"""Decimal arithmetic read from text. The text is parsed and walked, never evaluated."""

import ast
import decimal
import operator
import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from roadcrew.errors import InputError

MAX_CHARS = 500
_CONTEXT = decimal.Context(prec=50, Emax=999, Emin=-999, rounding=decimal.ROUND_HALF_UP)
_SHOWN_FRACTION_DIGITS = 15
_SIGNS = str.maketrans({"×": "*", "÷": "/", "−": "-", "^": "**"} | dict.fromkeys("$¥€£"))
_HELP = "Use numbers, + - * / ** %, brackets, and sqrt, abs, round, min, max, floor, ceil, log, log10, exp."


def _floor(number: Decimal) -> Decimal:
    return number.to_integral_value(decimal.ROUND_FLOOR)


_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: lambda left, right: _floor(left / right),
    ast.Mod: lambda left, right: left - right * _floor(left / right),
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "sqrt": lambda number: number.sqrt(),
    "abs": abs,
    "round": lambda number, places=0: number.quantize(Decimal(1).scaleb(-places)),
    "min": lambda *numbers: min(numbers),
    "max": lambda *numbers: max(numbers),
    "floor": _floor,
    "ceil": lambda number: -_floor(-number),
    "log": lambda number, base=None: number.ln() if base is None else number.ln() / base.ln(),
    "log10": lambda number: number.log10(),
    "exp": lambda number: number.exp(),
}
_CONSTANTS = {"pi": Decimal("3.14159265358979323846264338328"), "e": Decimal(1).exp()}


def calculate(expression: str) -> Decimal:
    """The value of an arithmetic expression, such as `(1,280 + 2×350) * 15%`. 0.1 + 0.2 is 0.3."""
    if len(expression) > MAX_CHARS:
        raise InputError(f"An expression may have {MAX_CHARS} characters. Work it out in parts.")
    source = _as_python(expression)
    try:
        with decimal.localcontext(_CONTEXT):
            return _tidy(_value(ast.parse(source, mode="eval").body, source))
    except InputError:
        raise
    except (SyntaxError, TypeError, ValueError, RecursionError, MemoryError) as error:
        raise InputError(f"{expression!r} is not arithmetic. {_HELP}") from error
    except ZeroDivisionError as error:
        raise InputError(f"{expression!r} divides by zero.") from error
    except decimal.Overflow as error:
        raise InputError(f"{expression!r} is too large to work out.") from error
    except decimal.DecimalException as error:
        raise InputError(f"{expression!r} has no value among the real numbers.") from error


def _as_python(expression: str) -> str:
    # Before NFKC, which would turn 5² into 52 and 1½ into 11⁄2.
    text = re.sub("[⁻⁰¹²³⁴-⁹]+", r"**(\g<0>)", expression)
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_SIGNS).split()).rstrip("=? ")
    if "#" in text:
        raise InputError(f"{expression!r} is not arithmetic. {_HELP}")
    if not re.search(r"(min|max|round|log)\s*\(", text):  # there a comma parts arguments
        text = re.sub(r"(?<![\d.,])[1-9]\d{0,2}(,\d{3})+(?![\d,])", lambda n: n[0].replace(",", ""), text)
    text = re.sub(r"(?<=[\d)]) ?[xX] ?(?=[\d(])", "*", text)
    text = re.sub(r"(?<![\w.])0+(?=\d)", "", text)
    return re.sub(r"([\d.]+)%(?! ?[\d(.])", r"(\1/100)", text).replace(" of ", "*")


def _value(node: ast.expr, source: str) -> Decimal:
    match node:
        case ast.Constant(value) if type(value) in {int, float}:
            return +Decimal(ast.get_source_segment(source, node) or "")
        case ast.Name(name) if name in _CONSTANTS:
            return _CONSTANTS[name]
        case ast.UnaryOp(sign, operand) if type(sign) in _OPERATORS:
            return Decimal(_OPERATORS[type(sign)](_value(operand, source)))
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return Decimal(_OPERATORS[type(sign)](_value(left, source), _value(right, source)))
        case ast.Call(ast.Name(name), arguments, []) if name in _FUNCTIONS:
            return Decimal(_FUNCTIONS[name](*(_value(argument, source) for argument in arguments)))
    raise InputError(f"{ast.get_source_segment(source, node)!r} is not arithmetic. {_HELP}")


def _tidy(value: Decimal) -> Decimal:
    if not value.is_finite():
        raise decimal.InvalidOperation
    digits = min(_CONTEXT.prec, max(value.adjusted() + 1, 0) + _SHOWN_FRACTION_DIGITS)
    rounded = value.normalize(decimal.Context(prec=digits)) + 0
    return Decimal(f"{rounded:f}") if rounded.adjusted() < _CONTEXT.prec else rounded.normalize()
