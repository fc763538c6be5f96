"""The work that every replica does between requests."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from suasion.errors import StoreError
from suasion.server.faults import log_failure
from suasion.server.service import Service

TICK_SECONDS = 1.0
STOP_SECONDS = 25


async def _every(seconds: float, doing: str, work: Callable[[], Awaitable[object]]) -> None:
    """Work that returns something true has more to do, and goes again at once."""
    while True:
        try:
            if await work():
                continue
        except Exception as error:
            log_failure(doing, error)
        await asyncio.sleep(seconds)


@asynccontextmanager
async def running(service: Service) -> AsyncIterator[None]:
    async with service:
        chores = [asyncio.create_task(_every(TICK_SECONDS, "reading the switches", service.refresh))]
        try:
            yield
        finally:
            if service.replying:
                await asyncio.wait(service.replying, timeout=STOP_SECONDS)
            unfinished = [*chores, *service.replying]
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)
            with suppress(StoreError):
                await service.budget.share()
