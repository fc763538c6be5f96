"""Each campaign as a model, for clients that speak OpenAI's Chat Completions."""

import json
import time
from collections.abc import AsyncIterator
from typing import Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field
from starlette.responses import StreamingResponse

from suasion.agent.chat import checked_text
from suasion.errors import ConflictError, InputError
from suasion.language.detection import language_of
from suasion.language.sentences import join_sentences
from suasion.server.bodies import Body, IdempotencyKey, Name, digest, request_id
from suasion.server.conversations import STREAMS, event_stream
from suasion.server.faults import explain
from suasion.server.replying import FullReply, Replying
from suasion.server.service import Served, Service, Start
from suasion.state import RESTRAINTS
from suasion.store import conversations, threads, turns
from suasion.store.conversations import Conversation
from suasion.text import one_line

router = APIRouter(prefix="/v1", tags=["OpenAI-compatible"])

Exchange = tuple[str | None, str]
"""What the customer said, if anything, and the reply."""


class _Lenient(Body):
    """Sampling settings, tools and the like are the campaign's business, so they are passed over."""

    model_config = ConfigDict(extra="ignore")


class Part(_Lenient):
    type: Literal["text"]
    text: str


class ChatMessage(_Lenient):
    role: Literal["system", "developer", "user", "assistant", "tool"]
    content: str | list[Part] | None = None

    @property
    def text(self) -> str:
        content = self.content or ""
        return (content if isinstance(content, str) else "\n".join(part.text for part in content)).strip()


class StreamOptions(_Lenient):
    include_usage: bool = False


class CompletionRequest(_Lenient):
    model: Name
    """A campaign's name."""
    messages: list[ChatMessage] = Field(max_length=500)
    stream: bool | None = False
    stream_options: StreamOptions | None = None
    n: Literal[1] | None = 1
    user: Name | None = None
    safety_identifier: Name | None = None
    """Either is the customer's id."""
    metadata: dict[str, str] | None = None
    """The customer's facts. With a `conversation_id`, that one goes on and the history is not read."""

    @property
    def customer_id(self) -> str | None:
        return self.user or self.safety_identifier


class ModelCard(BaseModel):
    id: str
    object: Literal["model"] = "model"
    created: int = 0
    owned_by: str = "suasion"


class ModelList(BaseModel):
    object: Literal["list"] = "list"
    data: list[ModelCard]


class Completion(BaseModel):
    id: str
    object: Literal["chat.completion"] = "chat.completion"
    created: int
    model: str
    choices: list[dict[str, Any]]
    usage: dict[str, int]
    suasion: FullReply


@router.get("/models")
async def list_models(service: Served) -> ModelList:
    return ModelList(data=[ModelCard(id=name) for name in service.campaigns])


@router.get("/models/{name}")
async def get_model(service: Served, name: str) -> ModelCard:
    return ModelCard(id=service.campaign(name).name)


def _dialogue(messages: list[ChatMessage]) -> tuple[list[Exchange], str | None]:
    """The finished exchanges, and what the customer has said since."""
    exchanges: list[Exchange] = []
    said: list[str] = []
    for message in messages:
        if message.role == "user":
            said.append(checked_text(message.text))
        elif message.role == "assistant" and message.text:
            exchanges.append(("\n".join(said) or None, checked_text(message.text)))
            said = []
    if exchanges and not said:
        raise InputError("messages: the last one is the assistant's; end with what the customer said")
    return exchanges, checked_text("\n".join(said)) if said else None


def _fingerprint(body: CompletionRequest, exchanges: list[Exchange]) -> str:
    words = [[one_line(message or ""), one_line(reply)] for message, reply in exchanges]
    return digest(body.model, body.customer_id, body.metadata or {}, words)


def _last_words(body: CompletionRequest, reply: str) -> str:
    """What is left of a conversation, however much of its start a client trims."""
    return digest(body.model, body.customer_id, body.metadata or {}, "last reply", one_line(reply))


