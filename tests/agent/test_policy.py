"""The state, under any run of readings."""

from datetime import UTC, datetime, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from suasion import Campaign, Offer
from suasion.agent.compose import Composer
from suasion.agent.policy import decide
from suasion.agent.situation import Situation
from suasion.language.labels import ANSWERS, GRAVE, SIGNALS
from suasion.language.reading import Reading, Reference
from suasion.state import State

OFFERS = [Offer(id="a", text="20% off for a year."), Offer(id="b", text="One month free.")]
CAMPAIGN = Campaign(goal="Renew the plan", next_step="renew", how_to_cancel="Open Billing.", offers=OFFERS)
START = datetime(2027, 1, 1, tzinfo=UTC)

seldom = st.sampled_from([False] * 7 + [True])
offer = st.sampled_from([None, "a", "b"])
some_signals = st.sampled_from(
    [frozenset()] * 30 + [frozenset({one}) for one in (*SIGNALS, "cancel", "cancel")]
)
reference = st.builds(Reference, offer, st.booleans(), st.sampled_from([True, True, False]))
readings = st.builds(
    Reading,
    signals=some_signals,
    doubts=some_signals,
    answer=st.sampled_from([None, "agree", "take", *ANSWERS]),
    mild=seldom,
    firm=st.booleans(),
    declines=seldom,
    retracts=seldom,
    reference=reference,
    invited=st.sampled_from([None, "offer", "step"]),
    invitation=reference,
    after_question=st.booleans(),
    questions=st.sampled_from([(), (), (), ("Why?",)]),
    bargains=seldom,
)
turns = st.fixed_dictionaries(
    {
        "reading": readings,
        "pressed": st.sampled_from([None] * 8 + ["a", "b"]),
        "stated": st.lists(st.sampled_from("ab"), max_size=2, unique=True),
        "days": st.sampled_from([0] * 12 + [8]),
        "withdrawn": seldom,
        "new_tab": seldom,
        "follows": seldom.map(lambda late: not late),
    }
)


def run(script):
    """Each turn's state before, reading, situation and plan. The model states any offers that it may."""
    state, now = State(), START
    for turn in script:
        now += timedelta(days=turn["days"])
        state = State(standing=state.standing) if turn["new_tab"] else state
        shown, reading = state.standing.offers, turn["reading"]
        if not {reading.reference.offer, reading.invitation.offer, turn["pressed"]} <= {None, *shown}:
            reading, turn = Reading(signals=reading.signals), turn | {"pressed": None}
        campaign = CAMPAIGN.model_copy(update={"offers": OFFERS[1:]}) if turn["withdrawn"] else CAMPAIGN
        situation = Situation(campaign, "here", {}, now, pressed=turn["pressed"], follows=turn["follows"])
        plan = decide(state, reading, situation)
        yield state, reading, situation, plan
        state = situation.showing(
            plan.state, [id for id in turn["stated"] if id in [o.id for o in plan.offers]]
        )


scripts = given(st.lists(turns, min_size=6, max_size=14))


@settings(max_examples=300)
@scripts
def test_only_a_button_or_a_yes_that_can_mean_one_thing_is_recorded_and_only_once(script):
    for before, reading, situation, plan in run(script):
        accepted = plan.standing.accepted
        if accepted is None or accepted == before.standing.accepted:
            assert plan.standing.withdrawals - before.standing.withdrawals == (
                before.standing.accepted != accepted
            )
            continue
        id, question = accepted.offer, before.question
        assert plan.standing.can_consent and "cancel" not in reading.signals
        assert plan.standing.withdrawals - before.standing.withdrawals == bool(before.standing.accepted)
        if id:
            assert id in situation.holding(before.standing)
            assert before.standing.offers[id].text in Composer(CAMPAIGN, "en", [], plan.standing)(plan.after)
        if situation.pressed:
            assert id == situation.pressed
            continue
        assert reading.reference.exact and (reading.mild or reading.answer in ("agree", "take", "commit"))
        asked = question.offer == id and question.about in ("offer", "step") if question else False
        if id:
            invited = reading.invited == "offer" and reading.invitation.exact and id in before.on_table
            only = before.on_table == [id] or reading.invitation.offer == id
            assert reading.reference.offer == id or (situation.follows and (asked or (invited and only)))
        else:
            assert reading.reference.step or (situation.follows and (asked or reading.invitation.step))


@settings(max_examples=150)
@scripts
def test_what_they_asked_for_is_done_and_never_forgotten(script):
    for before, reading, _, plan in run(script):
        said = [line.key for line in (*plan.before, *plan.after)]
        assert before.standing.restraints.keys() <= plan.standing.restraints.keys()
        assert said or plan.write
        if plan.standing.restraints or plan.standing.accepted:
            assert plan.write != "persuade"
        if "cancel" in reading.signals:
            assert "how_to_cancel" in said and plan.standing.accepted is None
        if reading.signals & set(GRAVE):
            assert plan.handoff and not plan.write
        if "crisis" in reading.signals | reading.doubts:
            assert {"crisis", "maybe_crisis"} & set(said)
