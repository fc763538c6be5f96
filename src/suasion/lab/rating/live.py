"""Blind conversations between a rater and each method. They are stored, so they outlive a restart."""

import random
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from suasion.agent import Chat
from suasion.agent.chat import checked_text
from suasion.dialogue import Message
from suasion.errors import InputError, ModelError, SuasionError
from suasion.knowledge.experience import Experience
from suasion.lab.arms import Entrant, digest, entrants
from suasion.lab.bench import Bench
from suasion.lab.controls import CONTROLS
from suasion.lab.rating import records
from suasion.lab.rating.records import Abandoned, LiveRating, RaterError
from suasion.lab.runs import Arm, Run
from suasion.lab.scenarios import Scenario, distinct
from suasion.lab.sitting import Design
from suasion.language.detection import language_of
from suasion.methods import METHODS
from suasion.models import open_models
from suasion.models.base import is_embedded
from suasion.models.encoders import Encoders
from suasion.store import Store, turns


@dataclass(frozen=True)
class Talk:
    """All of a conversation that its rater may see."""

    scenario: Scenario
    messages: list[Message]
    turns: int
    unanswered: bool
    ended: bool

    @property
    def can_be_scored(self) -> bool:
        """Once the agent has answered the rater at least once, or will say no more."""
        return self.ended or self.turns - self.unanswered > 1


class Live:
    """In each round the rater plays one scenario's person, and meets every method in random order."""

    def __init__(self, run: Run, methods: Sequence[Entrant], bench: Bench, model: str) -> None:
        self._run, self._methods, self._bench, self._model = run, methods, bench, model
        self._scenarios = sorted(distinct(one.scenario for one in run.episodes), key=lambda one: one.id)
        self._ids = [scenario.id for scenario in self._scenarios]

    def __len__(self) -> int:
        return len(self._scenarios) * len(self._methods)

    def _order(self, rater: str) -> list[tuple[int, Entrant]]:
        luck = random.Random(f"{self._run.settings.id}:{rater}:live")
        rounds = luck.sample(range(len(self._scenarios)), len(self._scenarios))
        return [(at, one) for at in rounds for one in luck.sample(self._methods, len(self._methods))]

    def _abandoned(self, rater: str) -> list[Abandoned]:
        return [one for one in records.read(Abandoned, self._run.folder) if one.rater == rater]

    def _attempt(self, rater: str, place: int) -> int:
        """How often this conversation was begun again."""
        at, method = self._order(rater)[place]
        meeting = method.name, self._model, self._ids[at]
        return max((one.attempt + 1 for one in self._abandoned(rater) if one.meeting == meeting), default=0)

    def _meeting(self, rater: str, place: int) -> tuple[Scenario, Entrant, str]:
        (at, method), attempt = self._order(rater)[place], self._attempt(rater, place)
        id = digest(self._run.settings.id, rater, self._ids[at], method.name, self._model)
        return self._scenarios[at], method, f"rating-{id}-{attempt}" if attempt else f"rating-{id}"

    def waiting(self, rater: str) -> list[int]:
        done = {one.meeting for one in records.read(LiveRating, self._run.folder) if one.rater == rater}
        done |= {one.meeting for one in self._abandoned(rater) if one.skipped}
        return [
            place
            for place, (at, method) in enumerate(self._order(rater))
            if (method.name, self._model, self._ids[at]) not in done
        ]

    async def talk(self, rater: str, place: int) -> Talk:
        scenario, _, id = self._meeting(rater, place)
        stored, messages = await self._bench.store.run(turns.read, id), []
        for turn in stored:
            if turn.message:
                messages.append(Message(role="persuadee", text=turn.message))
            if turn.reply and turn.reply.text:
                messages.append(Message(role="persuader", text=turn.reply.text))
        unanswered = bool(stored) and stored[-1].reply is None
        ended = any(turn.reply and turn.reply.action != "continue" for turn in stored)
        return Talk(scenario, messages, len(stored), unanswered, ended)

    @asynccontextmanager
    async def _chat(self, rater: str, place: int) -> AsyncIterator[Chat]:
        """The agent as the run had it, and learning nothing from the rater."""
        scenario, method, id = self._meeting(rater, place)
        experience = Experience(method.cases, frozen=True)
        guard = self._run.settings.conditions.simulator == "concerns"
        try:
            async with self._bench.agent(scenario, method.arm.method, experience, guard=guard) as agent:
                yield await agent.start(
                    scenario.customer, id=id, opening=False, language=language_of(scenario.goal)
                )
        except SuasionError as error:  # To the rater, a refused key is one more failure to answer.
            raise ModelError(str(error)) from error

    async def carry_on(self, rater: str, place: int) -> None:
        """Have the agent open, or give the reply that a failure left out."""
        async with self._chat(rater, place) as chat:
            await chat.open()
            await chat.catch_up()

    async def send(self, rater: str, place: int, turn: int, message: str) -> None:
        """A form that is sent twice has the same `turn`, so it is answered once."""
        try:
            message = checked_text(message)
        except InputError as error:
            raise RaterError(str(error)) from error
        if (await self.talk(rater, place)).ended:
            return
        async with self._chat(rater, place) as chat:
            await chat.open()
            await chat.send(message, key=digest(turn, message))

    async def rate(self, rater: str, place: int, scores: Mapping[str, int]) -> None:
        talk = await self.talk(rater, place)
        if not talk.can_be_scored:
            raise RaterError("there is nothing to score yet; talk with the agent first")
        if place in self.waiting(rater):
            rating = LiveRating(**self._about(rater, place, talk), scores=dict(scores))
            records.append(self._run.folder, rating)

    async def abandon(self, rater: str, place: int, *, skip: bool) -> None:
        """A model that refuses one message may refuse every later turn, since each repeats it."""
        attempt = self._attempt(rater, place)
        if (talk := await self.talk(rater, place)).unanswered:
            record = Abandoned(**self._about(rater, place, talk), attempt=attempt, skipped=skip)
            records.append(self._run.folder, record)

    def _about(self, rater: str, place: int, talk: Talk) -> dict[str, Any]:
        return {
            "rater": rater,
            "at": datetime.now(UTC),
            "method": self._meeting(rater, place)[1].name,
            "model": self._model,
            "scenario": talk.scenario.id,
            "messages": talk.messages,
        }


