"""Recording what came of conversations, and learning from it."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import AwareDatetime, BaseModel, Field, ValidationError, field_validator

from suasion.errors import InputError
from suasion.server.billing import read_statement
from suasion.server.bodies import Body, IdempotencyKey, Name, Value, digest
from suasion.server.service import Served, Service
from suasion.store import billing, lessons
from suasion.store.billing import Entry
from suasion.store.conversations import Outcome
from suasion.store.lessons import Receipt

router = APIRouter(prefix="/v1", tags=["outcomes"])

# SQLite answers no customer while a transaction runs.
_CUSTOMERS_AT_ONCE = 100
_CSV = {"requestBody": {"required": True, "content": {"text/csv": {"schema": {"type": "string"}}}}}


class NewOutcome(Body):
    success: bool
    value: Value | None = None
    """What it was worth, before the cost of any offer."""
    at: AwareDatetime | None = None
    """When it happened."""

    @field_validator("at", mode="wrap")
    @classmethod
    def _plausible(cls, written: object, read: Callable[[object], datetime | None]) -> datetime | None:
        try:
            at = read(written)
        except ValidationError as error:
            raise ValueError("give a date, a time and a zone, like 2025-01-31T14:00:00Z") from error
        if at and not 1970 <= at.year < 3000:
            raise ValueError(f"the year {at.year} cannot be right; write it like 2025-01-31T14:00:00Z")
        return at


class CustomerOutcome(NewOutcome):
    customer_id: Name
    campaign: Name | None = None


class Recorded(Outcome):
    conversation_id: str


Lines = Annotated[list[int], Field(description="Line numbers in the file.")]


class Imported(BaseModel):
    columns: list[str] = Field(description="The columns that were recognised and read.")
    credited: int = Field(description="Rows that belong to a conversation.")
    changed: int = Field(description="Conversations whose outcome is now different.")
    unmatched: Lines
    pending: Lines
    repeated: Lines


def _receipt(key: str | None, about: str, body: Body) -> Receipt | None:
    return Receipt(digest(about, key), digest(body.model_dump_json())) if key else None


@router.post("/conversations/{id}/outcome")
async def record_outcome(
    service: Served, id: str, body: NewOutcome, idempotency_key: IdempotencyKey = None
) -> Recorded:
    """A later outcome replaces an earlier one: to reverse a success, send `success: false`."""
    receipt = _receipt(idempotency_key, id, body)
    outcome = await service.store.run(lessons.record, id, body.success, body.value, body.at, receipt)
    return Recorded(conversation_id=id, **dict(outcome))


@router.post("/outcomes")
async def record_customer_outcome(
    service: Served, body: CustomerOutcome, idempotency_key: IdempotencyKey = None
) -> Recorded:
    """Credit an outcome to the customer's last conversation within the campaign's `attribution_days`."""
    campaign, receipt = service.campaign(body.campaign), _receipt(idempotency_key, body.customer_id, body)
    id, outcome = await service.store.run(
        billing.record, campaign, body.customer_id, body.success, body.value, body.at, receipt
    )
    return Recorded(conversation_id=id, **dict(outcome))


@router.post("/outcomes/import", openapi_extra=_CSV)
async def import_outcomes(service: Served, request: Request, campaign: str | None = None) -> Imported:
    """The body is a billing CSV. If any row is bad, nothing changes. Sending a file again is safe."""
    if request.headers.get("content-type", "").startswith("multipart/"):
        raise InputError("the file came in a form; send it as the body itself, as curl's --data-binary does")
    chosen = service.campaign(campaign)
    statement = await asyncio.to_thread(read_statement, await request.body())
    by_customer: dict[str, list[Entry]] = defaultdict(list)
    for entry in statement.entries:
        by_customer[entry.customer_id].append(entry)
    groups, changed, unmatched = list(by_customer.values()), 0, []
    for at in range(0, len(groups), _CUSTOMERS_AT_ONCE):
        entries = [entry for group in groups[at : at + _CUSTOMERS_AT_ONCE] for entry in group]
        count, lines = await service.store.run(billing.apply, chosen, entries)
        changed += count
        unmatched += lines
    return Imported(
        columns=statement.columns,
        credited=len(statement.entries) - len(unmatched),
        changed=changed,
        unmatched=sorted(unmatched),
        pending=statement.pending,
        repeated=statement.repeated,
    )


async def close_windows(service: Service) -> bool:
    """Returns whether any conversation's window had closed with no outcome, in which case more may have."""
    return any([await service.store.run(lessons.lapse, campaign) for campaign in service.campaigns.values()])


async def learn_next(service: Service) -> bool:
    """Learning can call a model, so no request waits for it. Returns whether there was anything to learn."""
    if service.budget.spent:
        return False
    lesson = await service.store.run(lessons.claim, list(service.campaigns))
    if lesson is None:
        return False
    agent = await service.agent_of(lesson.conversation)
    await agent.chat(lesson.conversation).learn(lesson)
    return True
