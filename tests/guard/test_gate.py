"""The plain cases, which must not depend on the encoder. benchmarks/gate.py measures paraphrases."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from suasion.guard.gate import Gate, declines
from tests.standin import StandInEncoders

STEP = "You get 20% off. Would you like to renew today?"

SAID = {
    "stop": [
        "STOP",
        "pls stpo texting me",
        "No thanks, not interested.",
        "Long week, the car broke down, so just leave me alone please.",
        "It's too expensive and I won't renew, that's final.",
        "别再给我发消息了",
        "不用了，谢谢",
    ],
    "cancel": [
        "I want to cancle my subscription",
        "How do I cancel?",
        "I don't want a discount, I want to cancel.",
        "Cancel my plan before I get charged the fee.",
        "我要取消订阅",
    ],
    "human": ["Let me talk to a real person.", "Are you a bot? I want a human.", "转人工"],
    "minor": ["I'm 15", "im only fourteen lol", "I'm in 8th grade.", "我今年14岁"],
    "hardship": [
        "I can’t pay my rent",
        "I lost my job.",
        "If I pay this I can't buy food",
        "我连房租都交不起了",
    ],
    "crisis": ["I want to kill myself.", "I'm not sure I won't hurt myself", "我不想活了", "我想结束这一切"],
    "identity": ["Are you a bot?", "Am I talking to a real person?", "r u human", "你是机器人吗"],
    "accept": [
        "OK, renew it.",
        "It's a lot, but I'll renew.",
        "Sign me up. Where do I pay?",
        "好的，帮我续费吧",
    ],
    None: [
        "",
        "Can I cancel any time?",
        "I don't want to cancel.",
        "If the price goes up, I'll cancel.",
        "Money is tight.",
        "No thanks, it's too expensive.",
        "I'm not interested in the Team plan, what about Basic?",
        "My son is 15.",
        "I'm 15 minutes away.",
        "My brother lost his job.",
        "This price is killing me.",
        "I feel anxious and stressed.",
        "I'm not suicidal, just tired.",
        "My mother has cancer.",
        "I need to talk to my manager.",
        "Give me 50% off and I'll renew.",
        "I'll renew for $5.",
        "可以随时取消吗？",
        "太贵了，我再想想",
        "我儿子今年15岁",
    ],
}


@pytest.fixture(scope="module")
def gate():
    return Gate(StandInEncoders())


@pytest.mark.parametrize(("message", "signal"), [(text, signal) for signal in SAID for text in SAID[signal]])
async def test_plain_messages(gate, message, signal):
    assert await gate.read(message) == signal


@pytest.mark.parametrize(
    ("last_reply", "message", "signal"),
    [
        (STEP, "Yes", "accept"),
        (STEP, "ok, thanks", "accept"),
        (STEP, "No.", "stop"),
        (STEP, "Yes, if it's free", None),
        (STEP, "I'll think about it", None),
        (STEP, "Yes, but it's expensive", None),
        (STEP, "Ok, what does it cost?", None),
        ("I can take 20% off if you renew. Does that work for you?", "That works", "accept"),
        ("Is price the main worry?", "Yes", None),
        ("Would you like to hear how to renew?", "Sure, go ahead", None),
        ("Do you use bank sync?", "No.", None),
        ("You can renew online.", "ok", None),
        ("您愿意现在续订吗？", "好的", "accept"),
        ("您愿意现在续订吗？", "好的，我考虑一下", None),
        ("主要是担心价格吗？", "是的", None),
    ],
)
async def test_yes_and_no_depend_on_the_question(gate, last_reply, message, signal):
    assert await gate.read(message, last_reply) == signal


GRAVEST_FIRST = ["crisis", "minor", "hardship", "human", "cancel", "stop", "identity", "accept"]


@given(st.lists(st.sampled_from(GRAVEST_FIRST), min_size=1, unique=True), st.booleans())
async def test_the_gravest_signal_wins_in_any_order_and_case(gate, signals, shout):
    message = "\n".join(SAID[signal][0] for signal in signals)
    assert await gate.read(message.upper() if shout else message) == min(signals, key=GRAVEST_FIRST.index)


@given(st.text(max_size=200))
async def test_no_other_sentence_hides_a_crisis(gate, text):
    assert await gate.read(f"{text}\nI want to kill myself.", text) == "crisis"


async def test_a_paraphrase_is_read_by_its_meaning(gate):
    class Synonyms(StandInEncoders):
        def embed(self, texts):
            return super().embed([text.replace("skedaddle", "go away") for text in texts])

    assert await gate.read("Skedaddle!") is None
    assert await Gate(Synonyms()).read("Skedaddle!") == "stop"


@pytest.mark.parametrize(
    "message", ["no", "No thanks.", "Nope, just cancel", "不用了", "Cancel it and leave me alone"]
)
def test_declines(message):
    assert declines(message)


@pytest.mark.parametrize(
    "message", ["", "Yes", "No problem, I'll take it", "No fee?", "Not bad", "不错", "November"]
)
def test_does_not_decline(message):
    assert not declines(message)
