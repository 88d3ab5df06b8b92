"""JSON schemas, as servers need them and as models read them best."""

import json
from collections.abc import Callable
from typing import Any

from roadcrew.models.protocol import JsonSchema

ONE_SUBSCHEMA = ("items", "additionalProperties", "not")
LISTED_SUBSCHEMAS = ("anyOf", "oneOf", "allOf", "prefixItems")
NAMED_SUBSCHEMAS = ("properties", "$defs")
STRICT_KEYWORDS = {
    *("type", "properties", "required", "additionalProperties", "items", "anyOf", "enum", "const"),
    *("$defs", "$ref", "description", "minimum", "maximum", "minItems", "maxItems"),
}
MOST_STRICT_ENUM_VALUES = 1000
BOUNDS = {
    "minimum": ">= {}",
    "exclusiveMinimum": "> {}",
    "maximum": "<= {}",
    "exclusiveMaximum": "< {}",
    "minItems": "at least {}",
    "maxItems": "at most {}",
    "maxLength": "at most {} characters",
    "pattern": "matching {}",
    "format": "{}",
    "description": "{}",
}


def untitled(schema: JsonSchema) -> JsonSchema:
    """Without pydantic's titles, which only repeat the names, and defaults that say nothing."""

    def trim(node: JsonSchema) -> JsonSchema:
        idle = {"title", "default"} if node.get("default") in (None, "") else {"title"}
        return {key: value for key, value in node.items() if key not in idle}

    return dict(_rewrite(schema, trim))


def closed(schema: JsonSchema) -> JsonSchema:
    """With no room for keys that were not asked for."""

    def close(node: JsonSchema) -> JsonSchema:
        return {"additionalProperties": False, **node} if "properties" in node else node

    return dict(_rewrite(schema, close))


def nested(schema: JsonSchema, prefix: str, definitions: JsonSchema) -> JsonSchema:
    """Fit to be part of a larger schema: its own definitions are moved into `definitions`."""

    def repointed(node: JsonSchema) -> JsonSchema:
        return (
            {**node, "$ref": node["$ref"].replace("/$defs/", f"/$defs/{prefix}.")} if "$ref" in node else node
        )

    part: JsonSchema = _rewrite(schema, repointed)
    definitions |= {f"{prefix}.{name}": value for name, value in part.pop("$defs", {}).items()}
    return part


def is_strict(schema: JsonSchema) -> bool:
    """Whether OpenAI's strict mode takes this closed schema as it is."""
    nodes = _nodes(schema)
    objects = [node for node in nodes if node.get("type") == "object"]
    return (
        schema.get("type") == "object"
        and all(node and set(node) <= STRICT_KEYWORDS for node in nodes)
        and all(len(node) == 1 for node in nodes if "$ref" in node)
        and all(node.get("additionalProperties") is False for node in objects)
        and all(set(node.get("required", ())) == set(node.get("properties", ())) for node in objects)
        and sum(len(node.get("enum", ())) for node in nodes) <= MOST_STRICT_ENUM_VALUES
    )


def sketch(schema: JsonSchema) -> str:
    """The shape in a line, such as `{"city": string, "days"?: integer (>= 1)}`: a third of the tokens."""
    definitions = schema.get("$defs", {})

    def shape(node: Any, inside: tuple[str, ...]) -> str:
        if not isinstance(node, dict):
            return "any"
        if "$ref" in node:
            name = node["$ref"].rpartition("/")[2]
            return f"{name} again" if name in inside else shape(definitions.get(name), (*inside, name))
        if "const" in node or "enum" in node:
            return "|".join(json.dumps(v, ensure_ascii=False) for v in node.get("enum") or [node["const"]])
        if choices := node.get("anyOf") or node.get("oneOf") or node.get("allOf"):
            return "|".join(noted(choice, inside) for choice in choices)
        if "properties" in node:
            fields = (
                f'"{name}"{"" if name in node.get("required", ()) else "?"}: {noted(value, inside)}'
                for name, value in node["properties"].items()
            )
            return "{" + ", ".join(fields) + "}"
        if "prefixItems" in node:
            return "[" + ", ".join(noted(item, inside) for item in node["prefixItems"]) + "]"
        if node.get("type") == "array":
            return f"[{noted(node.get('items'), inside)}, ...]"
        if isinstance(node.get("additionalProperties"), dict):
            return f"{{string: {noted(node['additionalProperties'], inside)}}}"
        kind = node.get("type", "any")
        return kind if isinstance(kind, str) else "|".join(kind)

    def noted(node: Any, inside: tuple[str, ...]) -> str:
        notes = [
            form.format(node[key]) for key, form in BOUNDS.items() if isinstance(node, dict) and key in node
        ]
        return shape(node, inside) + (f" ({', '.join(notes)})" if notes else "")

    return shape(schema, ())


def _rewrite(schema: Any, change: Callable[[JsonSchema], JsonSchema]) -> Any:
    if not isinstance(schema, dict):
        return schema
    node = dict(schema)
    for key, value in schema.items():
        if key in ONE_SUBSCHEMA:
            node[key] = _rewrite(value, change)
        elif key in LISTED_SUBSCHEMAS:
            node[key] = [_rewrite(child, change) for child in value]
        elif key in NAMED_SUBSCHEMAS:
            node[key] = {name: _rewrite(child, change) for name, child in value.items()}
    return change(node)


def _nodes(schema: JsonSchema) -> list[JsonSchema]:
    found: list[JsonSchema] = []

    def collect(node: JsonSchema) -> JsonSchema:
        found.append(node)
        return node

    _rewrite(schema, collect)
    return found
