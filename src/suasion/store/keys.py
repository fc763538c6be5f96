"""Keys, widget tokens, sign-in links and console sessions. Only their hashes are stored."""

import hashlib
import secrets
from datetime import datetime, timedelta
from typing import Any, Literal

from sqlalchemy import JSON, Column, Connection, String, Table, bindparam, delete, or_, select, update

from suasion.dialogue import Record
from suasion.errors import NotFoundError
from suasion.store.schema import Moment, metadata, now

KeyKind = Literal["secret", "publishable", "metrics"]
Kind = KeyKind | Literal["token", "link", "session"]

_PREFIXES = {
    "secret": "sk",
    "publishable": "pk",
    "metrics": "mk",
    "token": "wt",
    "link": "in",
    "session": "cs",
}

keys = Table(
    "keys",
    metadata,
    Column("id", String, primary_key=True),
    Column("hash", String, nullable=False, unique=True),
    Column("kind", String, nullable=False, index=True),
    Column("name", String, nullable=False),
    # No foreign key: a token is issued before its conversation starts.
    Column("conversation_id", String, index=True),
    Column("customer_id", String, index=True),
    Column("start", JSON(none_as_null=True)),
    Column("created_at", Moment, nullable=False),
    Column("expires_at", Moment, index=True),
    Column("revoked_at", Moment),
)


class Key(Record):
    id: str
    kind: Kind
    name: str = ""
    conversation_id: str | None = None
    """The one conversation that a token opens."""
    customer_id: str | None = None
    start: dict[str, Any] | None = None
    """How a token's conversation starts: its campaign and the customer's facts."""
    created_at: datetime
    expires_at: datetime | None = None
    revoked_at: datetime | None = None


def _hash(secret: str) -> str:
    """A fast hash is enough, because every secret is 256 random bits."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def create(
    connection: Connection, /, kind: Kind, name: str = "", life: timedelta | None = None, **about: Any
) -> tuple[Key, str]:
    """The new key and its secret, which cannot be read again."""
    secret = f"{_PREFIXES[kind]}_{secrets.token_urlsafe(32)}"
    expires_at = None if life is None else now() + life
    key = Key(id=secrets.token_hex(8), kind=kind, name=name, created_at=now(), expires_at=expires_at, **about)
    connection.execute(keys.insert(), {"hash": _hash(secret), **key.model_dump()})
    return key, secret


_LIVE = select(keys).where(
    keys.c.hash == bindparam("hash"),
    keys.c.revoked_at.is_(None),
    or_(keys.c.expires_at.is_(None), keys.c.expires_at > bindparam("now")),
)


def find(connection: Connection, secret: str) -> Key | None:
    row = connection.execute(_LIVE, {"hash": _hash(secret), "now": now()}).mappings().first()
    return Key(**row) if row else None


def sign_in(connection: Connection, code: str, life: timedelta) -> str | None:
    """Spend a sign-in link's code on a session's secret."""
    unspent = (keys.c.hash == _hash(code)) & (keys.c.kind == "link") & (keys.c.expires_at > now())
    if not connection.execute(delete(keys).where(unspent)).rowcount:
        return None
    return create(connection, "session", "console", life)[1]


def listed(connection: Connection) -> list[Key]:
    query = select(keys).where(keys.c.kind.in_(["secret", "publishable", "metrics", "session"]))
    return [Key(**row) for row in connection.execute(query.order_by(keys.c.created_at)).mappings()]


def revoke(connection: Connection, id: str) -> None:
    if connection.scalar(select(keys.c.id).where(keys.c.id == id)) is None:
        raise NotFoundError("there is no key with this id; list the keys to see their ids")
    connection.execute(
        update(keys).where(keys.c.id == id, keys.c.revoked_at.is_(None)), {"revoked_at": now()}
    )


def remove_expired(connection: Connection) -> None:
    connection.execute(delete(keys).where(keys.c.expires_at < now()))
