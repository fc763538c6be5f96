"""A database that cannot be used, or cannot grow, is left whole."""

import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

from suasion import InputError, StoreError
from suasion.files import write_text
from suasion.store import Store
from suasion.store.migrate import VERSION_TABLE
from tests.agents import agent_for, obliging

LONG = "Tell me more about the reports, please. " * 40


@contextmanager
def files_up_to(size):
    """Python ignores SIGXFSZ, so a write past this size fails as on a full disk."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def no_room_for_the_log(store, room):
    with files_up_to(room):
        yield


@contextmanager
def no_room_for_pages(store, room):
    def pragma(text):
        return store.run_sync(lambda connection: connection.exec_driver_sql(f"PRAGMA {text}").scalar())

    pragma(f"max_page_count = {pragma('page_count') + room // 40_000}")
    yield
    pragma("max_page_count = 1000000")


@pytest.mark.parametrize("journal", ["wal", "delete"])
def test_a_newer_file_keeps_every_byte(tmp_path, journal):
    Store(tmp_path / "new.db").close()
    with closing(sqlite3.connect(tmp_path / "new.db")) as connection:
        connection.executescript(
            f"UPDATE {VERSION_TABLE} SET version_num = '9999'; PRAGMA journal_mode = {journal}"
        )
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(StoreError, match="format 9999, from a newer Suasion; upgrade"):
        Store(tmp_path / "new.db")
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


@pytest.mark.parametrize("room", [200_000, 220_000, 240_000])
@pytest.mark.parametrize("full", [no_room_for_the_log, no_room_for_pages])
async def test_a_full_disk_loses_nothing_that_was_acknowledged(tmp_path, full, room):
    answered = {}
    with closing(Store(tmp_path / "full.db")) as store:
        async with agent_for(store, obliging(), guard=False) as agent:
            await store.forget_deleted()
            with full(store, room), pytest.raises(StoreError, match=r"full\.db failed: .* disk has room"):
                for number in range(100):
                    chat = await agent.start(opening=False, id=str(number))
                    answered[chat.id] = (await chat.send(LONG)).text
            after = await agent.start(opening=False)
            answered[after.id] = (await after.send(LONG)).text
    assert len(answered) > 1
    with closing(Store(tmp_path / "full.db")) as store:
        assert store.run_sync(lambda c: c.exec_driver_sql("PRAGMA integrity_check").scalar()) == "ok"
        async with agent_for(store, obliging()) as agent:
            for id, text in answered.items():
                (turn,) = await (await agent.resume(id)).turns()
                assert (turn.message, turn.reply.text) == (LONG.strip(), text)


def test_a_full_disk_leaves_the_file_that_was_there(tmp_path):
    write_text(tmp_path / "kept.json", "old")
    with files_up_to(100_000), pytest.raises(InputError, match=r"cannot write .*kept\.json"):
        write_text(tmp_path / "kept.json", "new" * 100_000)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
