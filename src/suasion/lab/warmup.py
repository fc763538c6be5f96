"""Warming a method up: episodes in which it learns."""

from collections.abc import Iterator, Sequence
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_data_path

from suasion.dialogue import Case
from suasion.errors import InputError
from suasion.knowledge.experience import Experience
from suasion.lab.arms import Entrant, digest, learns
from suasion.lab.controls import CONTROLS
from suasion.lab.dispatch import Pace
from suasion.lab.episode import Episode
from suasion.lab.jobs import Play
from suasion.lab.runs import Run, trial_of
from suasion.lab.scenarios import Scenario
from suasion.lab.sitting import Design, claimed, continued, seeded, sitting
from suasion.methods import open_method
from suasion.store import Store, warmups


async def warm_up(
    scenarios: Sequence[Scenario], entrant: Entrant, design: Design, pace: Pace, folder: Path | None = None
) -> Run:
    """The first episodes run without experience; each later one has all that was learned when it began.

    By default the run's folder is named after its settings, so the same request finds it again.
    """
    if entrant.name in CONTROLS or not learns(method := open_method(entrant.arm.method)):
        raise InputError(f"{entrant.name} learns nothing; name a method that does, such as --method ma2p")
    setup = design.setup(design.conditions(), pace)
    trials = seeded(scenarios, design.seed)
    unadvised = round(len(trials) * method.unadvised_share)
    conditions = setup.conditions
    name = digest(version("suasion"), setup.base_url, conditions, entrant.arm, [seed for _, seed in trials])
    folder = folder or user_data_path("suasion") / "warmups" / name
    with claimed(folder):
        run = continued(folder, conditions, {entrant.name: entrant.arm}, None)
        if run.episodes:
            pace.progress.say(f"Carrying on from the episodes in {folder}; delete it to start afresh.")
        async with sitting(run, setup, pace) as dispatcher:
            done = run.finished()

            def tasks(part: Sequence[tuple[Scenario, int]], advised: bool) -> Iterator[Play]:
                for scenario, seed in part:
                    if (entrant.name, (scenario.id, seed)) not in done:
                        yield Play(
                            name=entrant.name,
                            arm=entrant.arm,
                            scenario=scenario,
                            seed=seed,
                            cases=[*entrant.cases, *learned(run.episodes)] if advised else [],
                            learning=True,
                        )

            for part, advised in ((trials[:unadvised], False), (trials[unadvised:], True)):
                await dispatcher.do("episodes", tasks(part, advised), len(trials), len(run.finished()))
    run.raise_if_all_failed()
    return run


def learned(episodes: Sequence[Episode]) -> list[Case]:
    return [case for episode in episodes if episode.counted for case in episode.cases]


async def save_knowledge(run: Run, entrant: Entrant, path: Path) -> None:
    episodes = sorted((episode for episode in run.episodes if episode.counted), key=trial_of)
    scenarios = sorted(entrant.warmed_on | {episode.scenario.id for episode in episodes})
    await Experience([*entrant.cases, *learned(episodes)], scenarios=scenarios).save(path)


async def store_knowledge(run: Run, store: Store) -> int:
    """Add the cases to the simulated experience, and count those that are new.

    A scenario teaches once under the same models and seed, however often and at whatever size it is run.
    """
    conditions = run.settings.conditions.model_copy(update={"prompts": {}})
    lessons = {digest(conditions, one.method, one.seed): one.cases for one in run.episodes if one.counted}
    return await store.run(warmups.add, lessons)
