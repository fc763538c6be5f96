"""A customer's data: exporting it, erasing it, and letting transcripts expire."""

import csv
import io
import re
from collections.abc import AsyncIterator, Iterable
from datetime import timedelta
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field
from starlette.responses import StreamingResponse

from suasion.server.service import Served, Service
from suasion.store import keys, listing, privacy
from suasion.store.schema import now

router = APIRouter(prefix="/v1", tags=["privacy"])

_FORMULA = re.compile(r"(^|[;\t\r\n])([\s\"]*[=+\-@＝＋－＠])")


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


def _csv(rows: Iterable[Iterable[object]]) -> str:
    """An apostrophe keeps a spreadsheet from running a cell as a formula, whichever separator it assumes."""
    text = io.StringIO()
    cells = ([_FORMULA.sub(r"\1'\2", str(cell)) for cell in row] for row in rows)
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(cells)
    return text.getvalue()


@router.get(
    "/transcripts.csv", response_class=StreamingResponse, responses={200: {"content": {"text/csv": {}}}}
)
async def export_transcripts(service: Served, campaign: str | None = None) -> StreamingResponse:
    """Every real conversation, a row for each message."""

    async def parts() -> AsyncIterator[str]:
        # The mark tells Excel that the file is UTF-8.
        yield "\ufeff" + _csv([("conversation_id", "campaign", "customer_id", "time", "speaker", "text")])
        after = ""
        while found := await service.store.run(listing.transcripts, campaign, after, 50):
            after = found[-1][0].id
            yield _csv(
                (one.id, one.campaign, one.customer_id or "", turn.received_at.isoformat(), speaker, text)
                for one, turns in found
                for turn in turns
                for speaker, text in (("customer", turn.message), (turn.author, turn.shown))
                if text
            )

    return StreamingResponse(parts(), media_type="text/csv", headers={"content-disposition": "attachment"})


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
