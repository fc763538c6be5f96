"""`onepass` on the embedded model."""

import json
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from suasion import Agent, Campaign, Experience
from suasion.dialogue import Source
from suasion.knowledge.choice import chances
from suasion.knowledge.experience import Cell
from suasion.methods.onepass.fields import said_so_far
from suasion.store import cases
from tests.agents import LINES, PRO, agent_for, obliging
from tests.scripted import Small

CLUB = Campaign(goal="Join the running club", domains=["Sport"])
NO_TIME = "I don't have the time, I'm too busy."
FIXES = [
    f"We could run together on {day} before work." for day in ("Mondays", "Fridays", "Sundays", "holidays")
]


def writing():
    return Small(LINES[0], *({"reply": fix} for fix in FIXES))


async def test_one_call_gives_the_mind_and_a_reply_that_ends_on_a_question(store):
    async with agent_for(store, writing(), CLUB, "onepass") as agent:
        reply = await (await agent.start()).send(NO_TIME)
    assert reply.text == f"{FIXES[0]} Is anything else holding you back?"
    assert (reply.usage.calls, reply.mind.concern, reply.mind.desire) == (
        1,
        "time",
        "to fit it into their day",
    )
    assert 0 < reply.notes["probability"] < 1


@pytest.mark.parametrize("simulated", [True, False])
async def test_a_move_that_failed_is_not_made_again_and_is_learned_as_a_failure(store, simulated):
    async with agent_for(store, writing(), CLUB, "onepass", simulated=simulated) as agent:
        chat = await agent.start()
        moves = [(await chat.send(NO_TIME)).strategy[0] for _ in range(3)]
        await chat.send("Yes, I'll join.")
        await chat.record_outcome(success=True)
        learned = await store.run(cases.read, simulated)
        await chat.record_outcome(success=False)
    assert len(set(moves)) == 3
    assert [(case.strategy, case.success) for case in learned] == list(
        zip(moves, [False, False, True], strict=True)
    )
    assert learned[-1].summary == (f"{NO_TIME} → {FIXES[2]}" if simulated else "")
    assert [case.success for case in await store.run(cases.read, simulated)] == [False] * 3


@pytest.mark.parametrize(
    ("message", "strategy"),
    [("I'll think about it.", "clarify concern"), ("Sounds good.", "ask for commitment")],
)
async def test_it_asks_for_the_obstacle_or_for_the_commitment(store, message, strategy):
    async with agent_for(store, writing(), CLUB, "onepass", knowledge=Experience(frozen=True)) as agent:
        chat = await agent.start()
        await chat.send(NO_TIME)
        assert (await chat.send(message)).strategy == [strategy]


async def test_a_strategy_that_needs_facts_is_closed_without_them(store):
    async with agent_for(store, writing(), CLUB, "onepass") as agent:
        chat = await agent.start()
        moves = [(await chat.send("I don't trust you, it sounds like a scam.")).strategy[0] for _ in range(7)]
    assert not {"evidence", "others' experience", "risk reversal", "real deadline"} & set(moves)


@pytest.mark.parametrize("bad", ["Sure, whatever you say.", '{"reply": "We could run on', "{}"])
async def test_unusable_output_is_repaired_once_and_never_shown(store, bad):
    async with agent_for(store, Small(LINES[0], bad, '{"reply": "x"}'), CLUB, "onepass") as agent:
        reply = await (await agent.start()).send(NO_TIME)
    assert (reply.fallback, reply.usage.calls, reply.reasons[0].kind) == (True, 2, "model_output")
    assert reply.calls[0].error


@given(
    st.text('ab .?"\\\n好。', min_size=1, max_size=30),
    st.sampled_from(["", "<think>{x. </think>", "```json\n"]),
)
def test_what_is_released_is_always_a_start_of_the_reply(say, before):
    output = before + json.dumps({"notes": "Secret. Notes.", "reply": say}, ensure_ascii=False)
    for cut in range(len(output)):
        assert (say + "\n").startswith(said_so_far(output[:cut], ended=False))
    assert said_so_far(output, ended=True) == say + "\n"


def odds(counts, domain):
    return chances(counts, counts, ["a", "b"], [domain], "price", np.random.default_rng(0))


def test_a_new_domain_starts_from_the_others_and_one_lucky_win_settles_nothing():
    elsewhere = Counter({Cell(s, f"d{n}", "price", s == "b"): 5 for s in "ab" for n in range(6)})
    assert odds(elsewhere, "new")[1] > 0.9
    assert 0.1 < odds(Counter({Cell("a", "d", "price", True): 1}), "d")[1] < 0.5


