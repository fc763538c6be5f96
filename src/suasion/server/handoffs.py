"""Handing a conversation to a team member."""

from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field, StringConstraints

from suasion.server.access import Caller, is_operator
from suasion.server.bodies import Body, IdempotencyKey, Limit, Name, Offset, Words, request_id
from suasion.server.conversations import AnyConversation
from suasion.server.service import Served
from suasion.server.views import CustomerConversation, FullConversation, view
from suasion.store import conversations, handoffs
from suasion.store.handoffs import Handoff
from suasion.store.schema import now

router = APIRouter(prefix="/v1", tags=["hand-off"])


class Contact(Body):
    contact: Annotated[str, StringConstraints(strip_whitespace=True, min_length=3, max_length=500)]
    """An email address or a phone number, in the customer's own words."""


class Takeover(Body):
    name: Name = "team"


class Closing(Body):
    resume: bool = False
    """Give the conversation back to the agent, in place of ending it."""


class TeamMessage(Body):
    text: Words


class Shift(Body):
    name: Name = "team"
    minutes: int = Field(ge=0, le=24 * 60)
    """For how long from now. Zero goes off duty."""


class Duty(BaseModel):
    on_duty: list[str]


@router.get("/handoffs")
async def list_handoffs(service: Served, limit: Limit = 200, offset: Offset = 0) -> list[Handoff]:
    """The open hand-offs, the longest wait first."""
    return await service.store.run(handoffs.queue, limit, offset)


@router.post("/conversations/{id}/contact", response_model=AnyConversation)
async def leave_contact(service: Served, caller: Caller, id: str, body: Contact) -> CustomerConversation:
    """How to reach a customer who waits for a team member."""
    await service.store.run(handoffs.leave_contact, id, body.contact)
    return await view(service, id, operator=is_operator(caller))


@router.post("/conversations/{id}/takeover", response_model=FullConversation)
async def take_over(service: Served, id: str, body: Takeover) -> CustomerConversation:
    """Silence the agent. The customer's messages are stored for the team member to answer."""
    await service.store.run(handoffs.take, id, body.name)
    return await view(service, id, operator=True)


@router.post("/conversations/{id}/say", response_model=FullConversation)
async def say(
    service: Served, id: str, body: TeamMessage, idempotency_key: IdempotencyKey = None
) -> CustomerConversation:
    """What a team member tells the customer, after a takeover or in suggest mode."""
    conversation = await service.store.run(conversations.get, id)
    chat = (await service.agent_of(conversation)).chat(conversation)
    await chat.say(body.text, key=request_id("say", idempotency_key))
    return await view(service, id, operator=True)


@router.post("/conversations/{id}/close", response_model=FullConversation)
async def close_handoff(service: Served, id: str, body: Closing) -> CustomerConversation:
    await service.store.run(handoffs.close, id, body.resume)
    return await view(service, id, operator=True)


@router.get("/duty")
async def get_duty(service: Served) -> Duty:
    return Duty(on_duty=await service.store.run(handoffs.on_duty))


@router.put("/duty")
async def set_duty(service: Served, body: Shift) -> Duty:
    """A shift ends by itself, so that customers are not promised someone who has gone home."""
    await service.store.run(handoffs.set_duty, body.name, now() + timedelta(minutes=body.minutes))
    return await get_duty(service)
