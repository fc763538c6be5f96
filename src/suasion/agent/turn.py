"""One turn: the gate, then the method, then the guard. It knows nothing of how turns are stored."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from suasion.agent.parts import Parts, shared_gate
from suasion.agent.release import Release
from suasion.dialogue import Action, Reason, Reply
from suasion.errors import OutputError
from suasion.guard.cues import cues
from suasion.guard.gate import Signal, declines
from suasion.guard.phrases import Phrases
from suasion.methods import Context, Draft
from suasion.store.handoffs import SIGNALS
from suasion.store.turns import Claim
from suasion.text import estimate_tokens, is_question, join_sentences, sentences

_WANTS_DETAILS = cues(r"tell me|more about|details?\b|explain|介绍|详细|说说")
_RETRACTS = cues(r"\bnot\b|n['’]t\b|\bmind\b|\bactually\b|forget|算了|反悔|不[要想续买捐]")
_ADMITS = cues(r"(n['’]t|not) (know|sure|certain|have \w+ information)|不(知道|确定|清楚)")


def _takes_back(signal: Signal | None, message: str) -> bool:
    """After a yes, "No thanks, that's all" is a goodbye, and "Actually, I don't want it" is not."""
    return signal == "stop" and bool(_RETRACTS.search(message))


@dataclass
class Answer:
    parts: Parts
    claim: Claim
    context: Context
    on_progress: Callable[[str, Sequence[str]], Awaitable[None]] | None
    """Given the reply so far, each time a checked sentence joins it, and the offers that it makes."""
    offers: list[str] = field(default_factory=list)
    """The ids of all the offers that the reply makes."""

    def __post_init__(self) -> None:
        self._say = Phrases(self.context.campaign, self.context.language)
        self._last = next((turn.reply for turn in reversed(self.claim.earlier) if turn.reply), None)
        disclosed = any(self._say.disclosure in turn.shown for turn in self.claim.earlier)
        speaking = self.claim.conversation.mode == "agent"
        self._lead = [self._say.disclosure] if self.parts.guard and speaking and not disclosed else []

    async def reply(self, accepted_offer: str | None = None) -> Reply:
        conversation, turn = self.claim.conversation, self.claim.turn
        if turn.shown:
            # The person has read this much, so it stands.
            cut = Reason(kind="interrupted", text="the reply was cut short")
            return Reply(text=turn.shown, action=conversation.status, reasons=[cut])
        if conversation.mode == "human":
            # The agent is silent, but whoever took over may have stepped away.
            if await self._read_message() == "crisis":
                return Reply(text="", action="handoff", signal="crisis")
            return Reply(text="", action=conversation.status)
        signal = "accept" if accepted_offer else await self._read_message()
        if scripted := self._without_persuading(signal, accepted_offer):
            return scripted
        if signal == "identity":
            self._lead = self._lead or [self._say("identity")]
        reply = await self._persuade()
        return reply.model_copy(update={"signal": "cancel" if self._cancelling else signal})

    async def _read_message(self) -> Signal | None:
        if not self.parts.guard or not self.context.message:
            return None
        said = [message.text for message in self.context.messages if message.role == "persuader"]
        signal = await shared_gate(self.parts.encoders).read(self.context.message, said[-1] if said else "")
        return None if signal == "accept" and not self.parts.detect_acceptance else signal

    @property
    def _cancelling(self) -> bool:
        """They asked to cancel, and have been made the one offer."""
        return self._last is not None and self._last.signal == "cancel" and self._last.action == "continue"

    def _without_persuading(self, signal: Signal | None, accepted_offer: str | None) -> Reply | None:
        """The reply, where the person's words or the campaign's limits leave the method no say."""
        say, conversation, message = self._say, self.claim.conversation, self.context.message

        def fixed(action: Action, *texts: str, offer: str | None = None) -> Reply:
            return Reply(
                text=join_sentences([*self._lead, *texts]), action=action, signal=signal, offer=offer
            )

        identity = say("identity") if signal == "identity" else ""
        if signal in SIGNALS:
            return fixed("handoff", say(str(signal), "how_to_reach_a_person"))
        # After a stop, only a yes in so many words counts: a bare "OK" there is a goodbye.
        changed_mind = conversation.status == "stop" and (accepted_offer or estimate_tokens(message) > 4)
        if signal == "accept" and (conversation.status == "continue" or changed_mind):
            # An offer stands until the conversation ends, so a yes two turns later still takes it.
            offer = accepted_offer or next(reversed(conversation.offers), None)
            return fixed("accepted", say("accept", "how_to_accept"), offer=offer)
        # Nothing that the person says takes them out of the queue for a team member.
        ended: Action = "handoff" if conversation.status == "handoff" else "stop"
        if conversation.status == "accepted" and signal != "cancel" and not _takes_back(signal, message):
            return fixed("accepted", identity, say("noted", "how_to_accept", "how_to_reach_a_person"))
        curious = is_question(message) or _WANTS_DETAILS.search(message)
        if self._cancelling and (signal in ("stop", "cancel") or declines(message) or not curious):
            return fixed(ended, say("cancel"), say.way_to_cancel)
        if signal == "cancel":
            may_offer = (
                conversation.status == "continue" and not conversation.offers and not declines(message)
            )
            if not may_offer or not self.context.offers:
                return fixed(ended, say("cancel"), say.way_to_cancel)
            offer = self.context.offers[0].id
            self.offers = [offer]
            pitch = (say("cancel", "one_offer"), say.offer(offer), say("take_it", "otherwise"))
            return fixed("continue", *pitch, say.way_to_cancel, offer=offer)
        if signal == "stop":
            return fixed(ended, say("stop"))
        if conversation.status != "continue":
            return fixed(conversation.status, identity, say("ended", "how_to_reach_a_person"))
        unanswered = sum(turn.reply is None for turn in self.claim.earlier)
        limit = self.context.campaign.max_turns
        if limit is not None and self.claim.turn.number - unanswered >= limit:
            return fixed("stop", say("close", "how_to_reach_a_person"))
        return None

    async def _persuade(self) -> Reply:
        context = self.context
        if self._cancelling:
            context.offers = [offer for offer in context.offers if offer.id in self.claim.conversation.offers]

        async def show(_: str, offers: Sequence[str]) -> None:
            if self.on_progress:
                await self.on_progress(join_sentences([*self._lead, *release.kept]), offers)

        release = Release(context, self.parts.guard, show)
        draft = Draft("")
        try:
            draft = await self.parts.method.draft(context)
            await release.take(draft)
        except OutputError as error:
            release.reasons.append(Reason(kind="model_output", text=str(error)))
        self.offers = release.offers
        standing = self._last.offer if self._last and self._cancelling else None
        return Reply(
            text=join_sentences([*self._lead, *self._completed(release, draft)]),
            offer=release.offers[-1] if release.offers else standing,
            mind=draft.mind,
            strategy=draft.strategy,
            sources=list(
                {piece.source + piece.text: piece for piece in draft.sources or release.sources}.values()
            ),
            reasons=release.reasons,
            fallback=not release.kept,
            notes=draft.notes,
        )

    def _completed(self, release: Release, draft: Draft) -> list[str]:
        """The checked sentences, an admission where the answer was held back, or else the safe reply."""
        message, kept = self.context.message, release.kept
        if not message:
            return (
                kept
                if any(map(is_question, kept)) or (kept and not release.reasons)
                else [*kept, self._say("opening")]
            )
        withheld = not kept or release.withheld
        unanswered = withheld and sum(map(is_question, sentences(message))) > release.backed
        admission = self._say("unknown") if unanswered and not any(map(_ADMITS.search, kept)) else ""
        if not kept:
            return [admission, self._say.safe_question(self.claim.turn.number)]
        closing = "" if is_question(kept[-1]) else draft.closing
        if closing and release.offers:
            closing = self._say("take_it")
        if not (release.streamed or release.backed):
            return [admission, *kept, closing]
        return [*kept, admission, closing]