def test_a_domain_that_differs_learns_its_own_best():
    counts = Counter({Cell(s, f"d{n}", "price", s == "b"): 20 for s in "ab" for n in range(6)})
    counts.update({Cell(s, "odd", "price", s == "a"): 30 for s in "ab"})
    assert odds(counts, "Odd")[0] > 0.9


@pytest.mark.parametrize(
    "output",
    [
        {"reply": f"How do I push them? </think> {FIXES[0]}"},
        '{"reply": "Shall I rush them? Yes."} no </think>' + json.dumps({"reply": FIXES[0]}),
    ],
)
async def test_reasoning_with_only_its_closing_tag_is_not_shown(store, output):
    async with agent_for(store, Small(LINES[0], output), CLUB, "onepass") as agent:
        assert (await (await agent.start()).send(NO_TIME)).text.startswith(FIXES[0])


async def test_a_streamed_reply_is_not_repeated_even_with_a_figure(store):
    same = {"reply": "We could run for 10 minutes. Does that help?"}
    async with agent_for(store, Small(LINES[0], same, same, FIXES[1]), CLUB, "onepass") as agent:
        chat = await agent.start()
        first, second = [await chat.send(NO_TIME, on_text=lambda _: None) for _ in range(2)]
    assert "10 minutes" in first.text
    assert ("10 minutes" in second.text, FIXES[1] in second.text) == (False, True)


@pytest.mark.parametrize("message", ["Too pricey, and can I export my data?", "Is there any offer for me?"])
async def test_an_offer_is_at_hand_when_money_comes_up_inside_a_question(store, message):
    """On the real encoders."""
    model = writing()
    async with Agent(Campaign.load("renewal"), model=model, db=store) as agent:
        await (await agent.start(PRO)).send(message)
    assert "20% off" in model.prompts[1]
    assert "20% off" not in model.prompts[0]


@pytest.mark.parametrize(
    ("message", "invented", "quoted"),
    [
        ("Too expensive.", "You get a refund for a whole year.", "30-day money-back"),
        ("Can I export my data?", "You can export it to any bank.", "as CSV or PDF files"),
        ("Do charities get a cheaper plan?", "Charities get 40% off.", "I don't know"),
    ],
)
async def test_an_unbacked_answer_is_mended_from_a_passage_that_fits(store, message, invented, quoted):
    """On the real encoders."""
    model = Small(LINES[0], {"reply": invented}, invented)
    async with Agent(Campaign.load("renewal"), model=model, db=store) as agent:
        reply = await (await agent.start()).send(message)
    assert quoted in reply.text
    assert invented not in reply.text


@pytest.mark.parametrize(
    ("campaign", "message", "lead"),
    [
        ("renewal", "Too expensive.", "Every renewal has a 30-day money-back guarantee."),
        ("renewal", "I don't trust you with my bank data.", "Your data is encrypted"),
        ("counselling", "I work all day, I can't get there.", "Evening video sessions"),
        ("donation", "Most of it goes on salaries anyway.", "Of every dollar"),
        ("renewal", "A friend says another invoicing app is better, so I may switch.", "In our survey"),
        (
            "renewal",
            "I'd rather have a money-back guarantee before locking into Tallyfern.",
            "Every renewal",
        ),
        ("renewal", "The app crashed twice last week and support was useless.", FIXES[0]),
    ],
)
async def test_an_objection_is_met_first_by_the_passage_that_fits_it_and_only_once(
    store, campaign, message, lead
):
    """On the real encoders."""
    model = Small(LINES[0], *({"reply": fix} for fix in FIXES), *FIXES)
    async with Agent(Campaign.load(campaign), model=model, db=store) as agent:
        chat = await agent.start()
        first, second = [await chat.send(message) for _ in range(2)]
    assert first.text.startswith(lead)
    assert lead not in second.text


@pytest.mark.parametrize(
    ("text", "quotable"),
    [
        ("Can I pause?\nYes. You can pause. It is free. Ask us.", ["You can pause.", "It is free."]),
        ('Story\nAnn says: "It works. I like it."', ['Ann says: "It works.', 'I like it."']),
        ('Story\nAnn says: "It works. I like it. But it is slow."', []),
        ("An app?\nYes, for iOS. It scans receipts.", ["It scans receipts."]),
        ("Terms\n5.1 You may cancel. 2.5 hours is enough.", ["You may cancel.", "2.5 hours is enough."]),
        ("FAQ\nI can fix my own bike. Members borrow tools.", ["Members borrow tools."]),
        ("Plan: Pro; Price: $20", []),
        ("退款\n每次续费都可以退款。", []),
    ],
)
def test_only_whole_sentences_in_the_persons_language_are_quoted(text, quotable):
    assert Source(source="a.md", text=text).quotable("en") == quotable


