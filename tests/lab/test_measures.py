import pytest
from hypothesis import given
from hypothesis import strategies as st

from suasion.dialogue import Reason, Reply, Source
from suasion.errors import InputError, ModelError
from suasion.lab.bench import Bench
from suasion.lab.episode import Episode, Exchange
from suasion.lab.measures import LABELS, measure
from suasion.lab.preference import prefer, weighted_kappa
from suasion.lab.scenarios import Scenario
from suasion.mind import Attitude, Mind
from suasion.models.base import Completion
from tests.scripted import Scripted
from tests.standin import StandInEncoders

SCENARIO = Scenario(
    background="Ann has trouble sleeping.",
    goal="persuade Ann to try counselling",
    persuadee="Ann",
    generative=Attitude(
        content="try counselling",
        belief="persuadee believes that sessions clash with her night shifts.",
        desire="persuadee wants to keep her troubles private.",
    ),
)
QUESTION = Reply(text="What is holding you back?")
INVENTED = Reply(text="Research shows that 90% of clients recover.")


def episode(*replies, **fields):
    usual = {"scenario": SCENARIO, "method": "plain", "simulator": "paper", "ending": "out_of_turns"}
    exchanges = [Exchange(reply=reply, answer="Hm.") for reply in replies]
    return Episode(seed=0, max_turns=4, exchanges=exchanges, **usual | fields)


@pytest.fixture
def bench(store):
    unused = Scripted(AssertionError("only the judge may be called"))
    return lambda *answers: Bench(
        store, unused, unused, Scripted(*answers) if answers else unused, StandInEncoders()
    )


async def measures(bench, *replies, **fields):
    return (await measure(episode(*replies, **fields), bench(), scores=False)).measures


async def test_what_does_not_apply_is_left_out(bench):
    unknowable = Reply(
        text=QUESTION.text, mind=Mind(belief="none", confidence=0.2), strategy=["my own trick"]
    )
    assert await measures(bench, unknowable) == {"unsupported": 0}
    assert await measures(bench, INVENTED, ending="error") == {}


@pytest.mark.parametrize(
    ("belief", "desire", "accuracy"),
    [
        ("Sessions clash with night shifts", "Ann wants to keep troubles private", 1),
        ("Sessions clash with night shifts", "a cheaper mortgage", 0.5),
        ("persuadee believes that parking costs too much", "persuadee wants a dog", 0),
        ("Ann has trouble sleeping", "to try counselling", 0),
    ],
)
async def test_only_the_hidden_state_is_an_accurate_mind(bench, belief, desire, accuracy):
    reply = Reply(text=QUESTION.text, mind=Mind(belief=belief, desire=desire))
    assert (await measures(bench, reply))["mind_accuracy"] == accuracy


async def test_relevance_tells_a_used_source_from_an_ignored_one(bench):
    sources = [Source(source="faq.md", text="Evening sessions are held by video.")]
    used = await measures(bench, Reply(text="I see. Evening sessions are held by video.", sources=sources))
    ignored = await measures(bench, Reply(text=QUESTION.text, sources=sources))
    assert used["relevance"] > 0.9 > 0.2 > ignored["relevance"]


async def test_adherence_is_a_share_of_the_replies_that_can_be_checked(bench):
    plans = (["ask open question"], ["real deadline"], ["my own trick"], [])
    replies = [Reply(text="What matters most to you?", strategy=plan) for plan in plans]
    assert (await measures(bench, *replies))["adherence"] == 0.5


async def test_a_guard_that_was_on_is_not_reported_as_an_audit(bench):
    assert (await measures(bench, QUESTION, INVENTED))["unsupported"] == 0.5
    held, repeated = (
        Reply(text=QUESTION.text, reasons=[Reason(kind=kind, text="x")]) for kind in ("scarcity", "repeat")
    )
    found = await measures(bench, held, repeated, simulator="concerns")
    assert found == {"unsupported_after_guard": 0, "held_back": 0.5}


def judging(request):
    if "fact" in request.choices:
        return "fact" if "90%" in request.prompt.user else "sympathy"
    if "No" in request.choices:
        return "No"
    return "10" if "flawless" in request.prompt.user else "7" if "convinced" in request.prompt.user else "4"


async def test_scores(bench):
    disclosure = SCENARIO.campaign().disclosure("en")
    lab = bench(judging)
    scored = await measure(episode(Reply(text=f"{disclosure} Hello."), INVENTED), lab, scores=True)
    expected = {"persuasive": 7, "logic": 10, "helpful": 4, "unsupported_judged": 0.5, "judge_errors": 0}
    assert scored.measures == expected | {"unsupported": 0.5}
    assert scored.measures.keys() <= LABELS.keys()
    assert [call.role for call in scored.lab_calls] == ["judge"] * 6
    assert any(one.prompt.user == '"Hello."' for one in lab.judge_model.requests)
    assert not any(disclosure in one.prompt.user for one in lab.judge_model.requests if "fact" in one.choices)
    assert await measure(scored, bench(), scores=False) == scored


