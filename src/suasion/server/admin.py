"""Campaigns and their pause switch, keys, spending, webhook events, health and metrics."""

import asyncio
from datetime import datetime

from fastapi import APIRouter, HTTPException, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel

from suasion.offers import Offer
from suasion.server.bodies import Body, Limit, Name, Offset
from suasion.server.service import Served, Service
from suasion.store import events, keys, switches
from suasion.store.events import Event
from suasion.store.keys import KeyKind, Kind

router = APIRouter(prefix="/v1", tags=["administration"])
monitoring = APIRouter(tags=["monitoring"])

_HEALTH_SECONDS = 3


class CampaignView(BaseModel):
    name: str
    version: str
    goal: str
    offers: list[Offer]
    attribution_days: int
    languages: list[str]
    paused: bool


class Pause(Body):
    paused: bool


class Spending(BaseModel):
    dollars: float
    daily_dollars: float
    unpriced_tokens: int
    daily_tokens: int
    capped: bool


class NewKey(Body):
    name: Name
    kind: KeyKind = "secret"


class KeyView(BaseModel):
    id: str
    kind: Kind
    name: str
    created_at: datetime
    revoked_at: datetime | None


class CreatedKey(KeyView):
    key: str


def _campaign(service: Service, name: str) -> CampaignView:
    campaign = service.campaign(name)
    return CampaignView(
        **dict(campaign) | {"languages": campaign.packs.languages},
        version=campaign.version,
        paused=name in service.paused,
    )


@router.get("/campaigns")
async def list_campaigns(service: Served) -> list[CampaignView]:
    return [_campaign(service, name) for name in service.campaigns]


@router.put("/campaigns/{name}/pause")
async def pause(service: Served, name: str, body: Pause) -> CampaignView:
    """Within a second, no replica persuades for this campaign. Messages are kept and get a holding reply."""
    await service.pause(name, body.paused)
    return _campaign(service, name)


@router.get("/spending")
async def get_spending(service: Served) -> Spending:
    """Today's, in UTC, on all replicas."""
    budget = service.budget
    return Spending(
        dollars=budget.dollars,
        unpriced_tokens=budget.unpriced_tokens,
        capped=budget.spent,
        **dict(service.options),
    )


@router.get("/keys")
async def list_keys(service: Served) -> list[KeyView]:
    return [KeyView(**dict(key)) for key in await service.store.run(keys.listed)]


@router.post("/keys", status_code=201)
async def create_key(service: Served, body: NewKey) -> CreatedKey:
    """The key is shown this once."""
    key, secret = await service.store.run(keys.create, body.kind, body.name)
    return CreatedKey(**dict(key), key=secret)


@router.delete("/keys/{id}", status_code=204)
async def revoke_key(service: Served, id: str) -> None:
    await service.store.run(keys.revoke, id)


@router.get("/events")
async def list_events(
    service: Served, undelivered: bool = False, limit: Limit = 50, offset: Offset = 0
) -> list[Event]:
    """What webhooks report, the newest first. Events are kept even with no webhook set."""
    return await service.store.run(events.latest, limit, offset, undelivered)


@router.post("/events/{id}/resend")
async def resend_event(service: Served, id: str) -> Event:
    return await service.store.run(events.send_again, id)


@monitoring.get("/healthz")
async def health(service: Served) -> dict[str, str]:
    """200 while the database answers. A model's failure does not count: no other replica would do better."""
    try:
        await asyncio.wait_for(service.store.run(switches.paused), _HEALTH_SECONDS)
    except TimeoutError as error:
        raise HTTPException(503, "the database is not answering") from error
    if any(one.fault for one in service.documents.values()):
        return {"status": "ok", "documents": "failing"}
    if any(one.waiting for one in service.documents.values()):
        return {"status": "ok", "documents": "indexing"}
    return {"status": "ok"}


@monitoring.get("/metrics", include_in_schema=False)
async def metrics(service: Served) -> Response:
    service.metrics.in_progress.set(len(service.replying))
    for campaign, documents in service.documents.items():
        service.metrics.documents_waiting.labels(campaign).set(len(documents.waiting))
    return Response(generate_latest(service.metrics.registry), media_type=CONTENT_TYPE_LATEST)
