"""Outputs that answer to the names they had in every version of CrewAI."""

from dataclasses import asdict
from typing import Any, ClassVar, Self

from pydantic_core import to_json

from roadcrew import crew as native
from roadcrew.models import Usage


class _Dumpable:
    """CrewAI's outputs are pydantic objects, and programs save them as such."""

    _dumped: ClassVar[tuple[str, ...]]

    def model_dump(self) -> dict[str, Any]:
        return {name: _plain(getattr(self, name)) for name in self._dumped}

    def model_dump_json(self, indent: int | None = None) -> str:
        return to_json(self.model_dump(), indent=indent).decode()


def _plain(value: Any) -> Any:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return value.model_dump() if hasattr(value, "model_dump") else value


class TaskOutput(native.TaskOutput, _Dumpable):
    _dumped = ("description", "name", "expected_output", "summary", "raw", "pydantic", "json_dict", "agent")

    @property
    def raw_output(self) -> str:
        return self.raw

    @property
    def exported_output(self) -> Any:
        return self.value

    @property
    def summary(self) -> str:
        return " ".join(self.description.split()[:10]) + "..."

    def result(self) -> Any:
        return self.value


class UsageMetrics(Usage):
    def model_dump(self) -> dict[str, int]:
        return {**asdict(self), "total_tokens": self.total_tokens, "successful_requests": self.calls}

    def __getitem__(self, name: str) -> int:
        return self.model_dump()[name]

    dict = model_dump


class CrewOutput(str, _Dumpable):
    """Programs of 2024 use the result as text, and later ones as an object, so it is both."""

    _dumped = ("raw", "pydantic", "json_dict", "tasks_output", "token_usage")
    _output: native.CrewOutput

    @classmethod
    def like(cls, output: native.CrewOutput) -> Self:
        text = cls(output.raw)
        text._output = output
        output.token_usage = UsageMetrics(**asdict(output.token_usage))
        return text

    @property
    def agent_role(self) -> str:
        return self._output.tasks_output[-1].agent

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._output, {"usage_metrics": "token_usage"}.get(name, name))

    def __getitem__(self, key: Any) -> Any:
        if not isinstance(key, str):
            return super().__getitem__(key)
        full_output = {"final_output": self.raw, "tasks_outputs": self.tasks_output}
        return full_output[key] if key in full_output and key not in self.to_dict() else self._output[key]

    def __str__(self) -> str:
        return self._output.raw
