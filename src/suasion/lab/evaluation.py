"""Comparing methods, and judging a finished run again."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from suasion.errors import InputError
from suasion.files import write_text
from suasion.lab import honesty, scores
from suasion.lab import preference as preferring
from suasion.lab.arms import Entrant
from suasion.lab.controls import CONTROLS
from suasion.lab.dispatch import BudgetError, Dispatcher, Pace, Progress
from suasion.lab.jobs import Play, Prefer, Rejudge
from suasion.lab.report import write_report
from suasion.lab.runs import Run, trial_of
from suasion.lab.scenarios import Scenario, distinct
from suasion.lab.sitting import Design, claimed, continued, model_name, seeded, sitting
from suasion.lab.summary import summarise
from suasion.text import unknown


def unseen_scenarios(
    rows: Sequence[Scenario], entrants: Sequence[Entrant], progress: Progress
) -> list[Scenario]:
    """A scenario that any method warmed up on is left out for all of them, so that they stay paired."""
    unique = distinct(rows)
    if len(unique) < len(rows):
        progress.say(f"Left out {len(rows) - len(unique)} rows that repeat a scenario.")
    warmed = {id for entrant in entrants for id in entrant.warmed_on}
    unseen = [scenario for scenario in unique if scenario.id not in warmed]
    if not unseen:
        raise InputError("the knowledge was learned on all of these scenarios; test on others")
    if len(unseen) < len(unique):
        progress.say(f"Left out {len(unique) - len(unseen)} scenarios that the knowledge was learned on.")
    return unseen


def _prepare_preferences(run: Run, design: Design) -> None:
    unused = "lab/preference" if design.scripted else "lab/preference_scripted"
    hashes = {name: hash for name, hash in design.prompt_hashes(preferring).items() if name != unused}
    if run.preferences and run.settings.preference_prompts != hashes:
        raise InputError(
            f"{run.folder} ran with another text of the prompt 'lab/preference'; "
            "keep that as it was, or use 'suasion rejudge'"
        )
    run.settings = run.settings.model_copy(update={"preference_prompts": hashes})


def _checked_baseline(run: Run, named: str | None) -> str | None:
    if named is not None and named not in run.methods:
        raise InputError(f"{unknown('baseline', named, run.methods)} (it must be one of the run's methods)")
    return named or run.settings.baseline


async def evaluate(
    scenarios: Sequence[Scenario],
    entrants: Sequence[Entrant],
    folder: Path,
    design: Design,
    pace: Pace,
    *,
    source: str,
    limit: int | None = None,
    preference: bool = False,
    baseline: str | None = None,
) -> Run:
    """Run what the folder lacks of each entrant on the first `limit` scenarios, and write its reports."""
    setup = design.setup(design.conditions(), pace)
    with claimed(folder):
        run = continued(folder, setup.conditions, {one.name: one.arm for one in entrants}, None)
        if preference:
            _prepare_preferences(run, design)
        run.save_settings(
            scenarios=list(dict.fromkeys([*run.settings.scenarios, source])),
            baseline=_checked_baseline(run, baseline),
        )
        trials = seeded(scenarios, design.seed)[:limit]
        with _published(run):
            async with sitting(run, setup, pace) as dispatcher:
                done = run.finished()
                # Scenario by scenario, so that a run that stops early is still paired.
                tasks = [
                    Play(
                        name=one.name,
                        arm=one.arm,
                        scenario=scenario,
                        seed=seed,
                        cases=one.cases,
                        decoy=_decoy(scenarios, at) if one.name == "offtarget" else None,
                    )
                    for at, (scenario, seed) in enumerate(trials)
                    for one in entrants
                    if (one.name, (scenario.id, seed)) not in done
                ]
                total = len(trials) * len(entrants)
                await dispatcher.do("episodes", tasks, total, total - len(tasks))
                if preference:
                    await _compare(dispatcher, run)
    return run


async def rejudge(
    first: Run, folder: Path, judge: Design, pace: Pace, *, preference: bool, baseline: str | None
) -> Run:
    """The same conversations before `judge.judge_model`, as a new run. No other model is called."""
    if folder.resolve() == first.folder.resolve():  # noqa: ASYNC240
        raise InputError(f"{folder} holds the first verdicts; name another folder with --out")
    was = first.settings.conditions
    model = model_name(judge.judge_model or was.judge_model)
    if (judge.conditions().campaign if judge.campaign else None) != was.campaign:
        raise InputError(f"the run's campaign was {was.campaign}; give --campaign as it was then")
    judge = replace(judge, scripted=any(episode.score for episode in first.episodes))
    only_judge = replace(
        judge, simulator=was.simulator, model=model, simulator_model=model, judge_model=model
    )
    setup = only_judge.setup(only_judge.conditions(), pace)
    # The simulator's templates stay on record as they were when it spoke.
    judges = {*judge.prompt_hashes(scores, honesty), "lab/success"}
    prompts = {name: hash for name, hash in was.prompts.items() if name not in judges}
    prompts |= {name: hash for name, hash in setup.conditions.prompts.items() if name in judges}
    conditions = was.model_copy(
        update={
            "judge_model": model,
            "scores": judge.scores,
            "claims_judged": judge.scripted,
            "prompts": prompts,
        }
    )
    with claimed(folder):
        run = continued(folder, conditions, first.settings.arms, first.settings.id)
        if preference:
            _prepare_preferences(run, judge)
        run.save_settings(
            scenarios=first.settings.scenarios,
            baseline=_checked_baseline(run, baseline) or first.settings.baseline,
        )
        with _published(run):
            async with sitting(run, setup, pace) as dispatcher:
                done = run.finished()
                todo = [one for one in first.episodes if (one.method, trial_of(one)) not in done]
                for episode in todo:
                    if not episode.counted:
                        run.add(episode)
                tasks = [Rejudge(episode=episode) for episode in todo if episode.counted]
                await dispatcher.do("episodes", tasks, len(first.episodes), len(first.episodes) - len(tasks))
                if preference:
                    await _compare(dispatcher, run)
    return run


def _decoy(scenarios: Sequence[Scenario], at: int) -> Scenario | None:
    """The next scenario that has right answers of its own and is about something else."""
    own = scenarios[at]
    others = [one for one in (*scenarios[at + 1 :], *scenarios[:at]) if one.dialog or one.script]
    if own.script:
        return next((one for one in others if one.script and one.script.reason.answer), None)
    return next((one for one in others if set(one.domains).isdisjoint(own.domains)), None)


async def _compare(dispatcher: Dispatcher, run: Run) -> None:
    if (baseline := run.baseline) is None:
        return
    judged = {(one.method, one.trial) for one in run.preferences if one.baseline == baseline and one.verdict}
    methods = [name for name in run.methods if name != baseline and name not in CONTROLS]
    pairs = [pair for name in methods for pair in run.pairs(name, baseline)]
    tasks = [Prefer(episode=a, baseline=b) for a, b in pairs if (a.method, trial_of(a)) not in judged]
    await dispatcher.do("preferences", tasks, len(pairs), len(pairs) - len(tasks))


@contextmanager
def _published(run: Run) -> Iterator[None]:
    """Write the reports when the run ends, or when the spending cap ends it."""
    try:
        yield
    except BudgetError:
        _publish(run)
        raise
    _publish(run)
    run.raise_if_all_failed()


def _publish(run: Run) -> None:
    write_text(run.folder / "summary.json", summarise(run).model_dump_json(indent=1) + "\n")
    write_report([run], run.folder / "report.html")
