"""Indexed documents. A file's pieces are kept under a hash of it, and a shelf lists a folder's files.

A folder has two shelves. The published one is what replicas serve. The draft is what was last looked at: it
spares the next look the indexing, and the lab's workers read it.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    JSON,
    Column,
    Connection,
    ForeignKey,
    LargeBinary,
    String,
    Table,
    bindparam,
    delete,
    func,
    select,
)

from suasion.store.database import upsert
from suasion.store.schema import metadata

_LOCK = 0x646F6373
_KEYS_A_QUERY = 500
WAITING = "not served yet: "
"""How a shelf's `problems` name a file that is still being written or indexed."""

document_contents = Table(
    "document_contents",
    metadata,
    Column("digest", String, primary_key=True),
    Column("pieces", JSON, nullable=False),
    Column("terms", LargeBinary, nullable=False),
    Column("term_counts", JSON, nullable=False),
    Column("vectors", LargeBinary, nullable=False),
)

document_shelves = Table(
    "document_shelves",
    metadata,
    Column("id", String, primary_key=True),
    Column("revision", String, nullable=False),
    Column("files", JSON, nullable=False),
    Column("corrections", JSON, nullable=False),
    Column("problems", JSON, nullable=False),
)

# How a replica, which has a campaign's version but no folder, finds its documents.
campaign_shelves = Table(
    "campaign_shelves",
    metadata,
    Column("campaign_version", String, primary_key=True),
    Column("shelf_id", ForeignKey(document_shelves.c.id), nullable=False),
)


class Content(NamedTuple):
    """One indexed file: its pieces, their search terms, and a vector of bytes for each of their lines."""

    pieces: list[Any]
    terms: bytes
    term_counts: list[int]
    vectors: bytes


class Shelf(NamedTuple):
    id: str
    revision: str
    files: dict[str, str]
    """The digest of each file, by name."""
    corrections: dict[str, Any]
    problems: list[str]

    @property
    def waiting(self) -> list[str]:
        return [line.removeprefix(WAITING) for line in self.problems if line.startswith(WAITING)]


def draft_of(key: str) -> str:
    """What stands for a campaign version, or for a shelf's id, among drafts. No replica asks for it."""
    return f"draft:{key}"


def _take_turn(connection: Connection) -> None:
    """Nobody may sweep a content away between the reading or writing of a shelf and that of its contents."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))


def _batches(keys: Collection[str]) -> list[list[str]]:
    ordered = sorted(keys)
    return [ordered[at : at + _KEYS_A_QUERY] for at in range(0, len(ordered), _KEYS_A_QUERY)]


def load_contents(connection: Connection, digests: Collection[str]) -> dict[str, Content]:
    queries = (select(document_contents).where(document_contents.c.digest.in_(b)) for b in _batches(digests))
    return {row[0]: Content(*row[1:]) for query in queries for row in connection.execute(query)}


def save_contents(connection: Connection, contents: Mapping[str, Content]) -> None:
    _take_turn(connection)
    if rows := [{"digest": digest, **content._asdict()} for digest, content in contents.items()]:
        connection.execute(upsert(connection, document_contents).on_conflict_do_nothing(), rows)


def publish(
    connection: Connection,
    version: str,
    shelf: Shelf,
    contents: Mapping[str, Content],
    *,
    take_over: bool = True,
) -> None:
    """Make `shelf` what this campaign version searches, and delete the contents that no shelf lists.

    Without `take_over`, a version that follows another folder's shelf goes on doing so.
    """
    _take_turn(connection)
    insert = upsert(connection, document_shelves).values(shelf._asdict())
    connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_=shelf._asdict()))
    insert = upsert(connection, campaign_shelves).values(campaign_version=version, shelf_id=shelf.id)
    connection.execute(
        insert.on_conflict_do_update(index_elements=["campaign_version"], set_={"shelf_id": shelf.id})
        if take_over
        else insert.on_conflict_do_nothing()
    )
    stored = set(connection.scalars(select(document_contents.c.digest)))
    save_contents(connection, {digest: contents[digest] for digest in contents.keys() - stored})
    shelves = connection.scalars(select(document_shelves.c.files))
    for batch in _batches(stored - {digest for files in shelves for digest in files.values()}):
        connection.execute(delete(document_contents).where(document_contents.c.digest.in_(batch)))


_CHANGED = (
    select(document_shelves)
    .join(campaign_shelves)
    .where(
        campaign_shelves.c.campaign_version == bindparam("version"),
        document_shelves.c.revision != bindparam("revision"),
    )
)


def changed_shelf(
    connection: Connection, version: str, revision: str, held: Collection[str]
) -> tuple[Shelf, dict[str, Content]] | None:
    """This campaign version's shelf and its contents beyond those `held`, unless it is at `revision`."""
    known = {"version": version, "revision": revision}
    if connection.execute(_CHANGED, known).first() is None:
        return None
    _take_turn(connection)
    if (row := connection.execute(_CHANGED, known).first()) is None:
        return None
    shelf = Shelf(*row)
    return shelf, load_contents(connection, set(shelf.files.values()).difference(held))


def published_shelf(connection: Connection, version: str) -> Shelf | None:
    row = connection.execute(_CHANGED, {"version": version, "revision": ""}).first()
    return Shelf(*row) if row else None


def last_published(
    connection: Connection, versions: Sequence[str], shelf_id: str
) -> tuple[Shelf, dict[str, Content]] | None:
    """The shelf of the first of `versions` that has one, or else the shelf of this id, with its contents."""
    _take_turn(connection)
    row = connection.execute(select(document_shelves).where(document_shelves.c.id == shelf_id)).first()
    shelves = [*(published_shelf(connection, version) for version in versions), Shelf(*row) if row else None]
    shelf = next(filter(None, shelves), None)
    return (shelf, load_contents(connection, set(shelf.files.values()))) if shelf else None
