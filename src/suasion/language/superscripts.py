"""Raised digits, which Unicode normalisation would join to the number before them: $9⁹⁹ is not $999."""

import re

from suasion.language.cells import CURRENCY

_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_RAISE = str.maketrans("0123456789-−", _DIGITS + "⁻⁻")
_LOWER = str.maketrans(_DIGITS + "⁻₀₁₂₃₄₅₆₇₈₉⁄", "0123456789-0123456789/")
_ANY = re.compile(f"[{_DIGITS}]")
_FRACTION = re.compile(rf"(?<![{_DIGITS}])[{_DIGITS}]+[/⁄](?:[₀-₉]+|(?<=⁄)\d+)")
_AFTER_NUMBER = re.compile(
    rf"(?<![\d.,])(?P<number>\d[\d.,]*+)(?P<sign> ?[€$£%])?(?P<gap> ?)(?P<raised>⁻?[{_DIGITS}]+)"
    rf"(?P<more>(?:[,–][{_DIGITS}]+)*)"
)
_CURRENCY_BEFORE = re.compile(rf"(?:{CURRENCY.pattern}) ?$")
_CURRENCY_AFTER = re.compile(rf" ?(?:{CURRENCY.pattern}|kr|zł)")
_USUAL_CENTS = re.compile(r"00|[2-9][059]")


def raised(text: str) -> str:
    """Text that a document sets as a superscript, in plain Unicode. Only digits need it: 1st stays 1st."""
    if re.fullmatch(r"[.,]\d\d\s*", text) or not re.search(r"\d", text):
        return text
    if found := re.fullmatch(r"(\s*)[\[(]?([-−]?\d[\d,– ]*?)[\])]?(\s*(?:[*†‡$€£]+|/\D+)?\s*)", text):
        return found[1] + found[2].replace(" ", "").translate(_RAISE) + found[3]
    return f" {text}"


def plain_figures(text: str) -> str:
    """With raised cents as decimals, powers as 10^6, and no footnote's mark on a number."""
    if text.isascii() or not _ANY.search(text):
        return text
    text = _FRACTION.sub(lambda found: " " + found[0].translate(_LOWER), text)
    return re.sub(rf"(?<=[{_DIGITS}])(?=\d)", " ", _AFTER_NUMBER.sub(_figure, text))


def _figure(found: re.Match[str]) -> str:
    number, sign, digits = found["number"], found["sign"] or "", found["raised"].translate(_LOWER)
    money = (
        sign.strip() not in ("", "%")
        or _CURRENCY_BEFORE.search(found.string, max(found.start() - 4, 0), found.start())
        or _CURRENCY_AFTER.match(found.string, found.end())
    )
    if number in ("2", "10") and not (money or sign or found["gap"] or found["more"]) and digits != "1":
        return f"{number}^{digits}"
    whole = re.fullmatch(r"(\d+(?:([.,])\d{3})*)([.,]?)", number)
    usual = _USUAL_CENTS.fullmatch(digits)
    cents = len(digits) == 2 and digits.isdigit() and "%" not in sign and not found["more"]
    # In "costs $40.¹²" the stop ends a sentence.
    if whole and cents and (usual or (money and not whole[3] and not found["gap"])):
        return f"{whole[1]}{whole[3] or (',' if whole[2] == '.' else '.')}{digits}{sign}"
    return number + sign
