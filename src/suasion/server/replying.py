"""Running a turn for a client that may hang up, against a deadline, on a model that may be down."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable

from pydantic import Field

from suasion.agent import Agent, Chat
from suasion.agent.chat import OnText
from suasion.agent.compose import Composer
from suasion.agent.plan import Line
from suasion.dialogue import Action, Reason, Record, Reply, Source, Usage
from suasion.errors import ModelError
from suasion.language.detection import language_of
from suasion.language.packs import Language
from suasion.mind import Mind
from suasion.server.faults import log_failure
from suasion.server.service import Service
from suasion.server.spending import HeldError, Hold, hold
from suasion.state import Standing
from suasion.store import conversations
from suasion.store.conversations import Conversation, check_open

Act = Callable[[Chat, OnText | None], Awaitable[Reply | None]]
"""What to ask of the chat, such as to send it a message."""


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


def offer_shown(standing: Standing, id: str | None, language: Language) -> OfferShown | None:
    """On the terms that the person was shown."""
    return OfferShown(id=id, text=standing.offers[id].terms(language)) if id in standing.offers else None


class Replying:
    """One turn. It goes on if the client hangs up, and for as long again after the deadline."""

    def __init__(
        self, service: Service, conversation: Conversation, agent: Agent, message: str | None, operator: bool
    ) -> None:
        self._service, self._conversation, self._agent = service, conversation, agent
        self._message, self._operator = message, operator
        self._seconds = agent.parts.deadline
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
            # The offer made on "cancel" needs no model, and may be why they paused.
            chat = self._agent.chat(self._conversation, paused=hold.get() == "paused")
            async with asyncio.timeout(2 * self._seconds):
                reply = await act(chat, on_text)
        except HeldError:
            return self._holding(hold.get() or "busy")
        except TimeoutError:
            return self._holding("deadline")
        except ModelError as error:
            log_failure(f"no reply in conversation {self._conversation.id}", error)
            return self._holding("model", str(error))
        return reply or Reply(text="", action=self._conversation.status), None

    def _holding(self, why: Hold, cause: str = "") -> tuple[Reply, Hold]:
        campaign = self._agent.campaign
        keys = ["late" if why == "deadline" else "unavailable", *["kept"] * bool(self._message)]
        lines = [Line(key) for key in (*keys, "how_to_reach_a_person")]
        language = language_of(self._message or "", self._conversation.language, campaign.packs)
        reasons = [Reason(kind="model", text=cause)] if cause else []
        text = Composer(campaign, language, lines)(lines)
        return Reply(text=text, action=self._conversation.status, reasons=reasons), why

    async def _offer(self, id: str | None) -> OfferShown | None:
        if id is None:
            return None
        stored = await self._service.store.run(conversations.get, self._conversation.id)
        in_draft = OfferShown(id=id, text=self._agent.campaign.wording(id, stored.language))
        return offer_shown(stored.state.standing, id, stored.language) or in_draft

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
            offer=await self._offer(reply.offer) if visible else None,
            held=held if visible else None,
        )
        return FullReply(**dict(reply) | dict(shown), sent=sent) if self._operator else shown