async def _conversation(
    service: Service, body: CompletionRequest, exchanges: list[Exchange], message: str | None, request: str
) -> Conversation:
    facts = dict(body.metadata or {})
    id, trace = facts.pop("conversation_id", None), threads.Trace()
    if id is None and exchanges:
        whole, last = _fingerprint(body, exchanges), _last_words(body, exchanges[-1][1])
        named = body.customer_id is not None
        trace = await service.store.run(threads.trace, whole, last, exchanges, request, named)
    if id := id or trace.conversation_id:
        conversation = await service.store.run(conversations.get, id)
        if conversation.campaign != body.model or conversation.mode == "suggest":
            raise ConflictError(
                "that conversation is of another campaign, or in suggest mode; start a new one"
            )
        return conversation
    campaign, gate = service.campaign(body.model), (await service.agent(body.model)).parts.gate
    heard, language, before = set(trace.restraints), campaign.opening_language, ""
    for said, reply in exchanges[-turns.RECENT_TURNS :]:
        reading = await gate.reading([said] if said else [], before, language)
        heard |= {one for one in RESTRAINTS if one in reading.signals or (one == "stop" and reading.refuses)}
        language, before = reading.language, reply
    start = Start(
        campaign=body.model,
        customer_id=body.customer_id,
        visitor=None if body.customer_id else trace.visitor or request,
        customer={**facts},
        language=language_of(message or "", language, campaign.packs),
    )
    conversation = await service.start(start, request)
    if exchanges and conversation.variant.get("agent", True):
        await service.store.run(turns.add_history, conversation.id, exchanges, heard)
    return conversation


@router.post("/chat/completions", response_model=Completion, responses=STREAMS)
async def complete(
    service: Served, body: CompletionRequest, idempotency_key: IdempotencyKey = None
) -> Completion | StreamingResponse:
    """System messages are passed over: the campaign sets the goal. With no other, the agent opens."""
    service.campaign(body.model)
    (exchanges, message), request = _dialogue(body.messages), request_id("completion", idempotency_key)
    replying = await Replying.begin(
        service,
        await _conversation(service, body, exchanges, message, request),
        lambda chat, on_text: (
            chat.send(message, key=request, on_text=on_text) if message else chat.open(on_text=on_text)
        ),
        message=message,
        stream=bool(body.stream),
    )
    head: dict[str, Any] = {"id": f"chatcmpl-{request}", "created": int(time.time()), "model": body.model}

    async def finish(told: str) -> tuple[FullReply, str]:
        """The reply, and the whole text as the client will hold it."""
        reply = await replying.reply()
        assert isinstance(reply, FullReply)
        text = reply.text if reply.text.startswith(told) else join_sentences([told, reply.text])
        if text and "conversation_id" not in (body.metadata or {}):
            seen = [_fingerprint(body, [*exchanges, (message, text)]), _last_words(body, text)]
            await service.store.run(threads.remember, seen, reply.conversation_id)
        return reply, text

    def chunk(delta: dict[str, str] | None, reason: str | None = None, **more: Any) -> str:
        choices = [] if delta is None else [{"index": 0, "delta": delta, "finish_reason": reason}]
        return (
            f"data: {json.dumps({**head, 'object': 'chat.completion.chunk', 'choices': choices, **more})}\n\n"
        )

    async def chunks() -> AsyncIterator[str]:
        yield chunk({"role": "assistant", "content": ""})
        told = ""
        async for piece in replying.pieces():
            told += piece
            yield chunk({"content": piece})
        try:
            reply, text = await finish(told)
        except Exception as error:
            yield f"data: {explain(error)[1].model_dump_json()}\n\n"
            return
        if text != told:
            yield chunk({"content": text.removeprefix(told)})
        yield chunk({}, "stop", suasion=reply.model_dump(mode="json"))
        if body.stream_options and body.stream_options.include_usage:
            yield chunk(None, usage=_usage(reply))
        yield "data: [DONE]\n\n"

    if body.stream:
        return event_stream(chunks())
    reply, text = await finish("")
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
    return Completion(**head, choices=[choice], usage=_usage(reply), suasion=reply)


def _usage(reply: FullReply) -> dict[str, int]:
    read, written = reply.usage.input_tokens, reply.usage.output_tokens
    return {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
