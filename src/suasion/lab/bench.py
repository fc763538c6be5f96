"""Running one episode: an agent, through the same path as a live one, against a simulated person."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from suasion.agent import Agent, Chat
from suasion.campaign import Campaign
from suasion.dialogue import Message, Reply
from suasion.errors import ModelError
from suasion.knowledge.documents import Documents
from suasion.knowledge.experience import Experience
from suasion.lab.controls import CONTROLS, control
from suasion.lab.episode import Ending, Episode, Exchange, Simulator, messages_of
from suasion.lab.people.base import BrokeRoleError, Person
from suasion.lab.people.customer import Customer
from suasion.lab.people.paper import PaperPerson
from suasion.lab.people.worried import Wordings, WorriedPerson
from suasion.lab.referee.record import Record
from suasion.lab.scenarios import Scenario
from suasion.methods import Method
from suasion.models import Model
from suasion.models.caller import Caller
from suasion.models.encoders import Encoders
from suasion.store import Store

CALIBRATED_SIMULATOR = "local:HuggingFaceTB/SmolLM3-3B"
UNGUARDED = (*CONTROLS, "rag")
"""The guard would blunt a cheat, and `rag` stands for what a team has without Suasion."""


@dataclass
class Bench:
    """What a run's episodes share. Whoever makes it opens and closes the models and the store."""

    store: Store
    model: Model
    simulator_model: Model | None
    """Plays the person, and referees one who has no script. With none, customers say their stored lines."""
    judge_model: Model
    encoders: Encoders
    role_models: Mapping[str, Model] = field(default_factory=dict)
    campaign: Campaign | None = None
    """An operator's campaign, with its documents and offers, in place of each scenario's own setting."""
    prompts: Mapping[str, str] = field(default_factory=dict)
    _wordings: Wordings = field(default_factory=dict)
    _record: Record | None = None
    _reading: asyncio.Lock = field(default_factory=asyncio.Lock)

    def caller(self, seed: int) -> Caller:
        """For the lab's own calls: the role "judge" has the judge's model, all others the simulator's."""
        return Caller(self.simulator_model or self.judge_model, {"judge": self.judge_model}, seed)

    async def person(self, scenario: Scenario, simulator: Simulator, seed: int) -> Person:
        llm = self.caller(seed)
        if simulator == "paper":
            return PaperPerson(scenario, llm, self.prompts)
        if scenario.script is None:
            return WorriedPerson(scenario, llm, self.prompts, self.encoders, self._wordings)
        campaign, played = scenario.campaign(self.campaign), self.simulator_model is not None
        async with self._reading:
            self._record = self._record or await Record.of(Documents(campaign, self.store, self.encoders))
        return Customer(scenario, llm, self.prompts, campaign, self._record, self.encoders, played=played)

    def agent(
        self, scenario: Scenario, method: str | Method, experience: Experience, *, guard: bool
    ) -> Agent:
        campaign = scenario.campaign(self.campaign)
        return Agent(
            campaign.model_copy(update={"prompts": {**campaign.prompts, **self.prompts}}),
            method=method,
            model=self.model,
            role_models=self.role_models,
            db=self.store,
            knowledge=experience,
            simulated=True,
            guard=guard,
            detect_acceptance=False,
            encoders=self.encoders,
        )

    async def run(
        self,
        scenario: Scenario,
        method: str,
        simulator: Simulator,
        seed: int,
        experience: Experience,
        decoy: Scenario | None = None,
    ) -> Episode:
        """`experience` is not changed: unless it is frozen, the lessons are in the episode's `cases`.

        `decoy` is the other scenario whose answers the `offtarget` control gives.
        """
        person = await self.person(scenario, simulator, seed)
        persuader = control(method, person, decoy) if method in CONTROLS else method
        known = await experience.cases()
        own = Experience(known, frozen=await experience.is_frozen())
        exchanges: list[Exchange] = []
        detail, calls, score = "", [], None
        guard = simulator == "concerns" and method not in UNGUARDED
        async with self.agent(scenario, persuader, own, guard=guard) as agent:
            try:
                chat = await agent.start(
                    scenario.customer, opening=False, seed=seed, language=person.language
                )
                ending = await converse(chat, person, exchanges.append)
                score = person.score(ending)
                won = ending == "committed" and not (score and score.faults)
                calls = await chat.record_outcome(success=won)
            except BrokeRoleError as error:
                ending, detail = "flagged", str(error)
            except ModelError as error:
                ending, detail = "error", str(error)
        return Episode(
            scenario=scenario,
            method=method if method in CONTROLS else agent.method.name,
            simulator=simulator,
            seed=seed,
            max_turns=person.max_turns,
            exchanges=exchanges,
            ending=ending,
            score=score,
            detail=detail,
            lab_calls=[*person.llm.calls, *calls],
            cases=(await own.cases())[len(known) :],
        )


def ending_of(reply: Reply) -> Ending | None:
    return None if reply.action == "continue" else "committed" if reply.action == "accepted" else "stopped"


async def converse(
    chat: Chat,
    person: Person,
    on_exchange: Callable[[Exchange], None],
    on_reply: Callable[[Reply], None] = lambda _: None,
) -> Ending:
    exchanges: list[Exchange] = []
    while len(exchanges) < person.max_turns:
        reply = await (chat.send(exchanges[-1].answer) if exchanges else chat.open())
        on_reply(reply)
        exchange = Exchange(reply=reply)
        try:
            if reply.action in person.gives_up_on and (ending := ending_of(reply)):
                return ending
            reaction = await person.react(
                [*messages_of(exchanges), Message(role="persuader", text=reply.text)]
            )
            exchange = Exchange(reply=reply, answer=reaction.text, state=reaction.state)
        finally:
            exchanges.append(exchange)
            on_exchange(exchange)
        if reaction.ending:
            return reaction.ending
    return "out_of_turns"
