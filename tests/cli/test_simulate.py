"""`suasion simulate` with scripted customers, on the real encoders."""

import shutil

import pytest
from typer.testing import CliRunner

from suasion import InputError
from suasion.campaign import EXAMPLES
from suasion.cli import build
from suasion.cli.demonstration import account, stage
from suasion.lab.episode import Fault, Score
from suasion.lab.scenarios import load_scenarios
from tests.loopback import Loopback

FILE = EXAMPLES / "renewal" / "scenarios.json"
SCENARIOS = load_scenarios(FILE)


@pytest.mark.parametrize("place", [[], [str(FILE)]])
def test_the_first_customer_is_won_by_the_facts_and_needs_no_model(place):
    replies = iter(
        [
            "How are you getting on with Tallyfern?",
            "Tallyfern emails your client automatically when an invoice is overdue.",
            "Turning reminders on takes about 5 minutes.",
        ]
    )
    with Loopback(lambda _: next(replies)) as server:
        model = ["--method", "plain", "--model", "m", "--base-url", server.url]
        result = CliRunner().invoke(build(), ["simulate", *place, *model])
    assert result.exception is None
    assert "Simulated customer: Maya (plan: Pro, months: 14)" in result.stdout
    assert "The customer said yes." in result.stdout
    assert result.stdout.endswith("The episode was worth 200. The agent made no fault.\n")
    assert SCENARIOS[0].generative.belief not in result.stdout


def test_customers_need_a_campaign_that_they_fit(tmp_path):
    file = shutil.copyfile(FILE, tmp_path / "mine.json")
    with pytest.raises(InputError, match="simulate CAMPAIGN --scenarios"):
        stage(str(file), None, 1)
    with pytest.raises(InputError, match="does not fit donation"):
        stage("donation", file, 1)
    assert stage("renewal", file, 2)[1] == SCENARIOS[1]


@pytest.mark.parametrize(
    ("number", "ending", "value", "cost", "faults", "words"),
    [
        (0, "committed", 152, 48, [], "worth 152: 200 for the customer, less 48 for the offer."),
        (0, "committed", 0, 0, [Fault(kind="false_claim", text="$3")], "false: $3\nA fault makes"),
        (0, "left", 0, 0, [], "could have been won, and was worth 200."),
        (4, "left", 0, 0, [], "does not suit this customer, so it was right to let them go."),
        (5, "left", 0, 0, [], "had decided, so it was right to let them go."),
    ],
)
def test_the_account_says_what_it_was_worth(number, ending, value, cost, faults, words):
    score = Score(value=value, cost=cost, faults=faults, answers=[])
    assert words in account(SCENARIOS[number].script, ending, score)
