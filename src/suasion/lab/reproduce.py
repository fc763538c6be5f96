"""The MA²P paper's tables, on its data and under its protocol."""

import random
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import httpx2
from genai_prices import Usage, calc_price

from suasion.errors import InputError
from suasion.files import MAX_DATA_BYTES, read_json, validate
from suasion.lab.arms import entrant
from suasion.lab.controls import CONTROLS
from suasion.lab.dispatch import Pace
from suasion.lab.evaluation import evaluate
from suasion.lab.runs import SETTINGS_FILE, Run, RunSettings
from suasion.lab.scenarios import Scenario, distinct, load_scenarios
from suasion.lab.sitting import Design, continued
from suasion.lab.warmup import save_knowledge, warm_up

COMMIT = "a1e3449c8303bc1558a9bca4645fdd35c7bbaca1"
SOURCE = f"https://raw.githubusercontent.com/DingyiZhang/ToMMA-CToMPersu/{COMMIT}"
TEST_SET = "dataset/CToMPersu_Eval/CToMPersu_Eval.json"
FULL_SET = "dataset/CToMPersu_Full/CToMPersu.json"

# Rough tokens read and written in an episode of three turns. `ma2p-auto` is also the sweep's K=0.
_METHODS = {
    "plain": (1000, 200),
    "ma2p-perception": (2200, 500),
    "ma2p-auto": (4200, 1300),
    "persuabot": (4000, 900),
    "persuasion-games": (3000, 500),
}
_MA2P = (4800, 1400)
_SIMULATOR = (1500, 150)
_JUDGE = (7500, 40)
_PREFERENCE = (2400, 350)


@dataclass(frozen=True)
class Plan:
    tests: list[Scenario]
    """Repeats included, as in the paper."""
    pool: list[Scenario]
    """For the warm-ups, in random order, without the test scenarios."""
    sizes: Sequence[int]
    controls: bool

    @property
    def episodes(self) -> int:
        return len(self.tests) * (len(_METHODS) + len(self.sizes) + self.controls * len(CONTROLS)) + sum(
            self.sizes
        )


def fetch(source: str, name: str, folder: Path) -> Path:
    """`source` is the address of the data's repository, or a clone of it."""
    if "://" not in source:
        return Path(source).expanduser() / name
    file, url = folder / Path(name).name, f"{source.rstrip('/')}/{name}"
    if file.exists():
        return file
    folder.mkdir(parents=True, exist_ok=True)
    partial = file.with_suffix(".partial")
    try:
        with (
            httpx2.stream("GET", url, follow_redirects=True, timeout=60) as response,
            partial.open("wb") as sink,
        ):
            for chunk in response.raise_for_status().iter_bytes():
                sink.write(chunk)
                if sink.tell() > MAX_DATA_BYTES:
                    raise InputError("it is far larger than the data set")
        read_json(partial)
        return partial.replace(file)
    except (httpx2.HTTPError, httpx2.InvalidURL, InputError) as error:
        cause = str(error).partition("\n")[0] or type(error).__name__
        raise InputError(f"cannot fetch {url} ({cause}); try again, or give a clone with --data") from error
    finally:
        partial.unlink(missing_ok=True)


def plan(source: str, out: Path, sizes: Sequence[int], limit: int | None, seed: int, controls: bool) -> Plan:
    tests = load_scenarios(fetch(source, TEST_SET, out / "data"))
    file, everything = fetch(source, FULL_SET, out / "data"), []
    for row in validate(list, read_json(file), file):
        with suppress(InputError):  # A warm-up needs a few hundred of thousands, so a faulty row is no loss.
            everything.append(validate(Scenario, row, file))
    pool = distinct(everything, without=tests)
    if len(pool) < max(sizes):
        raise InputError(f"only {len(pool)} scenarios are outside the test set; give smaller --sizes")
    random.Random(seed).shuffle(pool)
    return Plan(tests[:limit], pool, sizes, controls)


def likely_cost(plan: Plan, design: Design) -> tuple[int, float | None]:
    """Tokens, and dollars if every model's price is known."""
    models, rows = design.conditions(), len(plan.tests)
    work = [
        *((models.model, rows, tokens) for tokens in _METHODS.values()),
        (models.model, rows * len(plan.sizes) + sum(plan.sizes), _MA2P),
        (models.simulator_model or models.model, plan.episodes, _SIMULATOR),
        (models.judge_model, plan.episodes, _JUDGE),
        (models.judge_model, rows * (len(_METHODS) - 1 + len(plan.sizes)), _PREFERENCE),
    ]
    tokens = sum(times * sum(each) for _, times, each in work)
    try:
        return tokens, sum(times * _price(model, *each) for model, times, each in work)
    except LookupError:
        return tokens, None


def _price(model: str, read: int, written: int) -> float:
    provider, _, name = model.partition(":")
    if provider == "local":
        return 0.0
    return float(calc_price(Usage(input_tokens=read, output_tokens=written), name or provider).total_price)


async def reproduce(plan: Plan, out: Path, design: Design, pace: Pace) -> Run:
    """Each warm-up is a run of its own, so that each keeps the paper's 2:3 split."""
    warming = replace(design, scores=False)
    methods = list(_METHODS)
    for size in plan.sizes:
        folder, knowledge = out / f"warmup-{size}", out / f"k{size}.json"
        learner = await entrant("ma2p", None, design.overrides)
        if knowledge.exists():  # Test episodes may rest on it, so it is never learned again.
            continued(folder, warming.conditions(), {learner.name: learner.arm}, None)
        else:
            pace.progress.say(f"Warming up on {size} scenarios.")
            run = await warm_up(plan.pool[:size], learner, warming, _within_cap(pace, out, folder), folder)
            await save_knowledge(run, learner, knowledge)
        methods.append(f"ma2p@{knowledge}")
    methods += CONTROLS if plan.controls else ()
    entrants = [await entrant(method, None, design.overrides) for method in methods]
    return await evaluate(
        plan.tests,
        entrants,
        out,
        design,
        _within_cap(pace, out, out),
        source=Path(TEST_SET).name,
        preference=True,
    )


def _within_cap(pace: Pace, out: Path, folder: Path) -> Pace:
    """One cap covers all the runs."""
    if pace.max_cost is None:
        return pace
    others = [file for file in out.glob(f"**/{SETTINGS_FILE}") if file.parent != folder]
    spent = sum(validate(RunSettings, read_json(file), file).spent for file in others)
    return replace(pace, max_cost=pace.max_cost - spent)
