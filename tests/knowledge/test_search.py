"""Search within a conversation. Larchbox is fictional."""

import json
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from suasion.campaign import Campaign
from suasion.cli import build
from suasion.dialogue import Message
from suasion.knowledge.documents import Documents
from suasion.knowledge.sections import SECTION_TOKENS
from suasion.knowledge.topic import alternating, by_authority, last_exchange
from suasion.models.encoders import Encoders
from suasion.store import Store
from suasion.text import estimate_tokens
from tests.agents import agent_for, obliging
from tests.knowledge.test_documents import write
from tests.methods.test_baselines import analyst_giving
from tests.standin import StandInEncoders

PLANS = {
    "plans.md": """# Plans
## Basic plan
Basic costs $8 a month. It allows 1 user and has 5 GB of storage. Support is by email.
## Pro plan
Pro costs $20 a month. Up to 3 people can sign in, and you get 50 GB of storage. Support is by chat.
## Team plan
Team costs $45 a month and has everything in Pro. It allows 10 users and 500 GB of storage.
Support is by phone.
""",
    "help.md": """# Refunds
Every payment has a 30-day money-back guarantee.
# Cancelling
You can cancel at any time in Settings.
# Exporting
You can export all your data as CSV.
# Changing plan
You can move to another plan at any time.
""",
}
BASIC = ["How much is Basic?", "It costs $8 a month."]
PRO = {"plan": "Pro", "months": 14, "name": "Ada"}


@pytest.fixture(scope="module")
def shelves(tmp_path_factory):
    """On the real encoders."""
    folder = tmp_path_factory.mktemp("shelves")
    campaigns = {name: Campaign.load(name) for name in ("renewal", "renewal-zh")}
    campaigns["sections"] = write(folder / "larchbox", PLANS)
    with closing(Store(folder / "search.db")) as store:
        yield {name: Documents(campaign, store, Encoders()) for name, campaign in campaigns.items()}


@pytest.mark.parametrize(
    ("earlier", "message", "customer", "heading"),
    [
        (BASIC, "How many users does it allow?", {}, "Basic plan"),
        (BASIC, "How many users does it allow?", PRO, "Basic plan"),
        (
            ["Tell me about Pro", "It is our most popular plan."],
            "How many users does it allow?",
            {},
            "Pro plan",
        ),
        (["Which plan has phone support?", "Team does."], "How much is it?", PRO, "Team plan"),
        ([*BASIC, "And Team?", "That is $45."], "How much storage does it have?", {}, "Team plan"),
        (
            ["Tell me about Basic", "It is smaller than Pro."],
            "How much storage does it have?",
            {},
            "Basic plan",
        ),
        (BASIC, "What about Team?", PRO, "Team plan"),
        (["Was kostet Team?", "45 $ im Monat."], "Wie viele Nutzer sind da erlaubt?", {}, "Team plan"),
        (["Proプランはいくらですか", "月額20ドルです。"], "それは何人まで使えますか？", {}, "Pro plan"),
        (["Team多少钱？", "每月45美元。"], "它有多少存储空间？", PRO, "Team plan"),
        (BASIC, "Can I get my money back?", PRO, "Refunds"),
        (BASIC, "Can I switch?", PRO, "Changing plan"),
        (BASIC, "Which plan has 500 GB?", PRO, "Team plan"),
        ([], "Which plan has phone support?", PRO, "Team plan"),
        (BASIC, "¿Puedo exportar mis datos?", PRO, "Exporting"),
        (["How do I cancel?", "Cancelling is in Settings."], "Do you give refunds?", {}, "Refunds"),
        ([], "How many users can I have?", PRO, "Pro plan"),
        ([], "How much storage do I get?", {"plan": "basic"}, "Basic plan"),
        ([], "How much storage does my plan have?", {"tier": "Team"}, "Team plan"),
        ([], "Combien d'utilisateurs puis-je avoir ?", PRO, "Pro plan"),
        (["Can I export?", "Yes, as CSV."], "How much storage do I get?", PRO, "Pro plan"),
        ([], "How many users does Team allow?", PRO, "Team plan"),
        ([], "How much is Basic?", PRO, "Basic plan"),
        ([], "How do I cancel?", PRO, "Cancelling"),
    ],
)
async def test_the_section_that_is_meant_comes_first(shelves, earlier, message, customer, heading):
    first, *_ = await shelves["sections"].search(message, earlier=alternating(earlier), customer=customer)
    assert (first.text.partition("\n")[0].rpartition(" > ")[2], first.relevant) == (heading, True)


@pytest.mark.parametrize(
    ("shelf", "earlier", "message", "customer", "plan"),
    [
        ("renewal", BASIC, "How many users does it allow?", PRO, "Basic"),
        ("renewal", ["Tell me about Team", "It has approvals."], "How much is it?", {}, "Team"),
        ("renewal", [], "How many users can I have?", PRO, "Pro"),
        ("renewal", BASIC, "How many users does Team allow?", PRO, "Team"),
        ("renewal", [], "Which plan has phone support?", PRO, "Team"),
        ("renewal-zh", ["Basic版多少钱？", "每月40元。"], "它支持几个用户？", PRO, "Basic"),
        ("renewal-zh", [], "我可以有几个用户？", PRO, "Pro"),
    ],
)
async def test_the_row_that_is_meant_is_the_excerpt(shelves, shelf, earlier, message, customer, plan):
    first, *_ = await shelves[shelf].search(message, earlier=alternating(earlier), customer=customer)
    assert (first.source, first.relevant, len(first.text.splitlines())) == ("prices.csv", True, 3)
    assert [plan in row.partition(";")[0] for row in first.excerpt.splitlines()] == [True]


