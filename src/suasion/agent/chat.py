"""One conversation. Its state is in the database, so any process can carry it on."""

import asyncio
import math
import time
import uuid
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from itertools import count

from suasion.agent.parts import Parts
from suasion.agent.policy import is_urgent
from suasion.agent.turn import BUTTON, Answer
from suasion.dialogue import Call, Reply, Usage
from suasion.errors import ConflictError, InputError, ModelError, StoreError
from suasion.knowledge.documents import one_look
from suasion.knowledge.experience import StoredExperience
from suasion.state import State
from suasion.store import conversations, lessons, turns
from suasion.store.conversations import Conversation
from suasion.store.lessons import Lesson
from suasion.store.turns import Claim, Turn
from suasion.text import storable

MAX_MESSAGE_CHARACTERS = 8000
_OPENING_KEY = "opening"
_WAIT_SECONDS = 0.05
# A turn ahead that is about to finish keeps its place, even before an urgent one.
_TRIES_IN_ORDER = 4

OnText = Callable[[str], None]


def checked_text(text: str) -> str:
    """Text that both databases can hold: without NUL or half a surrogate pair."""
    if len(text) > MAX_MESSAGE_CHARACTERS:
        raise InputError(f"the message is longer than {MAX_MESSAGE_CHARACTERS:,} characters; shorten it")
    text = storable(text.replace("\x00", "")).strip()
    if not text:
        raise InputError("the message is empty; write something")
    return text


