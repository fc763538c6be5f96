"""Pooling runs, with the same result in whatever order they are given."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from suasion.lab.episode import Episode
from suasion.lab.names import shortest
from suasion.lab.runs import Comparison, Run, Trial, trial_of

_CONDITIONS = {
    "revision": "the simulator's rules",
    "model": "the agent's model",
    "role_models": "the roles' models",
    "simulator_model": "the simulator's model",
    "judge_model": "the judge's model",
    "scores": "--scores",
    "claims_judged": "whether a judge read the claims",
    "prompts": "the simulator's or the judges' prompts",
}


@dataclass(frozen=True)
class Pool:
    run: Run
    """The members as one run."""
    members: dict[str, Run]
    """By name. Where two hold a sound record of the same thing, the first one's counts."""
    warnings: list[str]
    """What was left out, and where the members disagree."""
    apart_from: dict[str, list[str]]
    """The name of each other pool, with the settings in which it differs."""

    @property
    def name(self) -> str:
        return _name(self.members)

    @property
    def notes(self) -> list[str]:
        """What was pooled, and what was not."""
        pooled = [f"Pooled from the runs {', '.join(self.members)}."] * (len(self.members) > 1)
        return pooled + [
            f"Not pooled with {name}, which differs in {'; '.join(settings)}."
            for name, settings in self.apart_from.items()
        ]


def merged(runs: Sequence[Run]) -> list[Pool]:
    """In the order of their names, each run joins the first pool from which it differs in no setting."""
    by_path = {run.folder.resolve().as_posix(): run for run in runs}
    groups: list[dict[str, Run]] = []
    for name, path in sorted((name, path) for path, name in shortest(by_path).items()):
        run = by_path[path]
        fitting = (group for group in groups if not _between(group, {name: run}))
        if (group := next(fitting, None)) is None:
            groups.append(group := {})
        group[name] = run
    pools = []
    for group in groups:
        run = _joined(list(group.values()))
        apart = {_name(other): _between(group, other) for other in groups if other is not group}
        pools.append(Pool(run, group, [*_left_out(run, group), *_disagreements(run, group)], apart))
    return pools


def differing_conditions(one: Run, other: Run) -> Iterator[str]:
    """The settings on which every episode rests, where the two runs differ."""
    ours, theirs = one.settings, other.settings
    for key, value in ours.conditions:
        if value != getattr(theirs.conditions, key):
            yield _CONDITIONS.get(key, f"the {key}")
    if _server(one) != _server(other):
        yield "the server"
    if ours.rejudged_from != theirs.rejudged_from:
        yield "the run that was judged again"


def _differing(one: Run, other: Run) -> Iterator[str]:
    ours, theirs = one.settings, other.settings
    yield from differing_conditions(one, other)
    if one.preferences and other.preferences and ours.preference_prompts != theirs.preference_prompts:
        yield "the preference prompt"
    for name in sorted(ours.arms.keys() & theirs.arms.keys()):
        if ours.arms[name] != theirs.arms[name]:
            yield f"the prompts, knowledge or code of {name}"


def _between(ours: Mapping[str, Run], theirs: Mapping[str, Run]) -> list[str]:
    found = (what for one in ours.values() for other in theirs.values() for what in _differing(one, other))
    return list(dict.fromkeys(found))


def _server(run: Run) -> str:
    return (run.settings.base_url or "").rstrip("/").removesuffix("/chat/completions")


def _name(members: Mapping[str, Run]) -> str:
    return " + ".join(members)


def _joined(members: Sequence[Run]) -> Run:
    first, all_settings = members[0], [one.settings for one in members]
    # A copy of a folder has the same id, and what it spent was spent once.
    spent = {one.id: one.spent for one in sorted(all_settings, key=lambda one: one.spent)}
    judged = next((one for one in members if one.preferences), first)
    settings = first.settings.model_copy(
        update={
            "arms": {name: arm for one in all_settings for name, arm in one.arms.items()},
            "scenarios": list(dict.fromkeys(file for one in all_settings for file in one.scenarios)),
            "preference_prompts": judged.settings.preference_prompts,
            "baseline": next((one.baseline for one in all_settings if one.baseline), None),
            "spent": sum(spent.values()),
        }
    )
    pool = Run(first.folder, settings, [episode for one in members for episode in one.episodes])
    pool.drop_superseded()
    kept = _by_key(pool)
    pool.preferences = [found for one in members for found in _still_about(kept, one)]
    pool.drop_superseded()
    return pool


def _by_key(run: Run) -> dict[tuple[str, Trial], Episode]:
    return {(one.method, trial_of(one)): one for one in run.episodes}


def _still_about(kept: Mapping[tuple[str, Trial], Episode], run: Run) -> Iterator[Comparison]:
    """A preference is about two transcripts, so it goes where the pool has others in their place."""
    lost = {
        key
        for key, one in _by_key(run).items()
        if kept[key] is not one and kept[key].messages != one.messages
    }
    return (one for one in run.preferences if not {(one.method, one.trial), (one.baseline, one.trial)} & lost)


def _left_out(pool: Run, members: Mapping[str, Run]) -> Iterator[str]:
    kept = {id(record) for record in (*pool.episodes, *pool.preferences)}
    for name, run in members.items():
        if lost := Counter(one.method for one in run.episodes if id(one) not in kept):
            yield (
                f"Episodes of {name} that are left out, because another run's episode of the same method, "
                f"scenario and seed counts: {', '.join(f'{n} of {method}' for method, n in lost.items())}."
            )
        if count := sum(id(one) not in kept for one in run.preferences):
            yield (
                f"The judge's preferences in {name} that are left out, because another run's transcripts "
                f"or verdicts count: {count}."
            )


def _disagreements(pool: Run, members: Mapping[str, Run]) -> Iterator[str]:
    if len(named := sorted({one.settings.baseline for one in members.values() if one.settings.baseline})) > 1:
        yield f"These runs name different baselines ({', '.join(named)}); {pool.settings.baseline} is used."
    if len(versions := sorted({one.settings.version for one in members.values()})) > 1:
        yield f"These runs were begun on different releases of Suasion: {', '.join(versions)}."