@pytest.mark.parametrize("shelf", ["sections", "renewal"])
async def test_the_old_subject_does_not_answer_a_new_question(shelves, shelf):
    hits = await shelves[shelf].search("Where is your office?", earlier=alternating(BASIC), customer=PRO)
    assert [hit.text for hit in hits if hit.relevant] == []


@pytest.mark.parametrize(("customer", "source"), [({}, "bronze.md"), ({"level": "Silver"}, "silver.md")])
async def test_the_customers_own_section_leads_however_it_is_worded(tmp_path, store, customer, source):
    files = {"bronze.md": "# Hours\nYou may train on weekdays.", "silver.md": "# Hours\nOpen daily from 6."}
    documents = Documents(write(tmp_path, files), store, StandInEncoders())
    (hit,) = await documents.search("train on weekdays", customer=customer, limit=1)
    assert (hit.source, hit.relevant) == (source, True)


def paragraphs(count, word="filler"):
    return [f"Clause{number} says {f'{word} ' * 40}and ends." for number in range(count)]


async def test_a_hit_is_its_whole_section_once_and_the_answer_is_what_is_quoted(tmp_path, store):
    body = [*paragraphs(2), "Refunds take five days to arrive.", *paragraphs(2, "refunds")]
    files = {"a.md": "\n\n".join(["# Before", "Other.", "# Terms", *body, "# After", "More."])}
    documents = Documents(write(tmp_path, files), store, StandInEncoders())
    first, *others = await documents.search("refunds take days")
    assert first.fact.text == "\n".join(["Terms", *body])
    assert first.fact.quotable("en")[0] == "Refunds take five days to arrive."
    assert sorted(hit.text for hit in others) == ["After\nMore.", "Before\nOther."]
    (quick,) = await documents.search("five days", limit=1, rerank=False)
    assert "five days" in quick.text
    assert "Clause0 says filler" not in quick.text


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=30)
@given(
    wanted=st.integers(0, 39),
    earlier=st.lists(st.text(), max_size=8),
    customer=st.dictionaries(st.text(), st.text() | st.integers() | st.booleans(), max_size=3),
)
async def test_a_long_section_comes_in_bounded_parts(tmp_path, store, wanted, earlier, customer):
    campaign = write(tmp_path, {"a.md": "\n\n".join(["# Terms", *paragraphs(40)])})
    hits = await Documents(campaign, store, StandInEncoders()).search(
        f"clause{wanted}", earlier=alternating(earlier), customer=customer
    )
    lines = [line for hit in hits for line in hit.text.splitlines()[1:]]
    assert len(hits) == 3
    assert len(set(lines)) == len(lines)
    assert f"Clause{wanted} " in hits[0].text
    assert SECTION_TOKENS / 2 < estimate_tokens(hits[0].text) <= SECTION_TOKENS + 10


@pytest.mark.parametrize("method", ["onepass", "tompd", "persuabot", "persuasion_games"])
async def test_a_method_searches_with_the_conversation_and_the_customer(store, monkeypatch, method):
    searched, search = {}, Documents.search

    async def watched(self, query, **options):
        searched[query] = options
        return await search(self, query, **options)

    monkeypatch.setattr(Documents, "search", watched)
    roles = {"analyst": analyst_giving({"sections": [{"text": "Hello.", "strategy": "rapport"}]})}
    options = {"role_models": roles} if method == "persuabot" else {}
    async with agent_for(store, obliging(), method=method, guard=False, **options) as agent:
        chat = await agent.start(customer=PRO, opening=False)
        reply = await chat.send(BASIC[0])
        await chat.send("How many users does it allow?")
    options = searched["How many users does it allow?"]
    assert [message.text for message in options["earlier"]] == [BASIC[0], reply.text]
    assert options["customer"] == PRO


def test_messages_in_a_row_are_one_turn():
    earlier = [*alternating(["hello", "a", "b"]), *(Message(role="persuadee", text=text) for text in "cd")]
    earlier += alternating(["e"])
    assert last_exchange(earlier) == "c d e"
    assert by_authority(earlier) == ["c d", "e", "a", "b", "hello"]


@pytest.mark.parametrize(
    ("options", "plan"),
    [(["--customer", "plan=Team"], "Team"), (["--earlier", BASIC[0], "--earlier", BASIC[1]], "Basic")],
)
def test_the_command_takes_turns_and_facts(tmp_path, monkeypatch, options, plan):
    monkeypatch.setattr("suasion.models.encoders.Encoders", StandInEncoders)
    write(tmp_path, PLANS)
    result = CliRunner().invoke(build(), ["search", str(tmp_path), "storage", "--json", *options])
    assert json.loads(result.stdout)["hits"][0]["text"].startswith(f"Plans > {plan}")
