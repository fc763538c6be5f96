"""The embedded model: a handle on a worker process that every user of the same model shares."""

import asyncio
import itertools
import json
import queue
import subprocess
import sys
import tempfile
import threading
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from weakref import WeakSet

from suasion.errors import ModelError
from suasion.models.base import Completion, Model, Request
from suasion.models.convert import CHAT_TASK, converted
from suasion.models.grammar import grammar

Message = dict[str, Any]

_READY = 0


class _Worker:
    """One life of the process. Threads do the reading and writing, so it belongs to no event loop."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (closed when the process ends)
        self.process = subprocess.Popen(
            [sys.executable, "-P", str(Path(__file__).with_name("worker.py")), str(folder)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            start_new_session=True,  # Ctrl-C is for the parent to handle
        )
        self.ready = False
        self.failure: str | None = None
        self.numbers = itertools.count(_READY + 1)
        self._lock = threading.Lock()
        self._listeners: dict[Callable[[Message], object], int] = {}
        self._outbox: queue.SimpleQueue[Message | None] = queue.SimpleQueue()
        threading.Thread(target=self._write, daemon=True).start()
        threading.Thread(target=self._read, daemon=True).start()

    def send(self, message: Message) -> None:
        self._outbox.put(message)

    @contextmanager
    def answers(self, number: int) -> Iterator[asyncio.Queue[Message]]:
        loop = asyncio.get_running_loop()
        inbox: asyncio.Queue[Message] = asyncio.Queue()

        def listener(message: Message) -> None:
            with suppress(RuntimeError):  # the caller's loop has closed
                loop.call_soon_threadsafe(inbox.put_nowait, message)

        with self._lock:
            self._listeners[listener] = number
            if self.failure:
                inbox.put_nowait({"error": self.failure})
            elif number == _READY and self.ready:
                inbox.put_nowait({})
        try:
            yield inbox
        finally:
            # No lock: the garbage collector may close an abandoned stream in a thread that holds it.
            del self._listeners[listener]

    def stop(self) -> None:
        self.failure = "the model was closed during the call"
        self.process.kill()
        self.process.wait()

    def _write(self) -> None:
        assert self.process.stdin
        with suppress(OSError), self.process.stdin as pipe:  # the reader reports a death
            while message := self._outbox.get():
                pipe.write(json.dumps(message).encode() + b"\n")
                pipe.flush()

    def _read(self) -> None:
        assert self.process.stdout
        with self.process.stdout as pipe, suppress(json.JSONDecodeError):  # a line cut off by its death
            for line in pipe:
                message = json.loads(line)
                with self._lock:
                    self.ready = True
                    for listener, number in self._listeners.copy().items():
                        if number == message["id"]:
                            listener(message)
        self.process.kill()
        failure = self._cause_of_death()
        with self._lock:
            self.failure = self.failure or failure
            for listener in self._listeners.copy():
                listener({"error": self.failure})
        self._outbox.put(None)

    def _cause_of_death(self) -> str:
        code = self.process.wait()
        with self._log as log:
            log.seek(0)
            last_words = log.read().decode(errors="replace").strip().rpartition("\n")[2][-300:]
        cause = last_words or f"exit code {code}"
        if self.ready:
            return f"its worker stopped ({cause}); check the free memory, and try again"
        return f"it could not be loaded ({cause}); check the free memory, and that {self._folder} is whole"


class _Shared:
    """A model's current worker, and the handles that keep it alive."""

    def __init__(self) -> None:
        self.holders: WeakSet[Embedded] = WeakSet()
        self.worker: _Worker | None = None


_shared: dict[str, _Shared] = {}
_sharing = threading.Lock()


class Embedded(Model):
    def __init__(self, source: str) -> None:
        self.name = f"local:{source}"
        folder = Path(source).expanduser()
        self._source = str(folder.resolve()) if folder.is_dir() else source
        with _sharing:
            self._shared = _shared.setdefault(self._source, _Shared())
            self._shared.holders.add(self)

    async def start(self) -> None:
        await self._worker()

    async def complete(self, request: Request) -> Completion:
        [completion] = [piece async for piece in self._generate(request, stream=False)]
        assert isinstance(completion, Completion)
        return completion

    def stream(self, request: Request) -> AsyncGenerator[str | Completion]:
        return self._generate(request, stream=True)

    async def close(self) -> None:
        with _sharing:
            self._shared.holders.discard(self)
            if self._shared.holders:
                return
            worker, self._shared.worker = self._shared.worker, None
        if worker:
            await asyncio.to_thread(worker.stop)

    async def _generate(self, request: Request, *, stream: bool) -> AsyncGenerator[str | Completion]:
        worker = await self._worker()
        number = next(worker.numbers)
        with worker.answers(number) as inbox:
            worker.send(
                {
                    "id": number,
                    "system": request.prompt.system,
                    "user": request.prompt.user,
                    "max_tokens": request.max_tokens,
                    "temperature": request.temperature,
                    "seed": request.seed,
                    "choices": request.choices,
                    "grammar": grammar(request.schema, request.choices),
                    "stream": stream,
                }
            )
            try:
                while "text" in (message := await self._next(inbox)):
                    yield message["text"]
            except BaseException:
                worker.send({"id": number, "cancel": True})
                raise
        yield Completion(**message["completion"], cost=0.0)

    async def _worker(self) -> _Worker:
        with _sharing:
            self._shared.holders.add(self)
            worker = self._shared.worker
        if worker is None or worker.failure:
            folder = await asyncio.to_thread(converted, self._source, CHAT_TASK)
            with _sharing:
                if self not in self._shared.holders:
                    raise ModelError(f"{self.name}: the model was closed during the call")
                worker = self._shared.worker
                if worker is None or worker.failure:
                    worker = self._shared.worker = _Worker(folder)
        if not worker.ready:
            with worker.answers(_READY) as inbox:
                await self._next(inbox)
        return worker

    async def _next(self, inbox: asyncio.Queue[Message]) -> Message:
        message = await inbox.get()
        if "error" in message:
            raise ModelError(f"{self.name}: {message['error']}")
        return message
