"""Running a turn for a client that may hang up, against a deadline, on a model that may be down."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable

from pydantic import Field

from suasion.agent import Agent, Chat
from suasion.agent.chat import OnText
from suasion.dialogue import Action, Reason, Record, Reply, Source, Usage
from suasion.errors import ModelError
from suasion.guard.phrases import Phrases
from suasion.mind import Mind
from suasion.models.base import is_embedded
from suasion.server.faults import log_failure
from suasion.server.service import Service
from suasion.server.spending import HeldError, Hold, hold
from suasion.store.conversations import Conversation, check_open
from suasion.text import Language, join_sentences, language_of

Act = Callable[[Chat, OnText | None], Awaitable[Reply | None]]
"""What to ask of the chat, such as to send it a message."""

_HOSTED_DEADLINE, _EMBEDDED_DEADLINE = 30.0, 120.0
_UNAVAILABLE: dict[Language, str] = {
    "en": "Sorry, the AI assistant can't answer right now.",
    "zh": "抱歉，AI助手暂时无法回复。",
}
_LATE: dict[Language, str] = {
    "en": "Sorry, the AI assistant is taking longer than it should.",
    "zh": "抱歉，AI助手的回复比平时慢。",
}
_KEPT: dict[Language, str] = {"en": "Your message is saved.", "zh": "您的留言已保存。"}


class OfferShown(Record):
    id: str
    text: str


class CustomerReply(Record):
    """All that a widget's token is shown of a reply."""

    conversation_id: str
    text: str
    action: Action
    offer: OfferShown | None = Field(description="The offer that this reply makes, or that was accepted.")
    held: Hold | None = Field(description="Why `text` is a holding message. The customer's message is kept.")


class FullReply(CustomerReply):
    sent: bool = Field(description="False for a draft in suggest mode, which the customer is not shown.")
    mind: Mind | None
    strategy: list[str]
    sources: list[Source]
    signal: str | None
    reasons: list[Reason]
    fallback: bool
    usage: Usage


def offer_shown(agent: Agent, id: str | None, language: Language) -> OfferShown | None:
    return OfferShown(id=id, text=agent.campaign.wording(id, language)) if id else None


class Replying:
    """One turn. It goes on if the client hangs up, and for as long again after the deadline."""

    def __init__(
        self, service: Service, conversation: Conversation, agent: Agent, message: str | None, operator: bool
    ) -> None:
        self._service, self._conversation, self._agent = service, conversation, agent
        self._message, self._operator = message, operator
        self._language = language_of(message or "", default=conversation.language)
        embedded = is_embedded(agent.parts.model.name)
        self._seconds = agent.campaign.reply_deadline or (
            _EMBEDDED_DEADLINE if embedded else _HOSTED_DEADLINE
        )
        self._deadline = asyncio.get_running_loop().time() + self._seconds
        self._pieces: asyncio.Queue[str | None] = asyncio.Queue()
        self._task: asyncio.Task[tuple[Reply, Hold | None]]

    @classmethod
    async def begin(
        cls,
        service: Service,
        conversation: Conversation,
        act: Act,
        *,
        message: str | None = None,
        operator: bool = True,
        stream: bool = False,
    ) -> "Replying":
        check_open(conversation)  # Now, because a stream that has begun cannot be a 409.
        self = cls(service, conversation, await service.agent_of(conversation), message, operator)
        stream = stream and (operator or conversation.mode == "agent")
        self._task = asyncio.create_task(self._run(act, self._pieces.put_nowait if stream else None))
        service.replying.add(self._task)
        self._task.add_done_callback(self._finished)
        return self

    def _finished(self, task: asyncio.Task[tuple[Reply, Hold | None]]) -> None:
        self._service.replying.discard(task)
        self._pieces.put_nowait(None)
        if not task.cancelled():
            task.exception()  # Read, or asyncio would log it in full when the client has gone.

    def _hold(self) -> Hold | None:
        service = self._service
        if self._conversation.campaign in service.paused and not self._conversation.simulated:
            return "paused"
        if service.budget.spent:
            return "spending"
        # Tasks start in the order in which they were made, and this one is counted already.
        return "busy" if len(service.replying) > service.options.max_replies else None

    async def _run(self, act: Act, on_text: OnText | None) -> tuple[Reply, Hold | None]:
        hold.set(self._hold())
        try:
            agent = self._agent
            if (
                hold.get() == "paused"
            ):  # The offer made on "cancel" needs no model, and may be why they paused.
                variant = {**self._conversation.variant, "offers": ()}
                agent = await self._service.agent_of(
                    self._conversation.model_copy(update={"variant": variant})
                )
            async with asyncio.timeout(2 * self._seconds):
                reply = await act(agent.chat(self._conversation), on_text)
        except HeldError:
            return self._holding(hold.get() or "busy")
        except TimeoutError:
            return self._holding("deadline")
        except ModelError as error:
            log_failure(f"no reply in conversation {self._conversation.id}", error)
            return self._holding("model", str(error))
        return reply or Reply(text="", action=self._conversation.status), None

    def _holding(self, why: Hold, cause: str = "") -> tuple[Reply, Hold]:
        language = self._language
        sentences = [
            (_LATE if why == "deadline" else _UNAVAILABLE)[language],
            _KEPT[language] if self._message else "",
            Phrases(self._agent.campaign, language)("how_to_reach_a_person"),
        ]
        reasons = [Reason(kind="model", text=cause)] if cause else []
        return Reply(text=join_sentences(sentences), action=self._conversation.status, reasons=reasons), why

    async def pieces(self) -> AsyncIterator[str]:
        """The reply's text as it is checked and stored, until it ends or the deadline passes."""
        while True:
            try:
                async with asyncio.timeout_at(self._deadline):
                    piece = await self._pieces.get()
            except TimeoutError:
                return
            if piece is None:
                return
            yield piece

    async def reply(self) -> CustomerReply:
        await asyncio.wait([self._task], timeout=max(0, self._deadline - asyncio.get_running_loop().time()))
        reply, held = self._task.result() if self._task.done() else self._holding("deadline")
        conversation = self._conversation
        self._service.metrics.replies.labels(conversation.campaign, held or reply.action).inc()
        sent = conversation.mode == "agent"
        visible = sent or self._operator
        shown = CustomerReply(
            conversation_id=conversation.id,
            text=reply.text if visible else "",
            action=reply.action,
            offer=offer_shown(self._agent, reply.offer, self._language) if visible else None,
            held=held if visible else None,
        )
        return FullReply(**dict(reply) | dict(shown), sent=sent) if self._operator else shown
