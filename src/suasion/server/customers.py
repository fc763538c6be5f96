"""A customer's data: exporting it, erasing it, and letting transcripts expire."""

from datetime import timedelta
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from suasion.server.service import Served, Service
from suasion.store import keys, privacy
from suasion.store.schema import now

router = APIRouter(prefix="/v1", tags=["privacy"])


class Export(BaseModel):
    tables: dict[str, list[dict[str, Any]]] = Field(description="Every stored row about them, by table.")


class Erased(BaseModel):
    rows: dict[str, int] = Field(description="How many rows were deleted, by table.")


@router.get("/customers/{customer_id:path}")
async def export_customer(service: Served, customer_id: str) -> Export:
    return Export(tables=await service.store.run(privacy.export, customer_id, None))


@router.delete("/customers/{customer_id:path}")
async def erase_customer(service: Served, customer_id: str) -> Erased:
    """Delete their conversations, outcomes, tokens and events, and what was learned from them."""
    return await _erase(service, customer_id, None)


@router.get("/conversations/{id}/export")
async def export_conversation(service: Served, id: str) -> Export:
    """For a customer who has no id."""
    return Export(tables=await service.store.run(privacy.export, None, id))


@router.delete("/conversations/{id}")
async def erase_conversation(service: Served, id: str) -> Erased:
    return await _erase(service, None, id)


async def _erase(service: Service, customer_id: str | None, id: str | None) -> Erased:
    rows = await service.store.run(privacy.erase, customer_id, id)
    await service.store.forget_deleted()
    return Erased(rows=rows)


async def expire(service: Service) -> bool:
    """Returns whether any transcript expired, in which case more may be waiting."""
    await service.store.run(keys.remove_expired)
    expired = 0
    for name, campaign in service.campaigns.items():
        if campaign.retention_days:
            expired += await service.store.run(
                privacy.expire, name, now() - timedelta(campaign.retention_days)
            )
    if expired:
        await service.store.forget_deleted()
    return bool(expired)
