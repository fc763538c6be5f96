"""One turn: read, decide, write, check. It knows nothing of how turns are stored."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from suasion.agent.compose import Composer
from suasion.agent.parts import Parts
from suasion.agent.plan import Line, Plan
from suasion.agent.policy import decide
from suasion.agent.release import Release
from suasion.agent.situation import Situation
from suasion.dialogue import Action, Reason, Reply, Source
from suasion.errors import ModelError, OutputError
from suasion.knowledge.search import Hit
from suasion.language.reading import Reading
from suasion.language.sentences import is_question, join_sentences, sentences
from suasion.methods import Draft
from suasion.methods.answering import Answering
from suasion.state import State
from suasion.store.schema import now
from suasion.store.turns import Claim, Turn

BUTTON = "accept:"
"""A turn whose key starts so is a press of an offer's button."""

# The shares of the reply's deadline that a model gets where there is something to say without it.
_TO_READ, _TO_ANSWER = 0.25, 0.6


def pressed(turn: Turn) -> str | None:
    """The offer whose button this turn is."""
    offer = turn.key.removeprefix(BUTTON).partition(":")[0]
    return offer if turn.key.startswith(BUTTON) and turn.message == f"✓ {offer}" else None


def _to_cite(sources: Sequence[Source]) -> list[Source]:
    """A prompt may hold passages that are merely the nearest. Cited, they would hide a gap."""
    facts = ((one.fact if one.relevant else None) if isinstance(one, Hit) else one for one in sources)
    return [fact for fact in facts if fact]


@dataclass(frozen=True)
class Answered:
    reply: Reply
    state: State
    handoff: str | None


