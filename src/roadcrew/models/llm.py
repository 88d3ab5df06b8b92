"""`LLM`, a model by its name, and `resolve_model`, which reads what a user typed after --model."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from roadcrew.errors import InputError, ModelError
from roadcrew.models.blocking import run_blocking
from roadcrew.models.presets import Preset, split_model
from roadcrew.models.protocol import JsonSchema, Message, Model, Reply, Request, TextSink, ToolMode
from roadcrew.models.schemas import sketch, untitled
from roadcrew.settings import environment, first_set, setting

if TYPE_CHECKING:
    from roadcrew.models.concessions import Negotiation
    from roadcrew.models.endpoint import ApiKey, Endpoint

# What OpenAI's preset says of its own servers cannot be assumed of one that merely speaks its format.
COMPATIBLE_SERVER: dict[str, Any] = {"max_tokens_field": "max_tokens", "context_window": 32_000}
SECRET_HEADER = re.compile("auth|key|token|secret", re.I)


class LLM(Model):
    """`model` is `PROVIDER/NAME`, `local` or `local/HUB_ID_OR_PATH`. Other options go to the server."""

    def __init__(
        self,
        model: str,
        *,
        base_url: str | None = None,
        api_key: "ApiKey | None" = None,
        temperature: float | None = None,
        max_tokens: int | None = None,
        timeout: float | None = None,
        max_retries: int = 2,
        max_rpm: int | None = None,
        context_window: int | None = None,
        tool_mode: ToolMode | None = None,
        small: bool | None = None,
        extra_headers: Mapping[str, str] | None = None,
        drop_params: bool = False,
        additional_drop_params: Sequence[str] | None = None,
        response_format: Any = None,
        **options: Any,
    ) -> None:
        if tool_mode not in {None, "native", "react", "schema"}:
            raise InputError(f"tool_mode must be 'native', 'react' or 'schema', not {tool_mode!r}.")
        self.name = self.model = model.strip()
        self.temperature, self.max_rpm = temperature, max_rpm or _usual_rpm()
        self.max_tokens = max_tokens or options.pop("max_completion_tokens", None)
        self._api_key, self._headers, self._given_window = api_key, extra_headers or {}, context_window
        self._backend: Model
        base_url = base_url or options.pop("api_base", None)
        options = {**(options.pop("extra_body", None) or {}), **options}
        self._schema: JsonSchema | None = None
        if hasattr(response_format, "model_json_schema"):
            self._schema = untitled(response_format.model_json_schema())
        elif response_format:
            options["response_format"] = response_format
        left_out = additional_drop_params or ()
        options = {
            name: value for name, value in options.items() if value is not None and name not in left_out
        }
        if self.name.partition("/")[0] == "local":
            self._backend = _embedded(self.name, {} if drop_params else options, tool_mode)
        else:
            from roadcrew.models.concessions import Negotiation

            preset, name, endpoint = connect(self.name, base_url, api_key)
            endpoint = replace(
                endpoint,
                headers=self._headers,
                timeout=timeout or endpoint.timeout,
                max_retries=max_retries,
            )
            self._api_key = endpoint.api_key
            negotiation = Negotiation(options, options if drop_params else (), left_out)
            self._backend = _hosted(name, endpoint, preset, negotiation)
        self.context_window = context_window or self._backend.context_window
        self.reports_overflow = self._backend.reports_overflow
        self.tool_mode = tool_mode or self._backend.tool_mode
        self.small = self._backend.small if small is None else small

    async def complete(self, request: Request, on_text: TextSink) -> Reply:
        if self.temperature is not None or self.max_tokens:
            request = replace(
                request,
                temperature=self.temperature if request.temperature is None else request.temperature,
                max_tokens=min(filter(None, (request.max_tokens, self.max_tokens)), default=None),
            )
        if self._schema and not (request.schema or request.tools):
            # Not every server holds a reply to a schema, or shows it to the model.
            *earlier, last = request.messages
            asked = replace(last, content=f"{last.content}\n\nJSON: {sketch(self._schema)}")
            request = replace(request, messages=(*earlier, asked), schema=self._schema)
        return await self._backend.complete(request, on_text)

    def call(self, messages: str | Sequence[Mapping[str, Any]]) -> str:
        """Ask once, outside any run: nothing is counted or journaled."""
        listed: Sequence[Mapping[str, Any]]
        listed = [{"role": "user", "content": messages}] if isinstance(messages, str) else messages
        request = Request(tuple(Message(message["role"], message["content"]) for message in listed))
        reply = run_blocking(self._ask(request))
        if reply.finish != "stop":
            raise ModelError(f"The reply of {self.name} was cut off ({reply.finish}).")
        return reply.text

    async def _ask(self, request: Request) -> Reply:
        return await self.complete(request, lambda _: None)

    def load(self) -> None:
        self._backend.load()
        self.context_window = self._given_window or self._backend.context_window

    def secrets(self) -> tuple[str, ...]:
        keys = [text for name, text in self._headers.items() if SECRET_HEADER.search(name)]
        return tuple(key.removeprefix("Bearer ") for key in (self._api_key, *keys) if isinstance(key, str))


def _usual_rpm() -> int | None:
    given = setting("ROADCREW_MAX_RPM")
    if given and not (given.isdecimal() and 0 < int(given[:10]) < 10**9):
        raise InputError(f"ROADCREW_MAX_RPM is a number of calls a minute, such as 500, not {given[:40]!r}.")
    return int(given) if given else None


def resolve_model(choice: str | Model | None = None) -> Model | None:
    """The model for `--model`: None for "none". With no choice, ROADCREW_MODEL, else the embedded one."""
    if isinstance(choice, Model):
        return choice
    if choice is not None and not isinstance(choice, str):
        raise InputError(f"A model is a name or a roadcrew Model, not a {type(choice).__name__}.")
    name = (choice or "").strip() or setting("ROADCREW_MODEL", "local")
    return None if name.lower() == "none" else LLM(name)


def connect(model: str, base_url: str | None, api_key: "ApiKey | None") -> tuple[Preset, str, "Endpoint"]:
    """The provider of a hosted model, its name there, and where to send requests."""
    from roadcrew.models.endpoint import Endpoint

    variables = environment()
    is_redirected = "/" not in model and bool(first_set(["OPENAI_BASE_URL", "OPENAI_API_BASE"], variables))
    preset, name = split_model(model, has_address=bool(base_url) or is_redirected)
    url = preset.address(base_url, variables)
    is_own_server = bool(preset.base_url) and url != preset.base_url
    if is_own_server and preset.name == "openai":
        preset = replace(preset, **COMPATIBLE_SERVER)
    key = api_key or first_set(preset.key_variables, variables) or _entra_tokens(preset)
    variable = next(iter(preset.key_variables), "the API key")
    if not key and preset.needs_key and not is_own_server:
        entra = " For Entra, install azure-identity." if preset.entra_scope else ""
        raise ModelError(f"{model} needs a key: set {variable} in the environment or in a .env file.{entra}")
    if isinstance(key, str):
        key = key.strip()
        if not (key.isascii() and key.isprintable()):
            raise InputError(f"The key for {model} has characters that no key has. Copy {variable} again.")
    return preset, name, Endpoint(url=url, api_key=key, key_variable=variable)


def _entra_tokens(preset: Preset) -> Callable[[], str] | None:
    if not (preset.entra_scope and find_spec("azure") and find_spec("azure.identity")):
        return None
    from azure import identity  # type: ignore[import-not-found,unused-ignore]
    from azure.core.exceptions import AzureError  # type: ignore[import-not-found,unused-ignore]

    provider = identity.get_bearer_token_provider(identity.DefaultAzureCredential(), preset.entra_scope)

    def token() -> str:
        try:
            return str(provider())
        except AzureError as error:
            raise ModelError(
                f"Entra gave no token. Run `az login` or set {preset.key_variables[0]}."
            ) from error

    return token


def _embedded(name: str, options: Mapping[str, Any], tool_mode: ToolMode | None) -> Model:
    from roadcrew.models.embedded import DEFAULT_WEIGHTS, EmbeddedModel

    native = ["native tool calls"] if tool_mode == "native" else []
    if unusable := [*(name for name in options if name != "stream"), *native]:
        raise InputError(f"The embedded model does not take {', '.join(unusable)}.")
    return EmbeddedModel(name.partition("/")[2] or DEFAULT_WEIGHTS)


def _hosted(name: str, endpoint: "Endpoint", preset: Preset, negotiation: "Negotiation") -> Model:
    model: Model
    if preset.api == "anthropic":
        if find_spec("anthropic") is None:
            raise ModelError("Anthropic's models need an extra: pip install 'roadcrew[anthropic]'")
        from roadcrew.models.anthropic_messages import AnthropicMessages

        model = AnthropicMessages(name, endpoint, negotiation)
    else:
        from roadcrew.models.openai_chat import OpenAIChat

        model = OpenAIChat(name, endpoint, preset, negotiation)
    model.context_window, model.tool_mode = preset.context_window, preset.tool_mode
    model.reports_overflow = preset.reports_overflow
    return model
