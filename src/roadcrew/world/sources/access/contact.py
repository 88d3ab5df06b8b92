"""The email or website by which a service can reach whoever runs this Roadcrew. Wikimedia wants one."""

import re
from pathlib import Path

from roadcrew import settings
from roadcrew.errors import InputError, StoreError

EMAIL_OR_WEBSITE = re.compile(r"[\w.+-]+@[\w-]+(\.[\w-]+)+|https?://[\w-]+\.[!-'*-~]+", re.ASCII)
LONGEST = 200


def contact() -> str:
    """ROADCREW_CONTACT, else the saved one, with only the characters that a User-Agent's comment may hold."""
    given = settings.setting("ROADCREW_CONTACT") or (_file().read_text("utf-8") if _file().is_file() else "")
    return " ".join(re.findall(r"[!-'*-~]+", given))


def was_asked() -> bool:
    """Whether the user has given a contact, or declined to."""
    return bool(contact()) or _file().is_file()


def save_contact(text: str) -> None:
    """An empty one records that the user declined."""
    if (text := text.strip()) and (len(text) > LONGEST or not EMAIL_OR_WEBSITE.fullmatch(text)):
        raise InputError("A contact is an email address, or a web address that starts with https://.")
    try:
        _file().parent.mkdir(parents=True, exist_ok=True)
        _file().write_text(text, "utf-8")
    except OSError as error:
        raise StoreError(f"Cannot write {_file()}: {error.strerror}") from error


def _file() -> Path:
    return settings.home() / "contact.txt"
