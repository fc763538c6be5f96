import pytest
from hypothesis import given
from hypothesis import strategies as st

from suasion.guard.arithmetic import operands
from suasion.guard.quantities import quantities


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("$1,200", "twelve hundred dollars"),
        ("$20", "二十美元"),
        ("€4,50", "4.5 euros"),
        ("$0.82", "82 cents"),
        ("250元", "两百五块"),
        ("¥12000", "1.2万元"),
        ("20%", "八折"),
        ("15 percent", "8.5折"),
        ("68%", "百分之六十八"),
        ("50%", "half price"),
        ("30-day", "三十天"),
        ("12 months", "一年"),
        ("two weeks", "１４天"),
        ("9 pm", "晚上九点"),
        ("March 31, 2027", "2027年3月31日"),
        ("31st of March", "Mar. 31"),
        ("Monday to Thursday", "周一到周四"),
        ("one hundred and twenty-five users", "125位"),
    ],
)
def test_spellings_agree(one, other):
    assert quantities(one) == quantities(other) != []


@pytest.mark.parametrize(
    ("claimed", "known"),
    [
        ("$20", "€20"),
        ("$20", "20元"),
        ("$20", "20%"),
        ("$20", "20"),
        ("30 days", "30 hours"),
        ("$20 a year", "每月$20"),
    ],
)
def test_units_and_periods_must_agree(claimed, known):
    assert not quantities(claimed)[0].agrees(quantities(known)[0])


@pytest.mark.parametrize("text", ["That one may help.", "我们一起看看，十分感谢", "a one-time gift"])
def test_words_that_only_look_like_numbers(text):
    assert quantities(text) == []


@pytest.mark.parametrize(
    ("claim", "follows"),
    [
        ("It is $240 a year", True),
        ("It is $250 a year", False),
        ("Paying yearly, you save $40", True),
        ("It is $40 a year", False),
        ("With the discount it is $16 a month", True),
        ("It is $16 a month", False),
        ("It is less than $1 a day", True),
        ("It is $1 a day", False),
    ],
)
def test_arithmetic(claim, follows):
    prices = quantities("$20 a month, or $200 a year")
    assert bool(operands(quantities(claim)[0], claim, prices, quantities("20%"), [])) == follows


@given(st.integers(0, 10**9))
def test_any_price_is_read(amount):
    assert [(found.value, found.unit) for found in quantities(f"It is ${amount:,}.")] == [(amount, "$")]


@given(
    st.lists(
        st.sampled_from(
            [*"019.,:$%-/ 一两十百万半点折月日号元周年", "百分之", "one ", "hundred ", "may ", "k", "pm"]
        )
    )
)
def test_any_text_is_read(parts):
    assert all(found.text for found in quantities("".join(parts)))
