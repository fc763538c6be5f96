"""The units of a run's work, and doing them. A job holds all that another machine needs, except keys."""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from suasion.campaign import Campaign
from suasion.dialogue import Case, Record
from suasion.errors import InputError, ModelError, SuasionError
from suasion.knowledge.experience import Experience
from suasion.lab.arms import arm_of
from suasion.lab.bench import Bench
from suasion.lab.episode import Episode, messages_of
from suasion.lab.measures import measure
from suasion.lab.people.paper import PaperPerson
from suasion.lab.preference import prefer
from suasion.lab.runs import Arm, Comparison, Conditions
from suasion.lab.scenarios import Scenario
from suasion.lab.summary import CUT_SHORT
from suasion.models import Model, open_models
from suasion.models.base import Completion, Request
from suasion.models.encoders import Encoders
from suasion.store import Store, documents
from suasion.text import one_line

FAILED_CALLS_IN_A_ROW = 5


class Setup(Record):
    """What the jobs of one sitting share."""

    sitting: str
    conditions: Conditions
    base_url: str | None = None
    campaign: Campaign | None = None
    prompts: dict[str, str] = {}

    def open_models(self, base_url: str | None) -> dict[str, Model]:
        """`base_url` is this process's own. It counts only in a run that has one."""
        conditions = self.conditions
        specs = {
            "": conditions.model,
            "simulator": conditions.simulator_model,
            "judge": conditions.judge_model,
        }
        return open_models(specs | conditions.role_models, self.base_url and (base_url or self.base_url))


class Play(Record):
    kind: Literal["play"] = "play"
    name: str
    arm: Arm
    scenario: Scenario
    seed: int
    cases: list[Case] = []
    learning: bool = False
    decoy: Scenario | None = None

    async def do(self, bench: Bench, conditions: Conditions) -> Episode:
        experience = Experience(self.cases, frozen=not self.learning)
        try:
            episode = await bench.run(
                self.scenario, self.arm.method, conditions.simulator, self.seed, experience, self.decoy
            )
        except SuasionError:
            raise
        except Exception as error:  # A method that trips on one scenario should not end a long run.
            episode = Episode(
                scenario=self.scenario,
                method=self.name,
                simulator=conditions.simulator,
                seed=self.seed,
                max_turns=0,
                exchanges=[],
                ending="error",
                detail=one_line(f"{type(error).__name__}: {error}"),
            )
        episode = episode.model_copy(update={"method": self.name})
        return episode if self.learning else await measure(episode, bench, scores=conditions.scores)


class Rejudge(Record):
    kind: Literal["rejudge"] = "rejudge"
    name: str
    episode: Episode

    async def do(self, bench: Bench, conditions: Conditions) -> Episode:
        calls = [call for call in self.episode.lab_calls if call.role != "judge"]
        episode = self.episode.model_copy(update={"measures": {}, "lab_calls": calls})
        if episode.simulator == "paper":
            episode = await _with_new_verdict(episode, bench)
        return await measure(episode, bench, scores=conditions.scores)


class Prefer(Record):
    kind: Literal["prefer"] = "prefer"
    name: str = "preference"
    episode: Episode
    baseline: Episode

    async def do(self, bench: Bench, conditions: Conditions) -> Comparison:
        found = await prefer(self.episode, self.baseline, bench)
        return Comparison(
            method=found.a,
            baseline=found.b,
            scenario=found.scenario,
            seed=self.episode.seed,
            verdict=found.verdict,
            orders=[verdict for verdict in (found.a_first, found.b_first) if verdict],
            detail=found.error or "",
            calls=found.calls,
        )


Task = Play | Rejudge | Prefer


class Job(Record):
    setup: Setup
    task: Annotated[Task, Field(discriminator="kind")]


class Result(Record):
    record: Episode | Comparison | None = None
    cost: float = 0.0
    unpriced: str | None = None
    """A model whose price is not known."""
    failure: str | None = None
    """Why the run cannot go on."""
    bad_input: bool = False

    @property
    def error(self) -> str | None:
        """Why this job alone came to nothing."""
        match self.record:
            case Episode(ending="error") | Comparison(verdict=None):
                return self.record.detail
        return None


async def _with_new_verdict(episode: Episode, bench: Bench) -> Episode:
    """The paper's success, at the first turn at which this judge sees it."""
    person = PaperPerson(episode.scenario, bench.caller(episode.seed), bench.prompts)
    changes: dict[str, object] = {}
    if episode.success:
        cut_short = len(episode.exchanges) < episode.max_turns
        changes = {"ending": "out_of_turns", "detail": CUT_SHORT if cut_short else ""}
    try:
        for turn in range(1, len(episode.exchanges) + 1):
            so_far = episode.exchanges[:turn]
            if so_far[-1].answer and await person.is_persuaded(messages_of(so_far)):
                changes = {"ending": "committed", "exchanges": so_far, "detail": ""}
                break
    except ModelError as error:
        changes = {"ending": "error", "detail": str(error)}
    return episode.model_copy(update={**changes, "lab_calls": [*episode.lab_calls, *person.llm.calls]})


