"""A flow's values as JSON from which they come back as they were. Unlike a pickle, it can run no code."""

import dataclasses
import datetime as dt
import math
import sys
from decimal import Decimal
from enum import Enum
from functools import reduce
from pathlib import Path
from typing import Any
from uuid import UUID

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

TAG = "$type"
SEQUENCES = {"tuple": tuple, "set": set, "frozenset": frozenset}
# Each is made again from its text.
SCALARS: dict[str, tuple[type, Any]] = {
    "datetime": (dt.datetime, dt.datetime.fromisoformat),
    "date": (dt.date, dt.date.fromisoformat),
    "time": (dt.time, dt.time.fromisoformat),
    "decimal": (Decimal, Decimal),
    "uuid": (UUID, UUID),
    "path": (type(Path()), Path),
    "float": (float, float),
}


class Unstorable(Exception):
    """A value would not come back as it is, or its class is gone."""


def pack(value: Any, *, or_plain: bool = False) -> Any:
    """With `or_plain`, what cannot come back as it is becomes plain data or text, and nothing is raised."""
    try:
        return _pack(value, or_plain)
    except RecursionError:
        if or_plain:
            return str(value)
        raise Unstorable from None


def _pack(value: Any, or_plain: bool) -> Any:
    kind = type(value)
    if value is None or kind in (str, int, bool) or (kind is float and math.isfinite(value)):
        return value
    if kind is list:
        return [_pack(item, or_plain) for item in value]
    if kind is dict and all(type(key) is str and key != TAG for key in value):
        return {key: _pack(item, or_plain) for key, item in value.items()}
    if kind is dict:
        return {TAG: "dict", "value": _pack([list(pair) for pair in value.items()], or_plain)}
    if SEQUENCES.get(kind.__name__) is kind:
        return {TAG: kind.__name__, "value": _pack(list(value), or_plain)}
    for name, (scalar, _) in SCALARS.items():
        if kind is scalar and isinstance(getattr(value, "tzinfo", None), dt.timezone | None):
            return {TAG: name, "value": str(value)}
    name = f"{kind.__module__}:{kind.__qualname__}"
    if _class_named(name) is kind and not getattr(value, "__pydantic_private__", None):
        if isinstance(value, Enum):
            return {TAG: name, "value": _pack(value.value, or_plain)}
        text = str.__str__(value) if isinstance(value, str) else None
        return {TAG: name, "value": text, "fields": _pack(_fields(value), or_plain)}
    if or_plain:
        return _pack(to_jsonable_python(value, fallback=str, bytes_mode="base64"), or_plain)
    raise Unstorable


def unpack(packed: Any) -> Any:
    if isinstance(packed, list):
        return [unpack(item) for item in packed]
    if not isinstance(packed, dict):
        return packed
    if TAG not in packed:
        return {key: unpack(item) for key, item in packed.items()}
    name, value = packed[TAG], unpack(packed["value"])
    if make := {"dict": dict, **SEQUENCES}.get(name) or SCALARS.get(name, (None, None))[1]:
        return make(value)
    if (kind := _class_named(name)) is None:
        raise Unstorable(f"There is no class {name}.")
    if issubclass(kind, Enum):
        return kind(value)
    fields = unpack(packed["fields"])
    if issubclass(kind, BaseModel):
        return kind.model_construct(**fields)
    made: Any = str.__new__(kind, value) if issubclass(kind, str) else object.__new__(kind)
    for field, item in fields.items():
        object.__setattr__(made, field, item)
    return made


def _fields(value: Any) -> dict[str, Any]:
    if isinstance(value, BaseModel):
        return dict(value)
    declared = dataclasses.fields(value) if dataclasses.is_dataclass(value) else ()
    return {**{one.name: getattr(value, one.name) for one in declared}, **getattr(value, "__dict__", {})}


def _class_named(name: str) -> type | None:
    """A class of values in a module that is already loaded. Those with an identity, like Agent, are not."""
    module, _, path = name.partition(":")
    found: Any = reduce(
        lambda outer, part: getattr(outer, part, None), path.split("."), sys.modules.get(module)
    )
    if not isinstance(found, type):
        return None
    is_record = dataclasses.is_dataclass(found) and found.__eq__ is not object.__eq__
    return found if is_record or issubclass(found, BaseModel | Enum | str) else None
