from typing import Literal

from pydantic import BaseModel, Field

from roadcrew.models.schemas import closed, is_strict, nested, sketch, untitled


class Stop(BaseModel):
    title: str
    kind: Literal["sight", "餐"]


class Day(BaseModel):
    stops: list[Stop] = Field(max_length=3)
    next: "Day | None" = None


def test_a_sketch_shows_choices_bounds_optional_fields_and_recursion():
    stops = '[{"title": string, "kind": "sight"|"餐"}, ...] (at most 3)'
    assert sketch(Day.model_json_schema()) == f'{{"stops": {stops}, "next"?: Day again|null}}'


def test_a_field_named_title_is_not_taken_for_a_title():
    assert untitled(Stop.model_json_schema())["properties"]["title"] == {"type": "string"}


def test_only_schemas_that_openai_accepts_are_sent_as_strict():
    assert [is_strict(closed(untitled(shape.model_json_schema()))) for shape in (Stop, Day)] == [True, False]


def test_a_nested_schema_still_finds_its_definitions():
    definitions = {}
    assert nested(Day.model_json_schema(), "plan", definitions) == {"$ref": "#/$defs/plan.Day"}
    assert definitions["plan.Day"]["properties"]["stops"]["items"] == {"$ref": "#/$defs/plan.Stop"}
