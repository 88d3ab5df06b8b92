"""Keeping keys out of everything that is stored."""

import os
import re
import threading
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from roadcrew.settings import environment

SECRET_NAME = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?)$", re.I)
KEY_SHAPE = re.compile(r"\bsk-[\w-]{20,}|(?<=://)[^\s/:@]{1,64}:[^\s/@]{1,256}(?=@)", re.A)
SHORTEST_SECRET = 8
MASK = "[secret]"


class Redactor:
    """Knows the secrets of the environment and `.env`, those it is told, and the usual shapes of keys."""

    def __init__(self) -> None:
        self._told = frozenset(_secrets_in(environment()))
        self._lock = threading.Lock()

    def learn(self, secrets: Iterable[str]) -> None:
        with self._lock:
            self._told |= set(secrets)

    def clean(self, value: Any) -> Any:
        """A copy of JSON-like data that is safe to store."""
        # The environment is read each time, because programs set their keys after the run has begun.
        known = {secret.strip() for secret in (*self._told, *_secrets_in(os.environ))}
        return _masked(value, sorted((s for s in known if len(s) >= SHORTEST_SECRET), key=len, reverse=True))


def _secrets_in(variables: Mapping[str, str]) -> list[str]:
    return [variables.get(name, "") for name in variables if SECRET_NAME.search(name)]


def _masked(value: Any, secrets: Sequence[str]) -> Any:
    if isinstance(value, str):
        for secret in secrets:
            value = value.replace(secret, MASK)
        return KEY_SHAPE.sub(MASK, value).encode(errors="replace").decode()
    if isinstance(value, Mapping):
        return {_masked(key, secrets): _masked(item, secrets) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_masked(item, secrets) for item in value]
    return value
