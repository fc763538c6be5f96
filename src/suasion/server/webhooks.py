"""Posting the outbox's events to the operator's system, signed as Standard Webhooks specifies."""

import asyncio
import base64
import hmac
import json
import time
from datetime import timedelta

import httpx2

from suasion.server.service import Service, log
from suasion.store import events
from suasion.store.events import Event
from suasion.store.schema import now

TIMEOUT_SECONDS = 10.0
# Well past the timeout, so that a sender that is alive has always finished before another may start.
LEASE = timedelta(seconds=30)
# After each failure, for about three days in all.
PAUSES = [1, 5, 30, 120, 600, 1800, 3600, 7200, *[21_600] * 11]
_AT_ONCE = 16


def signature(key: bytes, id: str, timestamp: str, body: bytes) -> str:
    return "v1," + base64.b64encode(hmac.digest(key, f"{id}.{timestamp}.".encode() + body, "sha256")).decode()


async def send_due(service: Service, http: httpx2.AsyncClient) -> bool:
    """Returns whether any event was due."""
    due = await service.store.run(events.claim, _AT_ONCE, LEASE)
    await asyncio.gather(*(_deliver(service, http, event) for event in due))
    return bool(due)


async def _deliver(service: Service, http: httpx2.AsyncClient, event: Event) -> None:
    error = await _post(service, http, event)
    service.metrics.webhooks.labels("failed" if error else "delivered").inc()
    if error is None:
        await service.store.run(events.delivered, event)
        return
    due_at = now() + timedelta(seconds=PAUSES[event.attempts - 1]) if event.attempts <= len(PAUSES) else None
    log.warning(
        "webhook %s failed (%s); %s", event.id, error, "it will be retried" if due_at else "giving up"
    )
    await service.store.run(events.failed, event, error, due_at)


async def _post(service: Service, http: httpx2.AsyncClient, event: Event) -> str | None:
    """What went wrong, if anything."""
    payload = {
        "id": event.id,
        "type": event.type,
        "timestamp": event.created_at.isoformat(),
        "data": event.data,
    }
    body, timestamp = json.dumps(payload).encode(), str(int(time.time()))
    headers = {
        "content-type": "application/json",
        "webhook-id": event.id,
        "webhook-timestamp": timestamp,
        "webhook-signature": signature(service.options.signing_key, event.id, timestamp, body),
    }
    url = str(service.options.webhook)
    try:
        # As a stream, so that the answer's body is never read.
        async with (
            asyncio.timeout(TIMEOUT_SECONDS),
            http.stream("POST", url, content=body, headers=headers) as answer,
        ):
            return None if answer.is_success else f"HTTP {answer.status_code}"
    except (httpx2.HTTPError, TimeoutError) as error:
        return type(error).__name__