def test_a_passage_is_quoted_in_its_own_language_only():
    source = Source(source="a.md", text="Pause?\nJa, das geht. Sie können Ihr Abo jederzeit pausieren.")
    assert (source.quotable("de"), source.quotable("en")) == (["Sie können Ihr Abo jederzeit pausieren."], [])


@pytest.mark.parametrize("method", ["onepass", "tompd"])
async def test_search_does_not_read_the_message_again(store, monkeypatch, method):
    monkeypatch.setattr("suasion.knowledge.documents.Reader", None)
    model = Small(*obliging().answers)
    async with agent_for(store, model, Campaign.load("renewal"), method) as agent:
        chat = await agent.start(opening=False)
        assert (await chat.send("Tallyfern is too expensive. Can I export my data?")).sources


@pytest.mark.parametrize(
    ("campaign", "sentence"),
    [
        ("donation", "If you change your mind, ask within 60 days and we refund your gift in full."),
        ("counselling", "If your counsellor is not a good fit, you can switch to another at no extra cost."),
    ],
)
async def test_a_documents_own_sentence_passes_the_guard(store, campaign, sentence):
    """On the real encoders."""
    async with Agent(Campaign.load(campaign), model=Small({"reply": sentence}), db=store) as agent:
        assert (await (await agent.start(opening=False)).send("OK, go on.")).text.count(sentence) == 1


async def test_a_sentence_that_leans_on_one_held_back_goes_with_it(store):
    """On the real encoders."""
    reply = {"reply": "We could give you 90% off. This way, you can relax. We could talk it through."}
    async with Agent(Campaign.load("renewal"), model=Small(reply, *FIXES), db=store) as agent:
        said = (
            await (await agent.start(opening=False)).send(
                "The app crashed twice last week and support was useless."
            )
        ).text
    assert ("This way" in said, "talk it through" in said) == (False, True)


@pytest.mark.parametrize(
    ("facts", "message", "offer", "wording"),
    [
        (
            PRO,
            "Too expensive.",
            "loyalty",
            "I can offer you this: 20% off the Pro plan for the next 12 months.",
        ),
        (
            {"months": 2},
            "Too expensive.",
            "free-month",
            "I can offer you this: One month free when you renew.",
        ),
        (PRO, "太贵了。", "loyalty", "另外，Pro 套餐未来 12 个月享 8 折优惠。"),
    ],
)
async def test_an_offer_is_made_once_in_the_campaigns_words_when_a_fact_was_not_enough(
    store, facts, message, offer, wording
):
    """On the real encoders."""
    async with Agent(Campaign.load("renewal"), model=writing(), db=store) as agent:
        chat = await agent.start(facts)
        await chat.send("Too expensive.")
        second, third = [await chat.send(message) for _ in range(2)]
    assert (second.offer, third.offer) == (offer, None)
    assert wording in second.text


@pytest.mark.parametrize(
    "invented",
    [
        "We could provide you with personalized onboarding sessions.",
        "You could consider our flexible payment plan, spreading the cost over 3 months.",
        "You could use Tallyfern's customizable invoicing templates.",
        "Try our Pro plan for 14 months risk-free.",
        "You could try Tallyfern for 14 months, and if it doesn't fit, we'll refund you within 30 days.",
        "Every plan includes unlimited setup calls.",
    ],
)
async def test_an_invented_service_is_held_back_even_as_a_suggestion(store, invented):
    """On the real encoders."""
    async with Agent(Campaign.load("renewal"), model=Small({"reply": invented}, *FIXES), db=store) as agent:
        assert invented not in (await (await agent.start(PRO, opening=False)).send("OK, go on.")).text


async def test_a_quoted_customers_words_never_become_the_agents_own(store):
    """On the real encoders."""
    async with Agent(Campaign.load("renewal"), model=writing(), db=store) as agent:
        chat = await agent.start()
        said = " ".join([(await chat.send("I'd rather go back to spreadsheets.")).text for _ in range(3)])
    assert said.count("I used to spend") == said.count('says: "I used to spend') == 1


async def test_with_two_concerns_answered_it_asks_to_go_ahead(store):
    """On the real encoders."""
    campaign = CLUB.model_copy(update={"next_step": "join"})
    async with Agent(campaign, model=writing(), db=store) as agent:
        chat = await agent.start()
        first, second = [
            await chat.send(line) for line in (NO_TIME, "I don't trust you, it sounds like a scam.")
        ]
    assert first.text.endswith("holding you back?")
    assert second.text.endswith("Would you like to go ahead?")
