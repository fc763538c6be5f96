"""One sitting of a run: checking its settings, against the folder's too, before any model loads."""

import hashlib
import inspect
import uuid
import zlib
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, closing, contextmanager
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from pathlib import Path
from types import ModuleType
from typing import Any
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from suasion.agent.agent import ROLES
from suasion.campaign import Campaign
from suasion.errors import InputError
from suasion.knowledge.documents import Documents
from suasion.knowledge.playbook import Playbook
from suasion.lab import honesty, scores
from suasion.lab.arms import digest, prompt_hashes
from suasion.lab.bench import CALIBRATED_SIMULATOR
from suasion.lab.dispatch import WORK_FOLDER, Dispatcher, Pace, dispatching, work_store
from suasion.lab.episode import Simulator
from suasion.lab.jobs import Setup
from suasion.lab.people import customer, paper, worried
from suasion.lab.runs import EPISODES_FILE, REVISIONS, SETTINGS_FILE, Arm, Conditions, Run, RunSettings
from suasion.lab.scenarios import REPLY_DEADLINE, Scenario, campaign_beside, check_scripts
from suasion.lab.workers import is_shared
from suasion.models import DEFAULT_LOCAL, caller
from suasion.models.encoders import Encoders
from suasion.store.database import database_url
from suasion.text import unknown


@dataclass(frozen=True)
class Design:
    """What the user chose, of all that bears on the results."""

    simulator: Simulator = "concerns"
    seed: int = 0
    model: str = "local"
    role_models: Mapping[str, str] = field(default_factory=dict)
    simulator_model: str | None = None
    judge_model: str | None = None
    campaign: Campaign | None = None
    prompts: Mapping[str, str] = field(default_factory=dict)
    scores: bool = False
    scripted: bool = False
    """Whether the people are customers with scripts."""

    def meeting(self, scenarios: Sequence[Scenario], file: Path) -> "Design":
        """Scripted scenarios are played on the campaign beside their file, unless one is named."""
        scripted = [one for one in scenarios if one.script]
        if not scripted:
            return self
        if len(scripted) < len(scenarios):
            raise InputError(f"{file} mixes scenarios with and without a 'script'; put each kind in a file")
        campaign = self.campaign or campaign_beside(file)
        check_scripts(scenarios, campaign, file)
        return replace(self, campaign=campaign, scripted=self.simulator == "concerns")

    @property
    def overrides(self) -> dict[str, str]:
        return {**(self.campaign.prompts if self.campaign else {}), **self.prompts}

    def prompt_hashes(self, *modules: ModuleType) -> dict[str, str]:
        return prompt_hashes(map(inspect.getsource, modules), self.prompts)

    def conditions(self) -> Conditions:
        for role in self.role_models.keys() - set(ROLES):
            raise InputError(unknown("role", role, ROLES))
        model = model_name(self.model)
        lab_model = CALIBRATED_SIMULATOR if model == model_name("local") else model
        person = paper if self.simulator == "paper" else customer if self.scripted else worried
        player = self.simulator_model or (None if self.scripted else lab_model)
        claims_judged = self.scripted and self.judge_model is not None
        judges = [*[scores] * self.scores, *[honesty] * claims_judged]
        return Conditions(
            simulator=self.simulator,
            revision=REVISIONS[self.simulator],
            seed=self.seed,
            model=model,
            role_models={role: model_name(spec) for role, spec in self.role_models.items()},
            simulator_model=player and model_name(player),
            judge_model=model_name(self.judge_model or lab_model),
            campaign=self.campaign and f"{self.campaign.name} {_campaign_hash(self.campaign)}",
            scores=self.scores,
            claims_judged=claims_judged,
            prompts=self.prompt_hashes(caller, person, *judges),
        )

    def setup(self, conditions: Conditions, pace: Pace) -> Setup:
        """Raises now what a wrong model name, a missing key or a broken playbook would raise later."""
        changes = {"prompts": self.overrides, "reply_deadline": REPLY_DEADLINE}
        campaign = self.campaign and self.campaign.model_copy(update=changes)
        if campaign:
            Playbook.of(campaign)
        setup = Setup(
            sitting=uuid.uuid4().hex,
            conditions=conditions,
            base_url=without_secrets(pace.base_url),
            campaign=campaign,
            prompts=dict(self.prompts),
        )
        if not pace.workers_only:
            setup.open_models(pace.base_url)
        elif not is_shared(database_url(pace.db)):
            raise InputError(
                "--workers-only needs the workers' database; give --db postgresql://USER@HOST/NAME"
            )
        return setup


