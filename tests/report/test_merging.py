import random
import shutil
from datetime import UTC, datetime
from itertools import permutations

import pytest

from suasion.lab.merging import merged
from suasion.lab.names import shortest, without_provider
from suasion.lab.rating import records
from suasion.lab.rating.pairs import Pairs
from suasion.lab.report import write_report
from suasion.lab.report.figures import sweep
from suasion.lab.report.section import sections_of
from suasion.lab.runs import Arm, Run
from tests.report.made import made_run

BOTH = {"plain": "00", "tompd": "11"}


def score(run, naturalness):
    rating = records.LiveRating(
        rater="ann",
        method="plain",
        scenario="one",
        at=datetime.now(UTC),
        model="a:big",
        scores={"naturalness": naturalness},
        messages=[],
    )
    records.append(run.folder, rating)


def drawn_run(folder, luck):
    names = luck.sample(["plain", "tompd", "ma2p"], luck.randint(1, 3))
    outcomes = {name: "".join(luck.choices("1100ef", k=luck.randint(1, 4))) for name in names}
    run = made_run(folder, outcomes, luck.choices(["win", "tie", "lose", None], k=4 * ("plain" in names)))
    run.save_settings(
        arms={name: Arm(method=name, knowledge=luck.choice("aaaab")) for name in names},
        preference_prompts={"lab/preference": luck.choice("aaab")},
        base_url=luck.choice([None, None, None, "http://127.0.0.1:1/v1"]),
        spent=luck.random(),
    )
    score(run, luck.randint(1, 5))
    return run


@pytest.mark.parametrize("seed", range(20))
def test_the_order_changes_nothing_and_all_that_is_left_out_is_named(tmp_path, seed):
    luck = random.Random(seed)
    runs = [drawn_run(tmp_path / name, luck) for name in ("one/run", "two/run", "more")]
    sections = sections_of(runs)
    assert all(sections_of(order) == sections for order in permutations(runs))
    assert sorted(name for one in sections for name in one.pool.members) == ["more", "one/run", "two/run"]
    assert sum(len(one.people.conversations) for one in sections) == 3
    for pool in (one.pool for one in sections):
        said, members = " ".join(pool.warnings), pool.members.values()
        assert ("Episodes of" in said) == (sum(len(one.episodes) for one in members) > len(pool.run.episodes))
        lost = sum(len(one.preferences) for one in members) > len(pool.run.preferences)
        assert ("preferences in" in said) == lost
        assert len(pool.apart_from) == len(sections) - 1 and all(pool.apart_from.values())


def test_the_page_is_the_same_in_either_order(tmp_path):
    runs = [made_run(tmp_path / "<b>", {"plain": "111"}), made_run(tmp_path / "0", BOTH)]
    pages = []
    for order in permutations(runs):
        write_report(order, tmp_path / "report.html")
        pages.append((tmp_path / "report.html").read_text(encoding="utf-8"))
    assert pages[0] == pages[1]
    for words in (
        "Pooled from the runs 0, &lt;b&gt;.",
        "counts: 2 of plain.",
        "id id-0,",
        "id id-&lt;b&gt;,",
    ):
        assert words in pages[0]


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"base_url": "http://127.0.0.1:2/v1"}, "the server"),
        ({"base_url": None}, "the server"),
        ({"base_url": "http://127.0.0.1:1/v1/"}, None),
        ({"preference_prompts": {"lab/preference": "other"}}, "the preference prompt"),
        ({"rejudged_from": "id-a"}, "the run that was judged again"),
        ({"arms": {"plain": Arm(method="plain", source="x")}}, "the prompts, knowledge or code of plain"),
    ],
)
def test_a_run_that_stays_apart_says_why(tmp_path, change, named):
    runs = [made_run(tmp_path / name, BOTH, ["win"]) for name in "ab"]
    for run in runs:
        run.save_settings(base_url="http://127.0.0.1:1/v1")
    runs[1].save_settings(**change)
    assert merged(runs)[0].apart_from == ({"b": [named]} if named else {})


def test_a_run_without_preferences_joins_one_with_them(tmp_path):
    judged = made_run(tmp_path / "b", BOTH, ["win"])
    judged.save_settings(preference_prompts={"lab/preference": "cafe"})
    (pool,) = merged([made_run(tmp_path / "a", {"ma2p": "1"}), judged])
    assert pool.run.settings.preference_prompts == {"lab/preference": "cafe"}
    assert (pool.run.preferences, pool.warnings) == (judged.preferences, [])


def test_a_preference_goes_with_its_transcripts(tmp_path):
    first = made_run(tmp_path / "a", {"plain": "0ef"})
    second = made_run(tmp_path / "b", {"tompd": "111", "plain": "111"}, ["win"] * 3)
    (pool,) = merged([second, first])
    assert [one.success for one in pool.run.of("plain")] == [False, True, True]
    assert pool.run.preferences == second.preferences[1:]
    assert [warning.rpartition(": ")[2] for warning in pool.warnings] == ["2 of plain.", "1 of plain.", "1."]
    assert len(first.episodes) == 3


@pytest.mark.parametrize("endings", list(permutations("fe0")))
def test_an_episode_that_counts_outlives_one_that_does_not(tmp_path, endings):
    (pool,) = merged([made_run(tmp_path / str(at), {"plain": one}) for at, one in enumerate(endings)])
    assert [one.ending for one in pool.run.episodes] == ["out_of_turns"]


def test_ratings_count_once_when_copied_and_each_when_given_anew(tmp_path):
    first, second = (made_run(tmp_path / name, BOTH) for name in "ab")
    first.save_settings(spent=2.0)
    for run, naturalness in ((second, 5), (first, 1)):
        score(run, naturalness)
        for place in range(2):
            Pairs(run).rate("ann", place, "tie" if run is second else "A")
    copy = Run.load(shutil.copytree(first.folder, tmp_path / "c"))
    (section,) = sections_of([first, second, copy, first])
    assert (section.people.live[0].means, section.people.live[0].conversations) == ({"naturalness": 3}, 2)
    assert (section.people.preferences[0].tie.value, section.people.repeated) == (1, 2)
    assert section.run.settings.spent == 2


def test_a_sweep_does_not_join_two_servers(tmp_path):
    cold, warm = made_run(tmp_path / "a", {"ma2p-auto": "0"}), made_run(tmp_path / "b", {"ma2p": "1"})
    arms = {"ma2p": Arm(method="ma2p", warmup=5, knowledge="k")}
    warm.save_settings(arms=arms, base_url="http://127.0.0.1:1/v1")
    sections = sections_of([cold, warm])
    assert not any(sweep(one, sections) for one in sections)


def test_short_names_still_tell_models_apart():
    specs = ["llama3:8b", "openai:qwen3:8b", "OpenAI:gpt-4o", "local:ibm/granite", "local"]
    assert list(map(without_provider, specs)) == ["llama3:8b", "qwen3:8b", "gpt-4o", "ibm/granite", "local"]
    paths = ["/models/a/final", "/models/b/final/", "ibm/granite", "final"]
    assert list(shortest(paths).values()) == ["a/final", "b/final", "granite", "final"]
