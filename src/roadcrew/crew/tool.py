"""Tools: `@tool` on a function, or a subclass of `BaseTool`."""

import inspect
from collections.abc import Callable
from functools import cached_property
from typing import Any, get_type_hints, overload

from pydantic import BaseModel, ConfigDict, Field, create_model

from roadcrew.crew.threads import call as call_for_caller
from roadcrew.errors import InputError
from roadcrew.models.blocking import call, run_blocking
from roadcrew.models.protocol import JsonSchema
from roadcrew.models.schemas import untitled


class BaseTool(BaseModel):
    """Define `_run`, blocking or async. Without an `args_schema`, its signature is the schema."""

    model_config = ConfigDict(arbitrary_types_allowed=True, defer_build=True, extra="forbid")

    name: str
    description: str
    args_schema: type[BaseModel] | JsonSchema | None = None
    repeatable: bool = False
    """It changes nothing: calls may run side by side, and one that was interrupted is simply made again."""
    journaled: bool = True
    """False keeps its results out of the journal, for a source whose terms forbid storing them."""
    result_as_answer: bool = False
    max_usage_count: int | None = None

    def _run(self, *args: Any, **kwargs: Any) -> Any:
        raise NotImplementedError(f"{type(self).__name__} must define _run")

    def run(self, *args: Any, **kwargs: Any) -> Any:
        """Use the tool yourself."""
        result = self._function(*args, **kwargs)
        return run_blocking(result) if inspect.iscoroutine(result) else result

    async def arun(self, *args: Any, **kwargs: Any) -> Any:
        return await (call if self.repeatable else call_for_caller)(self._function, *args, **kwargs)

    def __setattr__(self, name: str, value: Any) -> None:
        # Tools written for other runtimes often set attributes that they never declared.
        if name in type(self).model_fields or name.startswith("_"):
            super().__setattr__(name, value)
        else:
            object.__setattr__(self, name, value)

    @property
    def _function(self) -> Callable[..., Any]:
        return self._run

    @cached_property
    def arguments_model(self) -> type[BaseModel] | None:
        """None when the schema is plain JSON, and checking is left to the tool."""
        if isinstance(self.args_schema, dict):
            return None
        return self.args_schema or _model_of_signature(self._function)

    @cached_property
    def parameters(self) -> JsonSchema:
        schema = self.arguments_model.model_json_schema() if self.arguments_model else self.args_schema
        assert isinstance(schema, dict)
        wanted = {key: value for key, value in schema.items() if key != "description"}
        return untitled({"type": "object", "properties": {}, **wanted})


class FunctionTool(BaseTool):
    func: Callable[..., Any]

    def _run(self, *args: Any, **kwargs: Any) -> Any:
        return self.func(*args, **kwargs)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.func(*args, **kwargs)

    @property
    def _function(self) -> Callable[..., Any]:
        return self.func


@overload
def tool(function: Callable[..., Any], /, **settings: Any) -> FunctionTool: ...
@overload
def tool(name: str | None = None, /, **settings: Any) -> Callable[[Callable[..., Any]], FunctionTool]: ...
def tool(first: Any = None, /, **settings: Any) -> Any:
    """`@tool`, `@tool("Name")` or `@tool(repeatable=True)`. The docstring is what the model reads."""

    def make(function: Callable[..., Any]) -> FunctionTool:
        name = first if isinstance(first, str) else getattr(function, "__name__", type(function).__name__)
        described = {"name": name, "description": inspect.getdoc(function) or name, **settings}
        return FunctionTool(func=function, **described)

    return make(first) if callable(first) else make


def as_tool(candidate: Any) -> BaseTool:
    if isinstance(candidate, BaseTool):
        return candidate
    if inspect.isroutine(candidate):
        return tool(candidate)
    if isinstance(candidate, type | str):
        raise InputError(f"{candidate!r} is not a tool. Pass an instance, or a function marked with @tool.")
    if hasattr(candidate, "kickoff"):
        return as_tool(candidate.as_tool())
    return _from_langchain(candidate)


class LangChainTool(BaseTool):
    source: Any = Field(exclude=True, repr=False)

    async def _run(self, /, **arguments: Any) -> Any:
        return await self.source.ainvoke(arguments)


def _from_langchain(source: Any) -> BaseTool:
    if not all(hasattr(source, name) for name in ("ainvoke", "name", "description", "args")):
        raise InputError(f"{source!r} is not a tool. Use @tool, a BaseTool, or a LangChain tool.")
    from langchain_core.utils.function_calling import convert_to_openai_function

    if source.args_schema is None and list(source.args) == ["tool_input"]:
        schema = {"type": "object", "properties": source.args, "required": ["tool_input"]}
    else:
        schema = convert_to_openai_function(source)["parameters"]
    return LangChainTool(
        name=source.name,
        description=source.description,
        args_schema=schema,
        result_as_answer=source.return_direct,
        source=source,
    )


def _model_of_signature(function: Callable[..., Any]) -> type[BaseModel]:
    try:
        hints = get_type_hints(function, include_extras=True)
    except (NameError, TypeError):  # A local class under postponed annotations, or a callable object.
        hints = {}
    parameters = inspect.signature(function).parameters.values()
    fields: dict[str, Any] = {
        p.name: (hints.get(p.name, Any), ... if p.default is p.empty else p.default)
        for p in parameters
        if p.kind not in {p.VAR_POSITIONAL, p.VAR_KEYWORD}
    }
    takes_any = any(p.kind is p.VAR_KEYWORD for p in parameters)
    config = ConfigDict(extra="allow" if takes_any else "ignore", coerce_numbers_to_str=True)
    return create_model("Arguments", __config__=config, **fields)