class Chat:
    def __init__(self, parts: Parts, id: str, *, paused: bool = False) -> None:
        """While the campaign is `paused`, no new offer is made."""
        self._parts, self._store, self._paused = parts, parts.store, paused
        self.id = id
        self.opening: Reply | None = None
        """The agent's first words, if it spoke first."""

    async def open(self, *, on_text: OnText | None = None) -> Reply:
        """Have the agent speak first. Asking again gives the same words."""
        self.opening = await self._turn(None, _OPENING_KEY, on_text)
        return self.opening

    async def open_unless_begun(self) -> Reply | None:
        """`open`, but None if someone else spoke first."""
        first = await self._store.run(turns.first, self.id)
        return None if first and first.key != _OPENING_KEY else await self.open()

    async def send(self, message: str, *, key: str | None = None, on_text: OnText | None = None) -> Reply:
        """Store the person's message, then answer it. If the model fails, the message is kept.

        Sending again with the same `key` stores nothing new and gives the same reply.
        `on_text` is given the reply in pieces, each as soon as it is checked and stored.
        """
        return await self._turn(checked_text(message), key or uuid.uuid4().hex, on_text)

    async def accept(self, offer: str) -> Reply:
        """The person pressed the button of an offer that was made to them, in any conversation."""
        conversation = await self._store.run(conversations.get, self.id)
        standing = await self._store.run(conversations.standing, conversation)
        if offer not in standing.offers:
            raise ConflictError(f"the offer '{offer}' was not made to this person")
        if conversation.mode == "human":
            raise ConflictError("a team member holds this conversation, so its offers are theirs to settle")
        # A press repeats the last, unless a yes was taken back or the offer made anew since.
        changes = standing.withdrawals + standing.offers[offer].times - 1
        again = f":{changes}" if changes else ""
        return await self._turn(f"✓ {offer}", f"{BUTTON}{offer}{again}", None)

    async def say(self, text: str, *, key: str | None = None) -> None:
        """Record what a team member told the person."""
        await self._store.run(turns.add_human_reply, self.id, key or uuid.uuid4().hex, checked_text(text))

    async def turns(self) -> list[Turn]:
        return await self._store.run(turns.read, self.id)

    async def catch_up(self, *, on_text: OnText | None = None) -> Reply | None:
        """Answer the last message, if a crash or a failed model left it unanswered."""
        for turn in await self._store.run(turns.read, self.id, 1):
            if turn.reply is None:
                return await self.answer(turn, on_text=on_text)
        return None

    async def answer(self, turn: Turn, *, on_text: OnText | None = None) -> Reply:
        """The reply to a stored turn, written now if it has none."""
        return await self._turn(turn.message, turn.key, on_text)

    async def record_outcome(self, success: bool, value: float | None = None) -> list[Call]:
        """Record what really came of it, now or days later. A later outcome corrects an earlier one.

        The outcome is stored first, and then the method learns from it. Returns the calls that took.
        If the model fails, the lesson waits for this call again, for another outcome or for a server.
        """
        if value is not None and not math.isfinite(value):
            raise InputError(f"the outcome's value is {value}; give a number")
        lesson = await self._store.run(lessons.record_and_claim, self.id, success, value)
        if lesson is None:
            return []
        calls = await self.learn(lesson)
        if isinstance(self._parts.experience, StoredExperience):
            await self._learn_overdue(lesson.conversation)
        return calls

    async def _learn_overdue(self, like: Conversation) -> None:
        """With no server running, nothing else comes back to a lesson that failed."""
        alike = like.model_dump(include={"method", "model", "simulated"})
        if lesson := await self._store.run(lessons.claim, [like.campaign], **alike):
            with suppress(ModelError):  # It stays due, and is no fault of this conversation.
                await Chat(self._parts, lesson.conversation.id).learn(lesson)

    async def learn(self, lesson: Lesson) -> list[Call]:
        """Have the method learn from an outcome that is already stored."""
        calls = []
        if not await self._parts.experience.is_frozen():
            calls = await self._teach(lesson.conversation, lesson.success)
        await self._store.run(lessons.finish, lesson)
        return calls

    async def _teach(self, conversation: Conversation, success: bool) -> list[Call]:
        parts = self._parts
        if conversation.expired_at:
            # Its words are gone, so it teaches nothing new. What it taught before is withdrawn.
            await parts.advice.record(self.id, [])
            return []
        context = parts.context(conversation, await self._store.run(turns.read, self.id, turns.RECENT_TURNS))
        try:
            await parts.advice.record(self.id, await parts.method.learn(context, success))
        finally:
            await self._store.run(turns.add_calls, self.id, None, context.llm.calls)
        return context.llm.calls

    async def _turn(self, message: str | None, key: str, on_text: OnText | None) -> Reply:
        sent = ""

        def emit(text: str) -> None:
            nonlocal sent
            if on_text and text != sent:
                on_text(text.removeprefix(sent))
            sent = text

        while True:
            with suppress(turns.OvertakenError):  # The next attempt knows what changed.
                reply = await self._attempt(message, key, emit if on_text else None)
                emit(reply.text)
                return reply

    async def _claim(self, message: str | None, key: str, lease: str) -> Claim | Reply:
        """Wait for the turn ahead, which may be in another process, unless this one cannot wait."""
        urgent = False
        for tries in count(1):
            if claim := await self._store.run(turns.claim, self.id, key, message, lease, urgent):
                break
            await asyncio.sleep(_WAIT_SECONDS)
            if tries == _TRIES_IN_ORDER and message:
                urgent = key.startswith(BUTTON) or is_urgent(await self._parts.gate.reading([message]))
                urgent = urgent and self._parts.guard is not None
        assert claim is not None
        return claim

    async def _attempt(self, message: str | None, key: str, emit: OnText | None) -> Reply:
        started, lease = time.perf_counter(), uuid.uuid4().hex
        calls: list[Call] = []
        claim: Claim | Reply

        async def show(text: str, state: State, offers: Sequence[str]) -> None:
            nonlocal claim
            assert emit is not None and isinstance(claim, Claim)
            claim = await self._store.run(turns.show, claim, lease, text, state, offers)
            emit(text)

        try:
            claim = await self._claim(message, key, lease)
            if isinstance(claim, Reply):
                return claim
            streams = emit is not None and claim.conversation.mode == "agent"
            answer = Answer(self._parts, claim, show if streams else None, self._paused)
            calls = answer.context.llm.calls
            async with self._renewing(lease):
                with one_look():
                    answered = await answer.answered()
            usage = Usage.of(calls).model_copy(update={"seconds": time.perf_counter() - started})
            reply = answered.reply.model_copy(update={"usage": usage, "calls": calls})
            changes = {"memory": answer.context.memory, "language": answer.language}
            await self._store.run(
                turns.finish, claim, lease, reply, answered.state, answered.handoff, **changes
            )
        except BaseException:
            with suppress(StoreError):  # Then the lease lapses by itself.
                await asyncio.shield(self._store.run(turns.release, self.id, lease, calls))
            raise
        return reply

    @asynccontextmanager
    async def _renewing(self, lease: str) -> AsyncIterator[None]:
        """Keep the lease, and stop the work if an urgent turn goes ahead of it."""
        until_overtaken = asyncio.timeout(None)

        async def renew() -> None:
            held = True
            while held:
                await asyncio.sleep(turns.LEASE_SECONDS / 4)
                with suppress(StoreError):
                    held = await self._store.run(turns.renew, self.id, lease)
            until_overtaken.reschedule(0)

        task = asyncio.create_task(renew())
        try:
            async with until_overtaken:
                yield
        except TimeoutError:
            if until_overtaken.expired():
                raise turns.OvertakenError from None
            raise
        finally:
            task.cancel()
