"""One `Model` interface, and the ways to get one: hosted, embedded, or scripted for tests."""

from roadcrew.models.llm import LLM, resolve_model
from roadcrew.models.protocol import (
    ContextOverflow,
    Message,
    Model,
    Reply,
    Request,
    TextSink,
    ToolCall,
    ToolSpec,
    Usage,
    WeightsUnavailable,
)
from roadcrew.models.scripted import ScriptedModel, UnexpectedCall

__all__ = [
    "LLM",
    "ContextOverflow",
    "Message",
    "Model",
    "Reply",
    "Request",
    "ScriptedModel",
    "TextSink",
    "ToolCall",
    "ToolSpec",
    "UnexpectedCall",
    "Usage",
    "WeightsUnavailable",
    "resolve_model",
]
