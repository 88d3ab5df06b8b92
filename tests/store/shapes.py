"""Every shape that is stored as JSON, and whether today's still takes all that an earlier one did."""

import operator

from pydantic import create_model

from roadcrew.lunch.week import LunchOrder, Week
from roadcrew.render.marks.layout import Layout
from roadcrew.story.story import Story, StoryOrder
from roadcrew.trip.plan import Plan
from roadcrew.web.configuration import Preferences, ServerSettings
from roadcrew.web.jobs.arguments import BriefSoFar, Confirming, Planning, Revising
from roadcrew.web.jobs.job import JobEvent, Outcome

DOCUMENTS = (Plan, Week, Story, Layout)  # A layout is inside each PDF.
JOBS = (Planning, Revising, Confirming, BriefSoFar, LunchOrder, StoryOrder, JobEvent, Outcome)
SETTINGS = (ServerSettings, Preferences)
IS_NO_TIGHTER = {
    **dict.fromkeys(["minimum", "exclusiveMinimum", "minLength", "minItems"], operator.ge),
    **dict.fromkeys(["maximum", "exclusiveMaximum", "maxLength", "maxItems"], operator.le),
    **dict.fromkeys(["type", "const", "format", "pattern"], operator.eq),
}


def schema_of(shapes=(*DOCUMENTS, *JOBS, *SETTINGS)):
    return _bare(create_model("Stored", **{one.__name__: (one, None) for one in shapes}).model_json_schema())


def narrowings(earlier, today):
    """The paths at which `today` would drop or refuse something that `earlier` allowed."""

    def compare(old, new, path):
        candidates = list(_variants(new, today))
        for variant in _variants(old, earlier):
            yield from min((list(differences(variant, one, path)) for one in candidates), key=_distance)

    def differences(old, new, path):
        for word, holds in IS_NO_TIGHTER.items():
            if word in new and not (word in old and holds(old[word], new[word])):
                yield f"{path}: {word} was {old.get(word)!r}"
                return
        yield from (
            f"{path}.{name}: required" for name in {*new.get("required", ())} - {*old.get("required", ())}
        )
        parts = _parts(new)
        for name, part in _parts(old).items():
            yield from compare(part, parts[name], path + name) if name in parts else [f"{path}{name}: gone"]

    return sorted(set(compare(earlier, today, "")))


def _distance(faults):
    """Of several variants that differ, the nearest says most about the cause."""
    return sum(": type was" in fault or ": const was" in fault for fault in faults), len(faults)


def _variants(schema, whole):
    if "$ref" in schema:
        yield from _variants(whole["$defs"][schema["$ref"].rpartition("/")[2]], whole)
    elif options := schema.get("anyOf") or schema.get("oneOf"):
        for option in options:
            yield from _variants(option, whole)
    else:
        yield from ({**schema, "const": value} for value in schema["enum"]) if "enum" in schema else [schema]


def _parts(schema):
    each = schema.get("items", schema.get("additionalProperties"))
    return {
        **{f".{name}": part for name, part in schema.get("properties", {}).items()},
        **{f"[{index}]": part for index, part in enumerate(schema.get("prefixItems", ()))},
        **({"[]": each} if isinstance(each, dict) else {}),
    }


def _bare(schema, is_names=False):
    if isinstance(schema, list):
        return [_bare(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    return {
        key: _bare(part, not is_names and key == "properties")
        for key, part in schema.items()
        if is_names or key not in {"title", "description", "default", "discriminator"}
    }