class Answer:
    def __init__(
        self,
        parts: Parts,
        claim: Claim,
        on_progress: Callable[[str, State, Sequence[str]], Awaitable[None]] | None,
        paused: bool,
    ) -> None:
        """`on_progress` is given the reply so far, each time a checked sentence joins it, with its offers."""
        self._parts, self._claim, self._on_progress = parts, claim, on_progress
        conversation, campaign, turns = claim.conversation, parts.campaign, [*claim.earlier, claim.turn]
        answered = [turn for turn in claim.earlier if turn.reply]
        self._held = [turn for turn in turns if not answered or turn.number > answered[-1].number]
        """This turn, after any whose messages are still unanswered."""
        self._last = next((turn.shown for turn in reversed(answered) if turn.shown), "")
        memory = timedelta(days=campaign.attribution_days)
        self._state = conversation.state.but(
            standing=claim.standing.remembered(conversation.started_at, memory)
        )
        spoken = claim.turn.number - (len(claim.earlier) - len(answered))
        self._situation = Situation(
            campaign,
            conversation.id,
            conversation.customer,
            now(),
            opening=claim.turn.message is None,
            pressed=next(
                (one for one in map(pressed, reversed(self._held)) if one in claim.standing.offers), None
            ),
            follows=len(self._held) == 1 and bool(answered) and answered[-1].author == "agent",
            offered=bool(conversation.offers),
            waiting=conversation.status == "handoff",
            silent=conversation.mode == "human",
            paused=paused,
            out_of_turns=campaign.max_turns is not None and spoken >= campaign.max_turns,
        )
        self.context = parts.context(conversation, turns)
        self.language = conversation.language
        """The person's, which the conversation keeps."""

    async def answered(self) -> Answered:
        self.context.reading = reading = await self._read()
        self.language = reading.language
        plan = decide(self._state, self._heeded(reading), self._situation)
        reply = Reply(text="") if self._situation.silent else await self._compose(plan)
        state = plan.state
        if self._claim.conversation.mode == "suggest":  # The person is not shown a draft, nor its offers.
            seen = {id: one for id, one in state.standing.offers.items() if id in self._state.standing.offers}
            state = state.but(standing=state.standing.but(offers=seen), question=None, on_table=[])
        # Nothing that the person says takes them out of the queue for a team member.
        action: Action = "handoff" if plan.handoff or self._situation.waiting else state.status
        return Answered(
            reply.model_copy(update={"action": action, "signal": plan.signal}), state, plan.handoff
        )

    async def _read(self) -> Reading:
        gate, subjects = self._parts.gate, self._situation.subjects(self._state.standing)
        messages = [turn.message for turn in self._held if turn.message and not pressed(turn)]
        reading = await gate.reading(messages, self._last, self.language, subjects)
        if self._parts.guard is None or self._situation.silent or self._situation.pressed:
            return reading
        return await gate.settled(
            reading, self.context.llm, self.context.prompt, _TO_READ * self._parts.deadline
        )

    def _heeded(self, reading: Reading) -> Reading:
        """In the lab a judge says who accepted and, under the papers' protocols, nothing stops the agent."""
        if self._parts.guard is None:
            return Reading()
        if not self._parts.detect_acceptance and (
            reading.mild or reading.answer in ("agree", "take", "commit")
        ):
            return replace(reading, answer=None, mild=False)
        return reading

    async def _compose(self, plan: Plan) -> Reply:
        campaign, begun = self._parts.campaign, self._claim.turn.shown
        compose = Composer(campaign, self.language, [*plan.before, *plan.after], plan.standing)
        self.context.language = compose.language
        disclosure = campaign.disclosure(compose.language)
        disclosed = any(disclosure in turn.shown for turn in self._claim.earlier)
        discloses = self._parts.guard and self._claim.conversation.mode == "agent" and not disclosed
        said = [line for line in plan.before if not ((discloses or begun) and line.key == "identity")]
        lead = join_sentences([begun or (disclosure if discloses else ""), compose(said)])
        reply = await self._written(plan, lead, compose) if plan.write else Reply(text="")
        text = join_sentences([lead, reply.text, compose(plan.after)])
        return reply.model_copy(update={"text": text, "offer": plan.offer or reply.offer})

    async def _written(self, plan: Plan, lead: str, compose: Composer) -> Reply:
        """A model's part of the reply. If it fails, what the person asked for is still done and said."""
        if plan.write == "persuade" or (
            plan.signal in (None, "identity") and plan.standing == self._state.standing
        ):
            return await self._write(plan, lead)
        try:
            async with asyncio.timeout(_TO_ANSWER * self._parts.deadline):
                return await self._write(plan, lead)
        except (ModelError, TimeoutError) as error:
            reason = Reason(kind="model", text=str(error) or "the model took too long")
            return Reply(text=compose([Line("unanswered")]), reasons=[reason], fallback=True)

    async def _write(self, plan: Plan, lead: str) -> Reply:
        context, situation = self.context, self._situation
        context.offers, context.campaign = plan.offers, situation.on_shown_terms(plan.standing)

        async def show() -> None:
            assert self._on_progress is not None
            standing = situation.showing(self._state, release.offers).standing
            text = join_sentences([lead, *release.kept])
            await self._on_progress(text, self._state.but(standing=standing), release.offers)

        # A line that tells of a change is shown only once the change is stored.
        streams = self._on_progress and not plan.after and all(line.key == "identity" for line in plan.before)
        context.llm.streams = bool(streams)
        persuades = plan.write == "persuade"
        release = Release(context, self._parts.guard, self._parts.gate, show if streams else None, persuades)
        draft = Draft("")
        try:
            await release.resume()
            draft = await (self._parts.method if persuades else Answering()).draft(context)
            await release.take(draft)
        except OutputError as error:
            release.reasons.append(Reason(kind="model_output", text=str(error)))
        plan.state = situation.showing(plan.state, release.offers)
        sources = {piece.source + piece.text: piece for piece in _to_cite(draft.sources) or release.sources}
        return Reply(
            text=join_sentences(await self._completed(release, draft, persuades)),
            offer=release.offers[-1] if release.offers else None,
            mind=draft.mind,
            strategy=draft.strategy,
            sources=list(sources.values()),
            reasons=release.reasons,
            fallback=not (release.kept or context.begun),
            notes=draft.notes,
        )

    async def _completed(self, release: Release, draft: Draft, persuades: bool) -> list[str]:
        """The checked sentences, an admission where the answer was held back, or else the safe reply."""
        context, kept = self.context, release.kept
        if not context.message:
            asks = any(map(is_question, [*sentences(context.begun), *kept]))
            return kept if asks or (kept and not release.reasons) else [*kept, context.phrase("opening")]
        withheld = not (kept or context.begun) or release.withheld
        unanswered = withheld and len(context.reading.questions) > release.backed
        admits = unanswered and await self._parts.gate.does(kept, "admits")
        admission = context.phrase("unknown") if unanswered and not admits else ""
        if not kept:
            safe = context.phrase(f"safe_{self._claim.turn.number % 3}")
            return [admission, safe] if persuades else [context.phrase("unknown")]
        closing = "" if is_question(kept[-1]) else draft.closing
        if closing and len(set(release.offers)) == 1:
            closing = context.phrase("take_it")
        if not (release.streamed or release.backed or context.begun):
            return [admission, *kept, closing]
        return [*kept, admission, closing]
