"""Models' keys that were saved on the page, each for one address. They are kept out of the database."""

from hashlib import sha256
from pathlib import Path

from dotenv import dotenv_values, set_key, unset_key

from roadcrew import settings
from roadcrew.errors import StoreError


def keys_file() -> Path:
    return settings.home() / "keys.env"


def saved_keys() -> dict[str, str]:
    return {name: key for name, key in dotenv_values(keys_file(), interpolate=False).items() if key}


def key_name(address: str) -> str:
    return f"KEY_{sha256(address.encode()).hexdigest()[:32].upper()}"


def save_key(name: str, key: str) -> None:
    """In a file that only this account can read. An empty key is forgotten."""
    path = keys_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        if key:
            set_key(path, name, key)
        elif name in saved_keys():
            unset_key(path, name)
    except OSError as error:
        raise StoreError(f"Cannot write {path}: {error.strerror}") from error
