"""Reading a tool call's arguments. Untidy forms are taken for what they plainly mean; nothing is guessed."""

import ast
import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from roadcrew.models.protocol import JsonSchema

FENCE = re.compile(r"\A```\w*\s*|\s*```\Z")
# The start of an object, or of a list or a quoted text that never closes.
JSON_START = re.compile(r"""\{|\[\s*["'{\[\d][^\]]*\Z|"[^"]*\Z""")
LONGEST_UNTIDY = 20_000


def read_arguments(text: str, parameters: JsonSchema) -> dict[str, Any]:
    """Raises ValueError, in words for the model, if a part of them was lost or is ambiguous."""
    properties: dict[str, Any] = parameters.get("properties", {})
    required: list[str] = parameters.get("required") or list(properties)[:1]
    text = FENCE.sub("", text.strip())
    given = whole_value(text)
    if isinstance(given, str):
        text, given = given, whole_value(given)
    if given is None and JSON_START.match(text):
        raise ValueError("the arguments are not one whole JSON object")
    if not isinstance(given, dict):
        if text in {"", "null", "None"} or not required:
            return {}
        if len(required) == 1:
            wants_text = _takes_text(properties.get(required[0], {}))
            return {required[0]: text if given is None or wants_text else given}
        parts = (part.strip() for part in text.split("|", len(properties) - 1))
        return dict(zip(properties, parts, strict=False))
    if len(given) == 1 and not given.keys() & properties.keys():
        (only,) = given.values()
        if isinstance(only, dict) and only.keys() & properties.keys():
            given = only
        elif len(parameters.get("required", ())) == 1:
            given = {required[0]: only}
    return {name: _unwrapped(value, properties.get(name, {})) for name, value in given.items()}


def whole_value(text: str) -> Any:
    """The JSON value that the text is, or None. An object may be untidy, or have a remark after it."""
    readers: list[Callable[[str], Any]] = [_as_json]
    if text.startswith(("{", "[")) and len(text) <= LONGEST_UNTIDY:
        readers += [_as_json5, _as_python]
    head, brace, remark = text.rpartition("}")
    if text.startswith("{") and not re.search(r'[{"]|^\s*,', remark):
        text = head + brace
    for read in readers:
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return read(text)
    return None


def _as_json(text: str) -> Any:
    return json.loads(text, strict=False, object_pairs_hook=_unambiguous)


def _as_json5(text: str) -> Any:
    import json5

    return json5.loads(text, allow_duplicate_keys=False)


def _as_python(text: str) -> Any:
    tree = ast.parse(text, mode="eval")
    for node in ast.walk(tree):
        if isinstance(node, ast.Dict):
            pairs = zip(filter(None, node.keys), node.values, strict=True)
            _unambiguous([(ast.dump(key), ast.dump(value)) for key, value in pairs])
    return json.loads(json.dumps(ast.literal_eval(tree)))


def _unambiguous(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs) and any(found[name] != value for name, value in pairs):
        raise ValueError("a name is given two values")
    return found


def _unwrapped(value: Any, schema: Any) -> Any:
    """Models write a list or an object as JSON text, and echo the schema where a text belongs."""
    if not isinstance(schema, dict):
        return value
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")) and not _takes_text(schema):
        decoded = whole_value(value.strip())
        return value if decoded is None else decoded
    if isinstance(value, dict) and schema.get("type") == "string":
        inner = value.get("value", value.get("description"))
        is_echo = isinstance(inner, str) and value.keys() <= {"value", "description", "type", "title"}
        return inner if is_echo else json.dumps(value, ensure_ascii=False)
    return value


def _takes_text(schema: JsonSchema) -> bool:
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return any(map(_takes_text, choices))
    return "$ref" not in schema and "string" in schema.get("type", "string")
