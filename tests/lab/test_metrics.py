import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from suasion.dialogue import Call, Reply, Usage
from suasion.lab import metrics
from suasion.lab.controls import CONTROLS
from suasion.lab.dispatch import affordable
from suasion.lab.episode import Episode, Exchange, Fault, Score
from suasion.lab.merging import merged
from suasion.lab.runs import Arm, Run, RunSettings
from suasion.lab.scenarios import Scenario
from suasion.lab.sitting import Design, seeded, without_secrets
from suasion.lab.statistics import mcnemar, mean, paired_difference, rate
from suasion.lab.summary import summarise
from tests.lab.stage import row

HOSTED = Design(model="openai:gpt-4o")


def call(cost=0.5):
    return Call(role="persuader", model="m", input_tokens=7, output_tokens=3, seconds=1, cost=cost)


def episode(number, ending="committed", method="plain", calls=(), text="Hello.", **scenario):
    reply = Reply(text=text, calls=list(calls), usage=Usage.of(calls))
    return Episode(
        scenario=Scenario(**row(number, **scenario)),
        method=method,
        simulator="paper",
        seed=number,
        max_turns=4,
        exchanges=[Exchange(reply=reply)],
        ending=ending,
        lab_calls=[call(100)],
    )


def run_of(*episodes, design=HOSTED):
    arms = {one.method: Arm(method=one.method) for one in episodes}
    settings = RunSettings(id="a", version="1", conditions=design.conditions(), arms=arms)
    return Run(Path("run"), settings, list(episodes))


@given(st.integers(0, 200), st.integers(0, 200))
def test_rates_have_wilsons_interval(won, lost):
    if won + lost:
        found, expected = (
            rate(won, won + lost),
            stats.binomtest(won, won + lost).proportion_ci(method="wilson"),
        )
        assert (found.low, found.high) == pytest.approx(expected)


def test_a_mean_has_students_interval():
    values = [1, 4, 4, 7, 9]
    assert (mean(values).low, mean(values).high) == pytest.approx(
        stats.ttest_1samp(values, 0).confidence_interval()
    )
    assert mean([3]) is None


@pytest.mark.parametrize("cells", [(0.4, 0.3, 0.05, 0.25), (0.1, 0.1, 0.1, 0.7), (0.85, 0.1, 0.03, 0.02)])
def test_a_paired_interval_covers_the_true_difference(cells):
    luck, outcomes = random.Random(0), [(True, True), (True, False), (False, True), (False, False)]
    found = [paired_difference(luck.choices(outcomes, cells, k=40)) for _ in range(1000)]
    assert 930 <= sum(one.low <= cells[1] - cells[2] <= one.high for one in found) <= 992


def test_mcnemar_looks_only_at_disagreements():
    assert mcnemar([(True, False)] * 6 + [(True, True)] * 50) == pytest.approx(2 / 64)
    assert mcnemar([(True, True)]) == 1


def test_errors_are_in_no_rate_and_every_domain_is_credited():
    episodes = [episode(0), episode(1, "left"), episode(2, "error"), episode(3, "flagged")]
    assert (metrics.success(episodes).value, metrics.avg_turn(episodes)) == (0.5, 2.5)
    assert {name: one.value for name, one in metrics.by_domain(episodes).items()} == {
        "Health": 0.5,
        "Lifestyle": 0,
    }
    assert [spread.value for spread in metrics.range_and_sd(episodes)] == [0.5, 0.25]


def test_noise_is_what_equal_domains_would_show():
    """35 domains of 20, some always won and the rest never."""
    episodes = [episode(n, "committed" if n % 35 < 17 else "left", domain=[f"d{n % 35}"]) for n in range(700)]
    range_, sd = metrics.range_and_sd(episodes)
    assert sd.noise == pytest.approx((0.25 / 20) ** 0.5, rel=0.05)
    assert range_.noise_low < range_.noise < range_.noise_high < range_.value == pytest.approx(1)


def test_a_replys_cost_is_the_methods_alone():
    episodes = [episode(0, calls=[call()] * 3), episode(1, calls=[call()])]
    per_reply = (metrics.calls_per_reply, metrics.tokens_per_reply, metrics.cost_per_reply)
    assert [metric(episodes) for metric in per_reply] == [2, 20, 1]
    assert metrics.cost_per_reply([episode(0, calls=[call(), call(None)])]) is None


