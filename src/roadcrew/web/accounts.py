"""Users and their tokens, one each. Only a token's hash is stored."""

import re
import secrets
from hashlib import sha256

from sqlalchemy import delete, insert, select

from roadcrew.errors import InputError, NotFoundError
from roadcrew.store import Database
from roadcrew.store.tables.web import tokens
from roadcrew.world.value import Value


class User(Value):
    name: str
    is_owner: bool  # of the server, and so of its settings


def issue_token(database: Database, name: str, is_owner: bool | None = None) -> str:
    """Any earlier token of that user stops working. With None, an owner stays one."""
    if not re.fullmatch(r"[\w.@-]{1,64}", name):
        raise InputError(f"A user's name is 1 to 64 letters, digits or . _ @ -, not {name[:80]!r}.")
    token = f"rc_{secrets.token_urlsafe(32)}"
    with database.transaction() as connection:
        was_owner = connection.scalar(
            delete(tokens).where(tokens.c.name == name).returning(tokens.c.is_owner)
        )
        is_owner = bool(was_owner) if is_owner is None else is_owner
        connection.execute(insert(tokens).values(name=name, digest=_digest(token), is_owner=is_owner))
    return token


def revoke_token(database: Database, name: str) -> None:
    with database.transaction() as connection:
        if not connection.execute(delete(tokens).where(tokens.c.name == name)).rowcount:
            raise NotFoundError(f"{name!r} has no token. `roadcrew token list` shows who has.")


def users(database: Database) -> list[User]:
    with database.reading() as connection:
        rows = connection.execute(select(tokens).order_by(tokens.c.name))
        return [User(name=row.name, is_owner=row.is_owner) for row in rows]


def user_of(database: Database, token: str) -> User | None:
    with database.reading() as connection:
        row = connection.execute(select(tokens).where(tokens.c.digest == _digest(token))).first()
    return User(name=row.name, is_owner=row.is_owner) if row else None


def _digest(token: str) -> str:
    """A token is 256 random bits, so it needs neither salt nor a slow hash."""
    return sha256(token.strip().encode()).hexdigest()
