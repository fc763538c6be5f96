"""The work that every replica does between requests."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import httpx2

from suasion.errors import StoreError
from suasion.server import customers, outcomes, webhooks
from suasion.server.faults import log_failure
from suasion.server.service import Service

TICK_SECONDS = 1.0
STOP_SECONDS = 25
_EXPIRY_SECONDS = 600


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
    async with service, AsyncExitStack() as opened:
        work = [
            _every(TICK_SECONDS, "reading the switches", service.refresh),
            _every(TICK_SECONDS, "learning from an outcome", lambda: outcomes.learn_next(service)),
            _every(_EXPIRY_SECONDS, "closing attribution windows", lambda: outcomes.close_windows(service)),
            _every(_EXPIRY_SECONDS, "expiring transcripts", lambda: customers.expire(service)),
        ]
        if service.options.webhook:
            http = await opened.enter_async_context(httpx2.AsyncClient(timeout=None))
            work.append(_every(TICK_SECONDS, "sending webhooks", lambda: webhooks.send_due(service, http)))
        chores = [asyncio.create_task(one) for one in work]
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
