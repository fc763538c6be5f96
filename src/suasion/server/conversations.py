"""Starting a conversation, talking in it and reading it."""

from collections.abc import AsyncIterator
from datetime import datetime, timedelta
from typing import Any

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field
from starlette.responses import StreamingResponse

from suasion.agent.agent import check_facts
from suasion.agent.chat import checked_text
from suasion.server.access import Caller, is_operator
from suasion.server.bodies import Body, IdempotencyKey, Limit, Name, Offset, Words, request_id
from suasion.server.faults import explain
from suasion.server.replying import Act, CustomerReply, FullReply, Replying
from suasion.server.service import Served, Service, Start
from suasion.server.views import CustomerConversation, FullConversation, Summary, view
from suasion.store import conversations, keys, listing
from suasion.store.conversations import Conversation
from suasion.store.keys import Key

router = APIRouter(prefix="/v1", tags=["conversations"])

AnyReply = FullReply | CustomerReply
AnyConversation = FullConversation | CustomerConversation
STREAMS: dict[int | str, dict[str, Any]] = {200: {"content": {"text/event-stream": {}}}}


class NewConversation(Start):
    opening: bool = True
    """Whether the agent speaks first. To stream its words, say false and POST to /reply."""


class NewToken(Start):
    conversation_id: Name | None = None
    """A conversation that has started, for the token to open in place of a new one."""
    minutes: int = Field(default=24 * 60, ge=1, le=30 * 24 * 60)


class Token(BaseModel):
    token: str
    conversation_id: str
    expires_at: datetime | None


class Streamable(Body):
    stream: bool = False
    """Answer with server-sent events: `text` for each piece, then `reply` or `error`."""


class NewMessage(Streamable):
    text: Words


class Acceptance(Body):
    offer: Name


def _only(body: Body, allowed: set[str], who: str) -> None:
    for name in sorted(body.model_fields_set - allowed):
        raise HTTPException(403, f"{who} cannot set '{name}'; have your backend issue a token that holds it")


@router.post("/tokens", status_code=201)
async def issue_token(
    service: Served, caller: Caller, body: NewToken, idempotency_key: IdempotencyKey = None
) -> Token:
    """A token for a widget. It opens one conversation, which starts when the widget asks.

    With a publishable key, the conversation is anonymous: give only `campaign` and `language`.
    """
    if not is_operator(caller):
        _only(body, {"campaign", "language"}, "a publishable key")
        idempotency_key = None  # Or a visitor who guessed another's would get their conversation.
    if body.conversation_id:
        conversation = await service.store.run(conversations.get, body.conversation_id)
        id, start = conversation.id, Start(**conversation.model_dump(include=set(Start.model_fields)))
    else:
        id = request_id("conversation", idempotency_key and f"{idempotency_key} {body.model_dump_json()}")
        named = {"campaign": service.campaign(body.campaign).name}
        start = Start(**body.model_dump(include=set(Start.model_fields)) | named)
    check_facts(start.customer)
    if start.language and not body.conversation_id:
        service.campaign(start.campaign).check_language(start.language)
    about = {"conversation_id": id, "customer_id": start.customer_id, "start": start.model_dump()}
    key, secret = await service.store.run(keys.create, "token", "", timedelta(minutes=body.minutes), **about)
    return Token(token=secret, conversation_id=id, expires_at=key.expires_at)


@router.post("/conversations", status_code=201, response_model=AnyConversation)
async def start_conversation(
    service: Served, caller: Caller, body: NewConversation, idempotency_key: IdempotencyKey = None
) -> CustomerConversation:
    """With a widget's token, this starts the token's conversation, or gives it as it stands."""
    operator = is_operator(caller)
    if operator:
        conversation = await service.start(body, request_id("conversation", idempotency_key))
    else:
        _only(body, {"language", "opening", "visitor"}, "a widget's token")
        start = Start(**caller.start or {})
        # The widget passes on the page's language, which may be any.
        page = body.language if body.language in service.campaign(start.campaign).packs.languages else None
        own = {"language": start.language or page, "visitor": start.visitor or body.visitor}
        start = start.model_copy(update=own)
        conversation = await service.start(start, str(caller.conversation_id))
    opening = None
    if body.opening and conversation.variant.get("agent", True) and not conversation.expired_at:
        begun = await Replying.begin(
            service, conversation, lambda chat, _: chat.open_unless_begun(), operator=operator
        )
        opening = await begun.reply()
    return await view(service, conversation.id, operator=operator, opening=opening)


