"""A run's folder: its settings, its episodes, and the judge's preferences between them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Self

from suasion.dialogue import Call, Record
from suasion.errors import InputError, ModelError
from suasion.files import read_json, validate, write_text
from suasion.lab import journal
from suasion.lab.controls import CONTROLS
from suasion.lab.episode import Episode, Simulator

SETTINGS_FILE = "run.json"
EPISODES_FILE = "episodes.jsonl"
PREFERENCES_FILE = "preferences.jsonl"
REVISIONS: dict[Simulator, int] = {"concerns": 2, "paper": 1}
"""Raise one when that simulator's rules change, so that its runs are not pooled with earlier ones."""

# A scenario's id and a seed. The episodes that share them are paired.
Trial = tuple[str, int]
Verdict = Literal["lose", "tie", "win"]


def trial_of(episode: Episode) -> Trial:
    return episode.scenario.id, episode.seed


class Conditions(Record):
    """What must be equal for two episodes to be compared."""

    simulator: Simulator
    revision: int = 1
    """Of the simulator's rules."""
    seed: int = 0
    model: str
    role_models: dict[str, str] = {}
    simulator_model: str | None
    """None where customers say their stored lines."""
    judge_model: str
    campaign: str | None = None
    """The name and a hash of an operator's campaign, with its documents."""
    scores: bool = False
    """Whether the judge gives the paper's three scores."""
    claims_judged: bool = False
    """Whether the judge reads scripted customers' episodes for false claims."""
    prompts: dict[str, str] = {}
    """The hashes of the simulator's and the judges' templates."""


class Arm(Record):
    """A method as one run tests it. Its episodes bear the arm's name, such as `ma2p` or `ma2p@k100`."""

    method: str
    source: str | None = None
    """A hash of the code, for a user's own method."""
    knowledge: str | None = None
    """A hash of the cases that it draws on."""
    warmup: int = 0
    """How many scenarios those cases come from."""
    prompts: dict[str, str] = {}


class RunSettings(Record):
    format: Literal[1] = 1
    id: str
    version: str
    """Of Suasion, when the run began."""
    conditions: Conditions
    arms: dict[str, Arm] = {}
    scenarios: list[str] = []
    """The names of the scenario files."""
    preference_prompts: dict[str, str] = {}
    baseline: str | None = None
    """The one last named by --baseline."""
    base_url: str | None = None
    rejudged_from: str | None = None
    spent: float = 0.0
    """US dollars over all sittings, the lab's calls and failed episodes included."""


class Comparison(Record):
    """The judge's preference between two paired episodes. A win is `method`'s."""

    method: str
    baseline: str
    scenario: str
    seed: int
    verdict: Verdict | None
    """None where the judge gave no usable answer; `detail` then says why."""
    orders: list[str] = []
    """The verdict in each order of showing."""
    detail: str = ""
    calls: list[Call] = []

    @property
    def trial(self) -> Trial:
        return self.scenario, self.seed


@dataclass
class Run:
    folder: Path
    settings: RunSettings
    episodes: list[Episode] = field(default_factory=list)
    preferences: list[Comparison] = field(default_factory=list)

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Safe while the run is going on, and after it was killed."""
        file = folder / SETTINGS_FILE
        if not file.is_file():
            raise InputError(f"{folder} holds no run; name the --out folder of 'suasion eval'")
        run = cls(folder, validate(RunSettings, read_json(file), file))
        run.episodes = journal.read(Episode, folder / EPISODES_FILE)
        run.preferences = journal.read(Comparison, folder / PREFERENCES_FILE)
        run.drop_superseded()
        # Before 0.2.0, only the preferences showed which baseline was named.
        unrecorded = "baseline" not in run.settings.model_fields_set
        if unrecorded and run.preferences and (judged := run.preferences[-1].baseline) != run.baseline:
            run.settings = run.settings.model_copy(update={"baseline": judged})
        return run

    @property
    def methods(self) -> list[str]:
        return list(dict.fromkeys([*self.settings.arms, *(episode.method for episode in self.episodes)]))

    @property
    def baseline(self) -> str | None:
        return self.baseline_among(self.methods)

    def baseline_among(self, names: Sequence[str]) -> str | None:
        """The one that was named, or else `rag` or `plain`, or else the first that is not a control."""
        tested = (name for name in names if name not in CONTROLS)
        return next(
            (name for name in (self.settings.baseline, "rag", "plain", *tested) if name in names), None
        )

    def finished(self) -> dict[tuple[str, Trial], Episode]:
        """The episodes that are not to be run again, by method and trial."""
        return {(one.method, trial_of(one)): one for one in self.episodes if one.ending != "error"}

    def raise_if_all_failed(self) -> None:
        if self.episodes and not self.finished():
            raise ModelError(f"every episode failed: {self.episodes[-1].detail}")

    def of(self, method: str) -> list[Episode]:
        return [episode for episode in self.episodes if episode.method == method]

    def pairs(self, method: str, baseline: str) -> list[tuple[Episode, Episode]]:
        """The two methods' episodes of the same scenario and seed, where both count."""
        theirs = {trial_of(episode): episode for episode in self.of(baseline) if episode.counted}
        ours = ((episode, theirs.get(trial_of(episode))) for episode in self.of(method) if episode.counted)
        return [(episode, other) for episode, other in ours if other]

    def drop_superseded(self) -> None:
        """Keep one record of each episode and comparison: the first sound one, or else the last error."""
        episodes: dict[tuple[str, Trial], Episode] = {}
        for episode in self.episodes:
            key = episode.method, trial_of(episode)
            if (
                key not in episodes
                or episodes[key].ending == "error"
                or episode.counted > episodes[key].counted
            ):
                episodes[key] = episode
        preferences: dict[tuple[str, str, Trial], Comparison] = {}
        for one in self.preferences:
            pair = one.method, one.baseline, one.trial
            if pair not in preferences or preferences[pair].verdict is None:
                preferences[pair] = one
        self.episodes, self.preferences = list(episodes.values()), list(preferences.values())

    def add(self, record: Episode | Comparison) -> None:
        """On the disk by the time this returns."""
        if isinstance(record, Episode):
            journal.append(self.folder / EPISODES_FILE, record)
            self.episodes.append(record)
        else:
            journal.append(self.folder / PREFERENCES_FILE, record)
            self.preferences.append(record)

    def save_settings(self, **changes: object) -> None:
        self.settings = self.settings.model_copy(update=changes)
        write_text(self.folder / SETTINGS_FILE, self.settings.model_dump_json(indent=1) + "\n")

    def save(self) -> None:
        self.drop_superseded()
        self.save_settings()
        journal.write(self.folder / EPISODES_FILE, self.episodes)
        if self.preferences:
            journal.write(self.folder / PREFERENCES_FILE, self.preferences)
