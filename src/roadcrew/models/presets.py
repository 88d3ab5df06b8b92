"""Providers' addresses, key variables and quirks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal
from urllib.parse import urlsplit

from roadcrew.errors import InputError
from roadcrew.models.protocol import ToolMode
from roadcrew.settings import first_set
from roadcrew.tables import table


@dataclass(frozen=True, kw_only=True)
class Preset:
    name: str
    aliases: Sequence[str] = ()
    name_prefixes: Sequence[str] = ()
    api: Literal["openai", "anthropic"] = "openai"
    base_url: str = ""
    url_variables: Sequence[str] = ()
    url_path: str = ""
    port: int | None = None
    key_variables: Sequence[str] = ()
    needs_key: bool = True
    entra_scope: str = ""
    max_tokens_field: str = "max_tokens"
    json_mode: Literal["json_schema", "json_object", "none"] = "json_schema"
    tool_mode: ToolMode = "native"
    context_window: int = 32_000
    reports_overflow: bool = True
    body_when_capped: Mapping[str, Any] = field(default_factory=dict)

    def address(self, given: str | None, variables: Mapping[str, str]) -> str:
        url = (given or first_set(self.url_variables, variables) or self.base_url).strip().rstrip("/")
        if not url:
            raise InputError(f"{self.name} needs an address: set {self.url_variables[0]} or pass base_url.")
        if self.port and "://" not in url:
            url = f"http://{url}" if ":" in url else f"http://{url}:{self.port}"
        try:
            parts = urlsplit(url)
            is_address = parts.scheme in {"http", "https"} and parts.hostname and parts.port != 0
        except ValueError:
            is_address = False
        if not is_address:
            raise InputError(f"The address for {self.name} must be like https://HOST/v1, not {url!r}.")
        return url if parts.path else url + self.url_path


@cache
def presets() -> Mapping[str, Preset]:
    return {name: Preset(name=name, **row) for name, row in table("roadcrew.models", "presets").items()}


def split_model(model: str, *, has_address: bool) -> tuple[Preset, str]:
    """The provider and the name it knows the model by. With an address of its own, any name will do."""
    provider, slash, name = model.partition("/")
    for preset in presets().values():
        # "Qwen/Qwen3-8B" on a server of one's own is a hub id, not the provider qwen.
        if slash and (provider if has_address else provider.lower()) in (preset.name, *preset.aliases):
            if not name:
                raise InputError(f"Name a model after {model!r}.")
            return preset, name
        if not slash and not has_address and model.startswith(tuple(preset.name_prefixes)):
            return preset, model
    if slash and not has_address:
        known = ", ".join(["local", *presets()])
        raise InputError(f"Unknown model provider {provider!r}. Use one of {known}; or 'none'.")
    return presets()["openai"], model
