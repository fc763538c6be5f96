"""A hosted model. It is cheap to open: the libraries that `exchange` needs are imported on first use."""

import asyncio
import math
import os
import threading
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import TYPE_CHECKING

from suasion.errors import InputError
from suasion.models.base import Completion, Model, Request
from suasion.models.providers import endpoint

if TYPE_CHECKING:
    from suasion.models.exchange import Client


def _timeout() -> float:
    try:
        seconds = float(os.environ.get("SUASION_MODEL_TIMEOUT") or 120)
        if 0 < seconds < math.inf:
            return seconds
    except ValueError:
        pass
    raise InputError("SUASION_MODEL_TIMEOUT is not a number of seconds; set it like 120")


class Hosted(Model):
    def __init__(self, spec: str, base_url: str | None) -> None:
        self.name = spec
        self._endpoint = endpoint(spec, base_url)
        self._timeout = _timeout()
        # A connection belongs to the event loop that opened it.
        self._clients: dict[asyncio.AbstractEventLoop, Client] = {}
        self._connecting = threading.Lock()

    async def start(self) -> None:
        await self._client()

    async def complete(self, request: Request) -> Completion:
        [completion] = [piece async for piece in (await self._client()).ask(request, stream=False)]
        assert isinstance(completion, Completion)
        return completion

    async def stream(self, request: Request) -> AsyncGenerator[str | Completion]:
        async with aclosing((await self._client()).ask(request, stream=True)) as pieces:
            async for piece in pieces:
                yield piece

    async def close(self) -> None:
        if client := self._clients.pop(asyncio.get_running_loop(), None):
            await client.close()

    async def _client(self) -> "Client":
        loop = asyncio.get_running_loop()
        return self._clients.get(loop) or await asyncio.to_thread(self._connect, loop)

    def _connect(self, loop: asyncio.AbstractEventLoop) -> "Client":
        """In a thread, because importing a provider's library takes a second."""
        with self._connecting:
            from suasion.models.exchange import Client

            for closed in [other for other in list(self._clients) if other.is_closed()]:
                del self._clients[closed]
            if loop not in self._clients:
                self._clients[loop] = Client(self.name, self._endpoint, self._timeout)
            return self._clients[loop]
