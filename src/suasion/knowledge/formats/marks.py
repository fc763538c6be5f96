"""Ticks, crosses and prices: the signs that a price list is made of."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from suasion.language.cells import CROSS_ICON, CURRENCY, FREE, TICK_ICON
from suasion.language.superscripts import plain_figures, raised

TICK, CROSS = "✓", "✗"
_TICKS = "[✓✔✅☑🗸🗹√\uf0fc\uf0fe]|:(?:white_check_mark|heavy_check_mark|material-check):"
_CROSSES = "[✗✘❌❎✕✖🗴🗶🗙🚫⛔☐\uf0fb]|:(?:x|heavy_multiplication_x|material-close):"
_IN_CELL = re.compile(rf"(?:({_TICKS})|{_CROSSES}|×(?! ?\d))[\ufe0e\ufe0f]?\s*(.*)")
_CROSS = rf"(?:{_CROSSES})[\ufe0e\ufe0f]?"
# "✗ No setup fee" says no already.
_ITEM = r"(?! |(?i:not?|without) )((?:[^\n.!?。✓✔✅✗✘❌]|\.(?=\w)){2,80}?)"
_CROSSED_LINE = re.compile(rf"(?m)^(?:• ?)?(?:(?:{_CROSS}|× ) *{_ITEM}\.?|{_ITEM}:? *{_CROSS}) *$")
_OVERSTRUCK = re.compile("(?:.?[\u0335\u0336])+")
# Normalised for search and the guard, 1½ would be 11/2.
_DECIMALS = {"¼": ".25", "½": ".5", "¾": ".75"}
_MIXED_NUMBER = re.compile(r"(?<=\d) ?([¼½¾])")
_ANY_CROSS = re.compile(f"{_CROSSES}|×")
# Office files show a tick as a letter in a symbol font.
_SYMBOL_FONTS = {
    "wingdings": str.maketrans("üþûý", TICK * 2 + CROSS * 2),
    "wingdings2": str.maketrans("PROQ\uf050\uf052\uf04f\uf051", (TICK * 2 + CROSS * 2) * 2),
    "webdings": str.maketrans("ar\uf061\uf072", (TICK + CROSS) * 2),
}

_MONEY = rf"(?:{CURRENCY.pattern}|kr\b|zł)"
AMOUNT = re.compile(rf"{_MONEY} ?\d|\d ?{_MONEY}", re.IGNORECASE)
WHOLE_AMOUNT = re.compile(rf"{_MONEY} ?\d+(?:[.,]\d{{3}})*\Z", re.IGNORECASE)
BADGE = re.compile(r"popular|recommended|best |save |badge|ribbon|推荐", re.IGNORECASE)
_PRICE = re.compile(
    rf"(?:from |only )?(?:{_MONEY} ?\d[\d.,⁰¹²³⁴-⁹]*|\d[\d., ⁰¹²³⁴-⁹]*{_MONEY})(?: ?{_MONEY})?[*+]*"
    r"(?: ?(?:/|per\b|an?\b|每).{1,25}| ?(?:month|year|annual)ly)?",
    re.IGNORECASE,
)


def is_price(text: str, *, or_free: bool = False) -> bool:
    """Whether it is a price and nothing else, as "$10/mo" is."""
    return len(text) < 60 and bool(_PRICE.fullmatch(text) or (or_free and re.fullmatch(FREE, text.lower())))


class Run(NamedTuple):
    """Some of an office file's text, all set alike. Sizes are only compared."""

    text: str
    font: str | None
    size: float
    struck: bool
    is_raised: bool


def shown_runs(runs: Iterable[Run]) -> Iterator[str]:
    """One paragraph's runs. A struck one leaves a space, so that its neighbours stay apart."""
    before, size_before = "", 0.0
    for text, font, size, struck, is_raised in runs:
        cents = are_cents(before, size_before, text, size)
        if struck:
            text = " "
        elif cents and re.match(r"\d\d [^\W\d]", text):
            text = raised(text[:2]) + text[2:]
        else:
            text = shown_run(text, font, is_raised=is_raised or cents)
        yield text
        if text:
            # The cents may be cut into two runs, and the second is as small as the first.
            before, size_before = text, size_before if cents else size


def shown_run(text: str, font: str | None, *, is_raised: bool = False) -> str:
    text = text.translate(_SYMBOL_FONTS.get((font or "").lower().replace(" ", "").split("-")[0], {}))
    return raised(text) if is_raised else text


def are_cents(before: str, size_before: float, text: str, size: float) -> bool:
    """Whether it is the small 99 of a large $19."""
    return size < 0.8 * size_before and before[-1:].isdigit() and text[:1].isdigit()


def as_seen(text: str) -> str:
    """Plain text has its own raised digits, and characters that strike the one before them."""
    if text.isascii():
        return text
    text = _MIXED_NUMBER.sub(lambda found: _DECIMALS[found[1]], text)
    return plain_figures(_OVERSTRUCK.sub(" ", text))


def icon_mark(*names: str) -> str:
    """The tick or cross that an icon is, by the first of its label, class and file name that tells."""
    for name in names:
        words = re.sub(r"[\W_]+", " ", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)).lower()
        if CROSS_ICON.search(words) or _ANY_CROSS.search(name):
            return CROSS
        if TICK_ICON.search(words) or re.search(_TICKS, name):
            return TICK
    return ""


def worded_cell(cell: str) -> str:
    """Search and the guard read words, and pass over a mark."""
    if not (found := _IN_CELL.fullmatch(cell)):
        return cell
    word = "Yes" if found[1] else "No"
    return word if found[2].lower() in ("", word.lower()) else f"{word} ({found[2]})"


def worded_lines(text: str) -> str:
    """A crossed item of a list would read as included."""
    if (text.isascii() and ":x:" not in text) or not _ANY_CROSS.search(text):
        return text
    return _CROSSED_LINE.sub(lambda found: f"{found[1] or found[2]}: No", text)
