"""The units of a run's work. A job holds all that another machine needs, except keys."""

import traceback
from typing import Annotated, Literal

from pydantic import Field

from suasion.campaign import Campaign
from suasion.dialogue import Case, Record
from suasion.errors import ModelError, SuasionError
from suasion.knowledge.experience import Experience
from suasion.lab.bench import Bench
from suasion.lab.episode import Episode, messages_of
from suasion.lab.measures import measure
from suasion.lab.people.paper import PaperPerson
from suasion.lab.preference import prefer
from suasion.lab.runs import Arm, Comparison, Conditions, Trial, trial_of
from suasion.lab.scenarios import Scenario
from suasion.lab.summary import CUT_SHORT
from suasion.models import Model, open_models
from suasion.text import one_line

# What a task's record is kept under.
Key = tuple[str, Trial] | tuple[str, str, Trial]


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
        specs = {"": conditions.model, "judge": conditions.judge_model}
        if conditions.simulator_model:
            specs["simulator"] = conditions.simulator_model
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

    @property
    def key(self) -> Key:
        return self.name, (self.scenario.id, self.seed)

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
                detail=one_line(f"{_where(self.arm.method, error)}: {type(error).__name__}: {error}"),
            )
        episode = episode.model_copy(update={"method": self.name})
        return (
            episode
            if self.learning
            else await measure(episode, bench, scores=conditions.scores, claims=conditions.claims_judged)
        )


class Rejudge(Record):
    kind: Literal["rejudge"] = "rejudge"
    name: str = "judging"
    episode: Episode

    @property
    def key(self) -> Key:
        return self.episode.method, trial_of(self.episode)

    async def do(self, bench: Bench, conditions: Conditions) -> Episode:
        calls = [call for call in self.episode.lab_calls if call.role != "judge"]
        episode = self.episode.model_copy(update={"measures": {}, "lab_calls": calls})
        if episode.simulator == "paper":
            episode = await _with_new_verdict(episode, bench)
        return await measure(episode, bench, scores=conditions.scores, claims=conditions.claims_judged)


class Prefer(Record):
    kind: Literal["prefer"] = "prefer"
    name: str = "preference"
    episode: Episode
    baseline: Episode

    @property
    def key(self) -> Key:
        return self.episode.method, self.baseline.method, trial_of(self.episode)

    async def do(self, bench: Bench, conditions: Conditions) -> Comparison:
        llm, campaign = bench.caller(self.episode.seed), self.episode.scenario.campaign(bench.campaign)
        return await prefer(self.episode, self.baseline, llm, campaign, bench.prompts)


Task = Play | Rejudge | Prefer


class Job(Record):
    setup: Setup
    task: Annotated[Task, Field(discriminator="kind")]
    retry: bool = False
    """It failed in an earlier sitting, so failing again is no sign that the whole run is broken."""


class Result(Record):
    record: Episode | Comparison | None = None
    cost: float = 0.0
    unpriced: str | None = None
    """A model whose price is not known."""
    failure: str | None = None
    """Why the run cannot go on."""
    bad_input: bool = False
    retry: bool = False

    @property
    def error(self) -> str | None:
        """Why this job alone came to nothing."""
        match self.record:
            case Episode(ending="error") | Comparison(verdict=None):
                return self.record.detail
        return None


def _where(method: str, error: Exception) -> str:
    """The method, and for a user's own the last line of its file that ran."""
    place = method.rpartition(":")[0]
    lines = [
        line
        for frame, line in traceback.walk_tb(error.__traceback__)
        if place in (frame.f_code.co_filename, frame.f_globals.get("__name__"))
    ]
    return f"{method}, line {lines[-1]}" if lines else method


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
