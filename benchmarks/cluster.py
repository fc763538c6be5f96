"""Two replicas, a PostgreSQL and a stand-in model server, all on loopback, for load.py and crashes.py.

Everything lives in a temporary folder and is stopped at the end. PostgreSQL's programs must be installed.
"""

import asyncio
import json
import multiprocessing
import os
import random
import signal
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from suasion.campaign import Campaign
from suasion.store import Store, keys, switches
from tests.postgres import Postgres, free_port

PATIENCE_SECONDS = 180
MESSAGES = [
    "It is too expensive for what I use it for.",
    "Can I export my invoices as a spreadsheet?",
    "I'll think about it and talk to my accountant.",
    "Another tool does the same for less money.",
    "I hardly have time to send reminders at all.",
    "What happens to my data after the renewal date?",
]
_TOPICS = ["invoices", "reports", "reminders", "exports", "receipts", "quotes", "clients", "payments"]
# The libraries are imported once and not for each of fifty restarts.
_SPAWN = multiprocessing.get_context("forkserver")
_SPAWN.set_forkserver_preload(
    ["suasion.server.listen", "suasion.models.exchange", "pydantic_ai.models.openai"]
)


def cpu_seconds(pid: int) -> float:
    """Of a running process, on Linux."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _reply() -> str:
    """Different each time, because the guard has a repeated reply written again."""
    one, two, three = random.sample(_TOPICS, 3)
    return f"I see why {one} and {two} are on your mind. How do you handle {three} and {one} today?"


def stand_in_answer(body: dict) -> str:
    from tests.scripted import example_of

    schema = body.get("response_format", {}).get("json_schema", {}).get("schema")
    if schema is None:
        return _reply()
    fields = example_of(schema)
    return json.dumps(fields | {"reply": _reply()} if "reply" in fields else fields)


def _model(seconds: float, urls: "multiprocessing.SimpleQueue[str]") -> None:
    from tests.loopback import Loopback

    with Loopback(stand_in_answer, delay=seconds) as server:
        urls.put(server.url)
        while multiprocessing.parent_process().is_alive():
            time.sleep(1)
            server.requests.clear()
            server.headers.clear()


def _replica(port: int, db: str, model: str, method: str | None, real_encoders: bool, first: bool) -> None:
    import uvloop

    from suasion.server.listen import Server, bind
    from suasion.server.options import Options
    from suasion.server.service import Service, log
    from tests.standin import StandInEncoders

    log.addFilter(lambda record: "the database" not in record.getMessage())  # crashes.py stops it on purpose.
    with closing(Store(db)) as store:
        service = Service(
            [Campaign.load("renewal") if first else store.run_sync(switches.campaign_to_serve, "renewal")],
            store,
            method=method,
            model="stand-in",
            base_url=model,
            encoders=None if real_encoders else StandInEncoders(),
            options=Options(daily_tokens=10**12, key_rate=10**9),
        )
        uvloop.run(Server(service, bind("127.0.0.1", port)).listen(lambda: None))


class Client:
    """One kept-alive connection. An HTTP library would take as much of the processor as a replica does."""

    def __init__(self, port: int, key: str) -> None:
        self._port, self._key = port, key
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, body: dict, key: str) -> tuple[int, dict]:
        """The status and the answer. Status 0 means that there was no answer."""
        content = json.dumps(body).encode()
        head = (
            f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {self._key}\r\n"
            f"Idempotency-Key: {key}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n"
        )
        try:
            async with asyncio.timeout(45):
                self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
                reader, writer = self._streams
                writer.write(head.encode() + content)
                headers = (await reader.readuntil(b"\r\n\r\n")).lower()
                length = int(headers.partition(b"content-length:")[2].split()[0])
                return int(headers.split()[1]), json.loads(await reader.readexactly(length))
        except (OSError, asyncio.IncompleteReadError):
            self.close()
            return 0, {}

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


@dataclass
class Replica:
    port: int
    settings: tuple
    process: multiprocessing.Process | None = None

    def start(self) -> None:
        self.process = _SPAWN.Process(target=_replica, args=(self.port, *self.settings), daemon=True)
        self.process.start()

    def kill(self) -> None:
        self.process.kill()
        self.process.join()

    async def ready(self) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            with closing(Client(self.port, "none")) as client:
                while (await client.post("/healthz", {}, "none"))[0] == 0:
                    if not self.process.is_alive():
                        raise SystemExit("a replica did not start")
                    await asyncio.sleep(0.1)


@dataclass
class Cluster:
    postgres: Postgres
    replicas: list[Replica]
    key: str

    def query(self, query: Callable):
        with closing(Store(self.postgres.url)) as store:
            return store.run_sync(query)


@contextmanager
def cluster(method: str | None, model_seconds: float, real_encoders: bool = False) -> Iterator[Cluster]:
    """Only the first replica has the campaign's folder."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that `timeout` leaves nothing running.
    with ExitStack() as stack:
        postgres = Postgres(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        postgres.start()
        stack.callback(postgres.stop)
        urls = _SPAWN.SimpleQueue()
        model = _SPAWN.Process(target=_model, args=(model_seconds, urls), daemon=True)
        model.start()
        stack.callback(model.kill)
        with closing(Store(postgres.url)) as store:
            key = store.run_sync(keys.create, "secret", "benchmark")[1]
        settings, replicas = (postgres.url, urls.get(), method, real_encoders), []
        for first in (True, False):
            replicas.append(replica := Replica(free_port(), (*settings, first)))
            replica.start()
            stack.callback(replica.kill)
            asyncio.run(replica.ready())
        yield Cluster(postgres, replicas, key)