@router.get("/conversations")
async def list_conversations(
    service: Served,
    campaign: str | None = None,
    customer_id: str | None = None,
    simulated: bool = False,
    limit: Limit = 50,
    offset: Offset = 0,
) -> list[Summary]:
    """The newest first."""
    found = await service.store.run(listing.page, campaign, customer_id, simulated, limit, offset)
    return [Summary(**dict(conversation)) for conversation in found]


@router.get("/conversations/{id}", response_model=AnyConversation)
async def get_conversation(service: Served, caller: Caller, id: str) -> CustomerConversation:
    return await view(service, id, operator=is_operator(caller))


@router.post("/conversations/{id}/messages", response_model=AnyReply, responses=STREAMS)
async def send_message(
    service: Served, caller: Caller, id: str, body: NewMessage, idempotency_key: IdempotencyKey = None
) -> CustomerReply | StreamingResponse:
    """Store the customer's message and answer it. If the reply is `held`, send the same request again."""
    text, key = checked_text(body.text), request_id("message", idempotency_key)
    conversation = await service.store.run(conversations.get, id)
    return await _reply(
        service,
        caller,
        conversation,
        lambda chat, on_text: chat.send(text, key=key, on_text=on_text),
        text,
        body.stream,
    )


@router.post("/conversations/{id}/reply", response_model=AnyReply, responses=STREAMS)
async def catch_up(
    service: Served, caller: Caller, id: str, body: Streamable
) -> CustomerReply | StreamingResponse:
    """The reply to the last turn, written now if it has none. With no turn yet, the opening."""
    conversation, last = await service.store.run(listing.with_last_turn, id)
    if last is None:
        act: Act = lambda chat, on_text: chat.open(on_text=on_text)  # noqa: E731
        return await _reply(service, caller, conversation, act, None, body.stream)
    return await _reply(
        service,
        caller,
        conversation,
        lambda chat, on_text: chat.answer(last, on_text=on_text),
        last.message,
        body.stream,
    )


@router.post("/conversations/{id}/accept", response_model=AnyReply)
async def accept_offer(
    service: Served, caller: Caller, id: str, body: Acceptance
) -> CustomerReply | StreamingResponse:
    """The customer pressed an offer's Accept button."""
    conversation = await service.store.run(conversations.get, id)
    return await _reply(service, caller, conversation, lambda chat, _: chat.accept(body.offer), None, False)


async def _reply(
    service: Service, caller: Key, conversation: Conversation, act: Act, message: str | None, stream: bool
) -> CustomerReply | StreamingResponse:
    replying = await Replying.begin(
        service, conversation, act, message=message, operator=is_operator(caller), stream=stream
    )
    return event_stream(_events(replying)) if stream else await replying.reply()


class _Piece(BaseModel):
    text: str


async def _events(replying: Replying) -> AsyncIterator[str]:
    async for piece in replying.pieces():
        yield f"event: text\ndata: {_Piece(text=piece).model_dump_json()}\n\n"
    try:
        yield f"event: reply\ndata: {(await replying.reply()).model_dump_json()}\n\n"
    except Exception as error:
        yield f"event: error\ndata: {explain(error)[1].model_dump_json()}\n\n"


def event_stream(events: AsyncIterator[str]) -> StreamingResponse:
    # The header keeps nginx from holding the events back until the end.
    return StreamingResponse(events, media_type="text/event-stream", headers={"x-accel-buffering": "no"})