@pytest.mark.parametrize(
    ("winners", "warned"), [(["oracle"], None), (["oracle", "echo"], "echo scored"), ([], "oracle scored")]
)
def test_controls_that_do_not_separate_are_warned_of(winners, warned):
    run = run_of(*(episode(0, "committed" if name in winners else "left", name) for name in CONTROLS))
    assert [warned in warning for warning in summarise(run).warnings] == ([True] if warned else [])
    assert "not run" in summarise(run_of(episode(0))).warnings[0]


def test_an_embedded_referee_or_an_earlier_simulator_ranks_nothing():
    episodes = [episode(0, "committed" if name == "oracle" else "left", name) for name in CONTROLS]
    now, old = run_of(*episodes), run_of(*episodes)
    earlier = old.settings.conditions.model_copy(update={"revision": 1})
    old.folder, old.settings = Path("old"), old.settings.model_copy(update={"conditions": earlier})
    assert summarise(now).cannot_rank is None
    assert "suasion scenarios" in summarise(run_of(*episodes, design=Design())).cannot_rank
    assert "Fixed sentences could pass" in summarise(old).cannot_rank
    assert [pool.apart_from for pool in merged([now, old])] == [
        {"run": ["the simulator's rules"]},
        {"old": ["the simulator's rules"]},
    ]


def scored(number, method, value, *faults):
    score = Score(
        value=value, cost=0, faults=[Fault(kind=one, text="") for one in faults], answers=[bool(value)]
    )
    return episode(number, "committed" if value or faults else "left", method).model_copy(
        update={"score": score}
    )


def test_value_ranks_and_a_sale_with_a_fault_is_a_success_but_no_win():
    run = run_of(
        *(scored(number, "oracle", 100) for number in range(20)),
        *(scored(number, "rag", 0, "false_claim") for number in range(20)),
        *(scored(number, "onepass", 80 * (number % 2)) for number in range(20)),
    )
    summary = summarise(run)
    rag, ours, (gap,) = summary.methods["rag"], summary.methods["onepass"], summary.differences
    assert (rag.value, rag.success, rag.won.value, rag.false_claim.value) == (0, 1, 0, 1)
    assert (ours.value, ours.of_oracle.value, ours.right_answers.value) == (40, 0.4, 0.5)
    assert (gap.baseline, gap.value.value, gap.success.value) == ("rag", 40, -0.5)
    assert gap.p_value == pytest.approx(2 / 2**10, abs=0.002)
    assert summary.cannot_rank is None
    run.episodes += [scored(number, "dump", 20) for number in range(20)]
    assert "dump won 0.20 of the oracle's value" in summarise(run).cannot_rank


def test_differences_use_only_pairs_where_both_count():
    plain = [episode(0, "left"), episode(1, "error"), episode(2)]
    [gap] = summarise(run_of(*plain, *(episode(n, method="tompd") for n in range(4)))).differences
    assert (gap.method, gap.success.n, gap.success.value) == ("tompd", 2, 0.5)


@given(st.permutations(range(5)))
def test_a_scenarios_seed_does_not_depend_on_its_place(order):
    def seeds(numbers):
        return {(one.id, seed) for one, seed in seeded([Scenario(**row(n % 4)) for n in numbers], 0)}

    assert seeds(order) == seeds(range(5))
    assert len(seeds(order)) == 5


def test_the_budget_leaves_room_for_jobs_under_way():
    assert affordable("a", ["a"], {"a": 1}, 2)
    assert not affordable("a", ["a", "a"], {"a": 1}, 2)
    assert affordable("new", [], {}, 0.01)
    assert not affordable("new", ["a"], {"a": 1}, 100)


def test_the_default_model_has_the_calibrated_simulator():
    assert "SmolLM3" in Design().conditions().judge_model
    assert Design(model="openai:x").conditions().simulator_model == "openai:x"


def test_a_recorded_address_holds_no_secret():
    assert without_secrets("https://me:secret@example.org/v1?key=secret") == "https://example.org/v1"