async def live_methods(
    run: Run, named: str | None, knowledge: Path | None, design: Design, say: Callable[[str], None]
) -> list[Entrant]:
    """Only methods that are as the run had them, so that a score is of what its name says.

    A folder may come from someone else, so code that it names is loaded only when `named` names it too.
    """
    arms = {name: arm for name, arm in run.settings.arms.items() if name not in CONTROLS}
    found = {}
    if named:
        for one in await entrants(named, knowledge, design.overrides):
            if one.name not in arms:
                raise InputError(f"the run tested no method '{one.name}'; name some of {', '.join(arms)}")
            if fault := _mismatch(one.arm, arms[one.name]):
                raise InputError(f"{one.name} {fault}")
            found[one.name] = one
        return sorted(found.values(), key=lambda one: one.name)
    for name, arm in arms.items():
        fault = "is from a file; name it in --methods as you did for 'eval'"
        if name in METHODS:
            (one,) = await entrants(name, knowledge if arm.knowledge else None, design.overrides)
            if not (fault := _mismatch(one.arm, arm)):
                found[name] = one
        if fault:
            say(f"No live conversations with {name}: it {fault}.")
    return sorted(found.values(), key=lambda one: one.name)


def _mismatch(now: Arm, then: Arm) -> str:
    if now.knowledge != then.knowledge:
        return "ran with other knowledge; give --knowledge as it was then"
    if now.source != then.source:
        return "ran with other code; restore its file"
    return "ran with other prompts; give --prompts as they were then" if now.prompts != then.prompts else ""


@asynccontextmanager
async def opened(
    run: Run, methods: Sequence[Entrant], design: Design, base_url: str | None, db: str | None
) -> AsyncIterator[Live]:
    """No model loads until a conversation begins."""
    given, was = design.conditions(), run.settings.conditions
    if not methods:
        raise InputError("no method is at hand as the run had it")
    if given.campaign != was.campaign:
        raise InputError(f"the run's campaign was {was.campaign or 'none'}; give --campaign as it was then")
    # The folder's address is not used unasked, since the user's key would be sent to it.
    if run.settings.base_url and not base_url and given.model == was.model and not is_embedded(was.model):
        raise InputError(f"the run used the server {run.settings.base_url}; give --base-url")
    async with AsyncExitStack() as stack:
        roles = open_models({"": given.model, **given.role_models}, base_url)
        for one in set(roles.values()):
            stack.push_async_callback(one.close)
        model = roles.pop("")
        store = Store(db or run.folder / records.FOLDER / "conversations.db")
        stack.callback(store.close)
        bench = Bench(store, model, model, model, Encoders(), roles, design.campaign, design.prompts)
        yield Live(run, methods, bench, given.model)