class ModelDownError(SuasionError):
    """Not a `ModelError`, which would end only one episode."""


_paid: ContextVar[list[tuple[str, float | None]]] = ContextVar("paid")


class _Watched(Model):
    """Notes what each job spends, on turns that fail too, and gives up on a model that never answers."""

    def __init__(self, model: Model) -> None:
        self.name, self._model, self._failed = model.name, model, 0

    async def complete(self, request: Request) -> Completion:
        with self._watching():
            return self._noted(await self._model.complete(request))

    async def stream(self, request: Request) -> AsyncGenerator[str | Completion]:
        with self._watching():
            async with aclosing(self._model.stream(request)) as pieces:
                async for piece in pieces:
                    yield self._noted(piece) if isinstance(piece, Completion) else piece

    async def start(self) -> None:
        await self._model.start()

    async def close(self) -> None:
        await self._model.close()

    def _noted(self, completion: Completion) -> Completion:
        self._failed = 0
        _paid.get().append((self.name, completion.cost))
        return completion

    @contextmanager
    def _watching(self) -> Iterator[None]:
        try:
            yield
        except ModelError as error:
            self._failed += 1
            if self._failed >= FAILED_CALLS_IN_A_ROW:
                raise ModelDownError(str(error)) from error
            raise


@dataclass
class Workshop:
    """Does jobs in this process. Their conversations stay in memory: the episode is the lasting record."""

    shared: Store
    """Where a campaign's documents were indexed."""
    base_url: str | None
    _benches: dict[str, Bench] = field(default_factory=dict)
    _busy: Counter[str] = field(default_factory=Counter)
    _checked: set[tuple[str, str]] = field(default_factory=set)
    _opening: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def do(self, job: Job) -> Result:
        paid: list[tuple[str, float | None]] = []
        _paid.set(paid)
        self._busy[job.setup.sitting] += 1
        try:
            self._check(job)
            result = Result(record=await job.task.do(await self._bench(job.setup), job.setup.conditions))
        except Exception as error:
            cause = str(error) if isinstance(error, SuasionError) else f"{type(error).__name__}: {error}"
            result = Result(failure=one_line(cause), bad_input=isinstance(error, InputError))
        finally:
            self._busy[job.setup.sitting] -= 1
        unpriced = next((name for name, cost in paid if cost is None), None)
        return result.model_copy(update={"cost": sum(cost or 0 for _, cost in paid), "unpriced": unpriced})

    def _check(self, job: Job) -> None:
        """A worker with other code would put another method's results under this one's name."""
        task, setup = job.task, job.setup
        if isinstance(task, Play) and (setup.sitting, task.name) not in self._checked:
            here = arm_of(task.arm.method, setup.campaign.prompts if setup.campaign else setup.prompts)
            if (here.source, here.prompts) != (task.arm.source, task.arm.prompts):
                raise InputError(f"a worker has other code or prompts for {task.name}; give all the same")
            self._checked.add((setup.sitting, task.name))

    async def _bench(self, setup: Setup) -> Bench:
        async with self._opening:
            if setup.sitting not in self._benches:
                for idle in [sitting for sitting in self._benches if not self._busy[sitting]]:
                    await _close(self._benches.pop(idle))
                self._benches[setup.sitting] = await self._open(setup)
            return self._benches[setup.sitting]

    async def _open(self, setup: Setup) -> Bench:
        opened = setup.open_models(self.base_url)
        watched = {model: _Watched(model) for model in opened.values()}
        models: dict[str, Model] = {role: watched[model] for role, model in opened.items()}
        store = await asyncio.to_thread(Store, "sqlite://")
        # A copy, so that editing a document does not change a run that is under way.
        version = setup.campaign.version if setup.campaign else ""
        if version and (shelved := await self.shared.run(documents.changed_shelf, version, "", ())):
            await store.run(documents.publish, version, *shelved)
        return Bench(
            store=store,
            model=models.pop(""),
            simulator_model=models.pop("simulator"),
            judge_model=models.pop("judge"),
            encoders=Encoders(),
            role_models=models,
            campaign=setup.campaign,
            prompts=setup.prompts,
        )

    async def close(self) -> None:
        while self._benches:
            await _close(self._benches.popitem()[1])


async def _close(bench: Bench) -> None:
    for model in {bench.model, bench.simulator_model, bench.judge_model, *bench.role_models.values()}:
        await model.close()
    bench.store.close()
