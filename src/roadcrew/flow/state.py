"""A flow's state: a dict, or a pydantic object. Either has an `id`."""

import copy
import logging
from collections.abc import Mapping
from functools import lru_cache
from typing import Any
from uuid import uuid4

from pydantic import BaseModel, ValidationError, create_model

from roadcrew.crew.loop.reading import describe_problems
from roadcrew.errors import InputError

log = logging.getLogger("roadcrew")


def new_state(model: Any, given: Mapping[str, Any]) -> Any:
    """`model` is None, a pydantic class, or a dict or pydantic object to start from."""
    if isinstance(model, BaseModel | Mapping):
        given, model = {**copy.deepcopy(dict(model)), **given}, type(model)
    if not (isinstance(model, type) and issubclass(model, BaseModel)):
        return {"id": str(uuid4()), **given}
    shape = _with_id(model)
    if shape.model_config.get("extra") != "allow":
        aliases = {field.alias for field in shape.model_fields.values()}
        for name in given.keys() - shape.model_fields.keys() - aliases:
            log.warning("The state, %s, has no field %s, so that input has no effect.", model.__name__, name)
    if not given.get("id") and shape.model_fields["id"].annotation in (str, str | None):
        field = shape.model_fields["id"]
        if not field.default_factory and (field.is_required() or not field.default):
            given = {**given, "id": str(uuid4())}
    try:
        return shape.model_validate(given, by_name=True)
    except ValidationError as error:
        raise InputError(
            f"The inputs do not fit the state, {model.__name__}: {describe_problems(error)}."
        ) from None


def with_inputs(state: Any, inputs: Mapping[str, Any]) -> Any:
    if isinstance(state, dict):
        state.update(inputs)
        return state
    return new_state(type(state), {**dict(state), **inputs}) if inputs else state


def restored(model: Any, fields: dict[str, Any]) -> Any:
    """A state with exactly these fields. They are not checked, as a step's assignments were not."""
    kind = model if isinstance(model, type) else type(model)
    return _with_id(kind).model_construct(**fields) if issubclass(kind, BaseModel) else fields


def id_of(state: Any) -> str:
    return str(state.get("id", "") if isinstance(state, dict) else state.id)


@lru_cache(maxsize=256)
def _with_id(model: type[BaseModel]) -> type[BaseModel]:
    return model if "id" in model.model_fields else create_model(model.__name__, __base__=model, id=(str, ""))
