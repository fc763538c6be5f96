import os
import signal
import tempfile
import uuid
from pathlib import Path

import pytest
from hypothesis import settings
from sqlalchemy import create_engine, text

from suasion.store import Store
from suasion.store.database import database_url
from tests.postgres import PG_CTL, Postgres

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")
# A shell's background job ignores Ctrl-C, and so would every process that a test interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test sees the developer's settings, keys or database."""
    for name in list(os.environ):
        if name.endswith("_API_KEY") or (name.startswith("SUASION_") and not name.startswith("SUASION_TEST")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("SUASION_DB", str(tmp_path / "suasion.db"))


@pytest.fixture(scope="session")
def postgres_server():
    if url := os.environ.get("SUASION_TEST_POSTGRES"):
        yield url
        return
    if PG_CTL is None and not os.environ.get("CI"):
        pytest.skip("install PostgreSQL, or set SUASION_TEST_POSTGRES to a server's URL")
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(Path(folder))
        server.start()
        yield server.url
        server.stop()


@pytest.fixture
def postgres(postgres_server):
    """The URL of a new, empty database."""
    name = f"test_{uuid.uuid4().hex}"
    engine = create_engine(database_url(postgres_server), isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.execute(text(f"CREATE DATABASE {name}"))
    yield engine.url.set(database=name).render_as_string(hide_password=False)
    with engine.connect() as connection:
        connection.execute(text(f"DROP DATABASE {name} WITH (FORCE)"))
    engine.dispose()


@pytest.fixture(params=["sqlite", "postgres"])
def any_db(request, tmp_path):
    return str(tmp_path / "any.db") if request.param == "sqlite" else request.getfixturevalue("postgres")


@pytest.fixture
def any_store(any_db):
    """A store on each database in turn."""
    store = Store(any_db)
    yield store
    store.close()


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "suasion.db")
    yield store
    store.close()
