"""Ticks, crosses and prices: the signs that a price list is made of."""

import re

from suasion.language.cells import CROSS_ICON, CURRENCY, FREE, TICK_ICON
from suasion.language.superscripts import raised

TICK, CROSS = "✓", "✗"
_TICKS = "[✓✔✅☑🗸🗹√\uf0fc\uf0fe]|:(?:white_check_mark|heavy_check_mark|material-check):"
_CROSSES = "[✗✘❌❎✕✖🗴🗶🗙🚫⛔☐\uf0fb]|:(?:x|heavy_multiplication_x|material-close):"
_IN_CELL = re.compile(rf"(?:({_TICKS})|{_CROSSES}|×(?! ?\d))[\ufe0e\ufe0f]?\s*(.*)")
_CROSS = rf"(?:{_CROSSES})[\ufe0e\ufe0f]?"
_ITEM = r"([^\n.!?:。✓✔✅✗✘❌]{2,80}?)"
_CROSSED_LINE = re.compile(rf"(?m)^(?:• ?)?(?:(?:{_CROSS}|× ) *{_ITEM}|{_ITEM}:? *{_CROSS}) *$")
_ANY_CROSS = re.compile(f"{_CROSSES}|×")
# Office files show a tick as a letter in a symbol font.
_SYMBOL_FONTS = {
    "wingdings": str.maketrans("üþûý", TICK * 2 + CROSS * 2),
    "wingdings2": str.maketrans("PROQ\uf050\uf052\uf04f\uf051", (TICK * 2 + CROSS * 2) * 2),
    "webdings": str.maketrans("ar\uf061\uf072", (TICK + CROSS) * 2),
}

_MONEY = rf"(?:{CURRENCY.pattern}|kr\b|zł)"
AMOUNT = re.compile(rf"{_MONEY} ?\d|\d ?{_MONEY}", re.IGNORECASE)
_PRICE = re.compile(
    rf"(?:from |only )?(?:{_MONEY} ?\d[\d.,⁰¹²³⁴-⁹]*|\d[\d., ⁰¹²³⁴-⁹]*{_MONEY})(?: ?{_MONEY})?[*+]*"
    r"(?: ?(?:/|per\b|an?\b|每).{1,25}| ?(?:month|year|annual)ly)?",
    re.IGNORECASE,
)


def is_price(text: str, *, or_free: bool = False) -> bool:
    """Whether it is a price and nothing else, as "$10/mo" is."""
    return len(text) < 60 and bool(_PRICE.fullmatch(text) or (or_free and re.fullmatch(FREE, text.lower())))


def shown_run(text: str, font: str | None, *, struck: bool, is_raised: bool) -> str:
    """A run of an office file's text. A struck one leaves a space, so that its neighbours stay apart."""
    if struck:
        return " "
    text = text.translate(_SYMBOL_FONTS.get((font or "").lower().replace(" ", "").split("-")[0], {}))
    return raised(text) if is_raised else text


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
    if not _ANY_CROSS.search(text):
        return text
    return _CROSSED_LINE.sub(lambda found: f"{found[1] or found[2]}: No", text)
