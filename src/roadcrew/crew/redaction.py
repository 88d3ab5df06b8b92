"""Keeping keys out of everything that is stored."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from roadcrew.settings import environment

SECRET_NAME = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS?)$", re.I)
KEY_SHAPE = re.compile(r"\bsk-[\w-]{20,}|(?<=://)[^\s/:@]{1,64}:[^\s/@]{1,256}(?=@)", re.A)
SHORTEST_SECRET = 8
MASK = "[secret]"


class Redactor:
    """Knows the secrets of the environment and `.env`, those it is told, and the usual shapes of keys."""

    def __init__(self) -> None:
        self._secrets: tuple[str, ...] = ()
        self.learn(value for name, value in environment().items() if SECRET_NAME.search(name))

    def learn(self, secrets: Iterable[str]) -> None:
        known = {*self._secrets, *(secret.strip() for secret in secrets)}
        self._secrets = tuple(sorted((s for s in known if len(s) >= SHORTEST_SECRET), key=len, reverse=True))

    def clean(self, value: Any) -> Any:
        """A copy of JSON-like data that is safe to store."""
        if isinstance(value, str):
            for secret in self._secrets:
                value = value.replace(secret, MASK)
            return KEY_SHAPE.sub(MASK, value).encode(errors="replace").decode()
        if isinstance(value, Mapping):
            return {self.clean(key): self.clean(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.clean(item) for item in value]
        return value