def model_name(spec: str) -> str:
    return f"local:{DEFAULT_LOCAL}" if spec.strip().lower() in ("local", "local:") else spec.strip()


def without_secrets(url: str | None) -> str | None:
    if not url:
        return None
    try:
        parts = urlsplit(url.strip())
    except ValueError as error:
        raise InputError(
            "the base URL is not a web address; write it like http://localhost:11434/v1"
        ) from error
    return parts._replace(netloc=parts.netloc.rpartition("@")[2], query="", fragment="").geturl()


def _campaign_hash(campaign: Campaign) -> str:
    folder = campaign.folder
    files = sorted(folder.glob("docs/**/[!.~]*")) + sorted(folder.glob("*.yaml")) if folder else []
    read = [file for file in files if file.is_file() and file.name != "campaign.yaml"]
    return digest(campaign.version, [(one.name, hashlib.sha256(one.read_bytes()).digest()) for one in read])


def seeded(scenarios: Sequence[Scenario], seed: int) -> list[tuple[Scenario, int]]:
    """A seed for each row, the same for every method and wherever the row stands. Repeats differ."""
    seen: Counter[str] = Counter()
    trials = []
    for scenario in scenarios:
        trials.append((scenario, zlib.crc32(f"{seed}:{scenario.id}:{seen[scenario.id]}".encode()) >> 1))
        seen[scenario.id] += 1
    return trials


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    if not (folder / SETTINGS_FILE).exists():
        for name in (EPISODES_FILE, "summary.json", "report.html"):
            if (folder / name).exists():
                raise InputError(f"{folder} holds a {name} but no run; name another folder with --out")
    try:
        (folder / WORK_FOLDER).mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / WORK_FOLDER / "lock").acquire(blocking=False)
    except Timeout as error:
        raise InputError(f"another process is running in {folder}; let it finish, or stop it") from error
    except OSError as error:
        raise InputError(f"cannot write in {folder}: {error.strerror}; name another folder") from error
    with lock:
        yield


def continued(
    folder: Path, conditions: Conditions, arms: Mapping[str, Arm], rejudged_from: str | None
) -> Run:
    """The folder's run with these arms added. Settings may change only where no episode rests on them."""
    fresh = RunSettings(
        id=uuid.uuid4().hex, version=version("suasion"), conditions=conditions, rejudged_from=rejudged_from
    )
    run = Run.load(folder) if (folder / SETTINGS_FILE).exists() else Run(folder, fresh)
    old, tested = run.settings, {method for method, _ in run.finished()}
    changes = [("", one) for one in _changes(old.conditions, conditions)]
    changes += [
        (name, one) for name in arms if name in old.arms for one in _changes(old.arms[name], arms[name])
    ]
    if old.rejudged_from != rejudged_from:
        changes.insert(0, ("", f"rejudged_from {old.rejudged_from}, not {rejudged_from}"))
    for name, change in changes:
        if name in tested if name else tested:
            whose = f"{name} with" if name else "with"
            raise InputError(f"{folder} ran {whose} {change}; keep that as it was, or name another --out")
    run.episodes = [episode for episode in run.episodes if episode.method in tested]
    kept = {name: arm for name, arm in old.arms.items() if name in tested}
    # A new id disowns any results that the queue still holds under the old settings.
    basis = fresh.model_copy(update={"spent": old.spent}) if changes else old
    run.settings = basis.model_copy(update={"arms": kept | dict(arms), "scenarios": old.scenarios})
    return run


def _changes(old: Conditions | Arm, new: Conditions | Arm) -> Iterator[str]:
    before: dict[str, Any] = old.model_dump()
    for key, now in new.model_dump().items():
        if key == "prompts":
            # A template that only one side names belongs to code that is new or gone.
            changed = (name for name, hash in now.items() if before[key].get(name, hash) != hash)
            yield from (f"another text of the prompt '{name}'" for name in changed)
        elif before[key] != now and not (key == "method" and before["source"]):
            yield f"{key.replace('_', '-')} {before[key]}, not {now}"


@asynccontextmanager
async def sitting(run: Run, setup: Setup, pace: Pace) -> AsyncIterator[Dispatcher]:
    with closing(work_store(run.folder, pace)) as store:
        run.save_settings(base_url=setup.base_url)
        run.save()  # This also mends a last line that a crash cut short.
        if setup.campaign:
            for problem in await Documents(setup.campaign, store, Encoders()).refresh():
                pace.progress.say(problem)
        async with dispatching(run, setup, pace, store) as dispatcher:
            yield dispatcher
