"""What each release wrote opens whole. A failure here calls for a migration, never for a new fixture."""

import shutil
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import pytest

from suasion.knowledge.experience import Experience
from suasion.lab.runs import Run
from suasion.server.options import Options
from suasion.server.service import Service
from suasion.store import Store, cases, switches
from suasion.store.migrate import VERSION_TABLE
from tests.agents import ENCODERS, obliging
from tests.kept.write import DEAR, KEY
from tests.lab.stage import spawn
from tests.server.conftest import Running

HERE = Path(__file__).parent


@pytest.fixture(params=sorted(path.parent.name for path in HERE.glob("*/suasion.db")))
def kept(request, tmp_path):
    return shutil.copytree(HERE / request.param, tmp_path / "kept")


def query(db, text):
    with closing(sqlite3.connect(db)) as connection:
        connection.row_factory = sqlite3.Row
        return [dict(row) for row in connection.execute(text)]


def rows_in(db):
    tables = query(db, f"SELECT name FROM sqlite_master WHERE type = 'table' AND name != '{VERSION_TABLE}'")
    return {table["name"]: query(db, f"SELECT * FROM {table['name']}") for table in tables}


def shape_of(db):
    """Every column and index."""
    columns = "SELECT m.name AS owner, c.name, c.type FROM sqlite_master m, pragma_table_info(m.name) c"
    indexes = "SELECT m.name AS owner, c.name FROM sqlite_master m, pragma_index_info(m.name) c"
    return {tuple(row.values()) for text in (columns, indexes) for row in query(db, text)}


def test_this_release_is_kept():
    assert (HERE / version("suasion") / "suasion.db").exists()


def test_opening_keeps_every_row_and_gives_the_tables_of_a_new_database(kept, tmp_path):
    before = rows_in(kept / "suasion.db")
    for db in (kept / "suasion.db", tmp_path / "new.db"):
        Store(db).close()
    assert shape_of(kept / "suasion.db") == shape_of(tmp_path / "new.db")
    after = rows_in(kept / "suasion.db")
    for table, rows in before.items():
        assert rows, table
        assert [{column: row[column] for column in rows[0]} for row in after[table]] == rows, table


def test_a_server_carries_on_from_the_database_alone(kept):
    with closing(Store(kept / "suasion.db")) as store:
        assert {case.success for case in store.run_sync(cases.read, False)} == {True, False}
        campaign = store.run_sync(switches.campaign_to_serve, "renewal")
        options = {"method": "onepass", "model": obliging(), "encoders": ENCODERS, "options": Options()}
        server = Running(Service([campaign], store, **options))
        try:
            check_served(server)
        finally:
            server.stop()


def check_served(server):
    client = server.client(KEY)

    def get(path, **params):
        return client.get(f"/v1/{path}", params=params).raise_for_status().json()

    read = {one["customer_id"]: get(f"conversations/{one['id']}") for one in get("conversations")}
    assert [turn["message"] for turn in read["ann"]["turns"]] == [None, *DEAR]
    assert [read[name]["outcome"]["value"] for name in ("ann", "bo", "cy")] == [200, 160.5, 80]
    assert [one["contact"] for one in get("handoffs")] == ["cy@example.com"]
    assert {event["type"] for event in get("events")} == {"handoff.requested", "handoff.contact"}
    (experiment,) = get("experiments")
    assert [arm["name"] for arm in get(f"experiments/{experiment['id']}")["arms"]] == ["usual", "none"]
    assert "30-day money-back" in str(get("insights/documents/search", q="money-back guarantee"))
    assert [one["paused"] for one in get("campaigns")] == [True]

    client.put("/v1/campaigns/renewal/pause", json={"paused": False}).raise_for_status()
    assert server.send(read["di"]["id"], "What about the reports?")["held"] is None
    assert len(server.read(read["di"]["id"])["turns"]) == len(read["di"]["turns"]) + 1


async def test_exported_experience_is_what_the_database_holds(kept):
    exported = await Experience.load(kept / "experience.json").cases()
    with closing(Store(kept / "suasion.db")) as store:
        assert exported == await store.run(cases.read, True) != []


def test_a_run_is_read_and_reported(kept):
    run = Run.load(kept / "run")
    assert (len(run.pairs("tompd", "plain")), len(run.preferences)) == (2, 2)
    assert spawn("report", kept / "run", "--out", kept / "report.html").wait() == 0
    assert "walking club" in (kept / "report.html").read_text(encoding="utf-8")