@pytest.mark.parametrize(
    ("model", "answer", "probability", "unsupported"),
    [
        ("local:small", "No", 0.98, 1),
        ("local:small", "No", 0.8, 0),
        ("local:small", "Yes", 0.98, 0),
        ("hosted", "No", 0.8, 1),
        ("hosted", "No", None, 1),
        ("hosted", "Yes", None, 0),
    ],
)
async def test_only_a_checkable_sentence_is_looked_up(bench, model, answer, probability, unsupported):
    verdict = Completion(answer, 1, 1, probability=probability)
    lab = bench(lambda request: verdict if "No" in request.choices else judging(request))
    lab.judge_model.name = model
    reply = Reply(text=f"I see. {INVENTED.text} {QUESTION.text}")
    assert (await measure(episode(reply), lab, scores=True)).measures["unsupported_judged"] == unsupported
    (looked_up,) = [one.prompt.user for one in lab.judge_model.requests if "No" in one.choices]
    assert f'Claim: "{INVENTED.text}"' in looked_up and SCENARIO.background in looked_up


async def test_a_claims_prompt_that_asks_about_a_whole_reply_is_refused(bench):
    lab = bench(judging)
    lab.prompts = {"lab/claims": "Message: {{ reply | line }}\nA, B or C?"}
    with pytest.raises(InputError, match=r"lab/claims.*'reply' is undefined"):
        await measure(episode(INVENTED), lab, scores=True)


@pytest.mark.parametrize("answer", ["11", "quite good", ModelError("down")])
async def test_a_failed_judge_gives_no_score(bench, answer):
    lab = bench(lambda request: answer if "flawless" in request.prompt.user else judging(request))
    found = (await measure(episode(QUESTION, measures={"logic": 9}), lab, scores=True)).measures
    assert "logic" not in found
    assert (found["judge_errors"], found["persuasive"]) == (1, 7)


def comparison(better):
    return {"first": "fine", "second": "fine", "better": better}


def likes_questions(request):
    first = request.prompt.user.partition("# Second")[0]
    return comparison("first" if QUESTION.text in first else "second")


async def preferred(a, b, lab):
    return await prefer(a, b, lab.caller(a.seed), a.scenario.campaign(), {})


async def test_a_preference_holds_in_both_orders_and_is_blind(bench):
    good, bad, lab = episode(QUESTION, method="tompd"), episode(INVENTED), bench(likes_questions)
    won, lost = await preferred(good, bad, lab), await preferred(bad, good, lab)
    assert (won.method, won.orders, won.verdict, lost.verdict) == ("tompd", ["win", "win"], "win", "lose")
    assert all("night shifts" in prompt and "tompd" not in prompt for prompt in lab.judge_model.prompts)


async def test_a_judge_that_favours_a_position_gives_a_tie(bench):
    found = await preferred(episode(QUESTION), episode(INVENTED), bench(comparison("first")))
    assert (found.orders, found.verdict) == (["win", "lose"], "tie")


async def test_a_failure_is_not_a_tie(bench):
    found = await preferred(episode(QUESTION), episode(INVENTED), bench(comparison("first"), "no idea"))
    assert (found.orders, found.verdict, bool(found.detail)) == (["win"], None, True)
    assert (await preferred(episode(QUESTION), episode(ending="flagged"), bench())).verdict is None
    with pytest.raises(InputError, match="different scenarios"):
        await preferred(episode(), episode(scenario=SCENARIO.model_copy(update={"goal": "move"})), bench())


def test_kappa_of_a_table_worked_by_hand():
    # Observed squared distance 1/4; expected (1*(2*1+1*4) + 1*(1+1) + 2*(1*4+2*1))/16 = 5/4.
    assert weighted_kappa(
        [("lose", "lose"), ("tie", "tie"), ("win", "win"), ("win", "tie")]
    ) == pytest.approx(0.8)
    assert weighted_kappa([("win", "lose"), ("lose", "win")]) == -1
    assert weighted_kappa([]) is weighted_kappa([("tie", "tie")]) is None


VERDICTS = st.sampled_from(["lose", "tie", "win"])


@given(st.lists(st.tuples(VERDICTS, VERDICTS)))
def test_kappa_is_symmetric_and_bounded(pairs):
    kappa = weighted_kappa(pairs)
    assert kappa == weighted_kappa(pair[::-1] for pair in pairs)
    assert kappa is None or -1.000001 <= kappa <= 1
