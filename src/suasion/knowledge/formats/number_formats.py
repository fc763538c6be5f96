"""A spreadsheet's value as its number format shows it."""

import datetime
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|e[+-]0+|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?[\d.]+)\]")
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_PLACES = ("0", "#", "?")
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)


class _Section(NamedTuple):
    tokens: list[str]
    condition: tuple[str, float] | None


def shown(value: object, number_format: str) -> str:
    """A date is always given year first, which no reader mistakes."""
    if isinstance(value, datetime.datetime):
        codes = "".join(token for token in _sections(number_format)[0].tokens if len(token) == 1).lower()
        if "y" in codes and "d" not in codes:
            return f"{value:%Y-%m}" if "m" in codes else str(value.year)
        return value.isoformat(" ", "minutes").removesuffix(" 00:00") if "h" in codes else str(value.date())
    if isinstance(value, datetime.time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    if isinstance(value, bool):
        return "Yes" if value else "No"
    sections = _sections(number_format)
    if isinstance(value, int | float):
        return _number(value, sections)
    text = "" if value is None else str(value)
    if text and (len(sections) == 4 or "@" in sections[-1].tokens):
        return "".join(text if token == "@" else _literal(token) for token in sections[-1].tokens)
    return text


@lru_cache(maxsize=1024)
def _sections(number_format: str) -> list[_Section]:
    """For positive numbers, negative ones, zero and text, unless they have conditions of their own."""
    sections = [_Section([], None)]
    for token in _TOKEN.findall(number_format[:255] or "General"):
        if token == ";":
            sections.append(_Section([], None))
        elif condition := _CONDITION.fullmatch(token):
            sections[-1] = sections[-1]._replace(condition=(condition[1], float(condition[2])))
        else:
            sections[-1].tokens.append(token)
    return sections


def _literal(token: str) -> str:
    """ "[$€-407]" is the euro sign with a locale; "_€" only leaves a space as wide as one."""
    if token.startswith("["):
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    return {'"': token[1:-1], "\\": token[1:], "_": "", "*": ""}.get(token[0], token)


def _number(value: float, sections: list[_Section]) -> str:
    sign = "-" if value < 0 else ""
    if any(section.condition for section in sections):
        fits = (
            one
            for one in sections
            if not one.condition or _COMPARE[one.condition[0]](value, one.condition[1])
        )
        tokens = next(fits, _Section(["General"], None)).tokens
        sign = "" if "-" in map(_literal, tokens) else sign
    elif value < 0 and len(sections) > 1 and "@" not in sections[1].tokens:
        tokens = sections[1].tokens
        # Red alone may be what shows that it is negative.
        sign = sign if any(token in _PLACES for token in tokens) else ""
        sign = "" if re.search(r"[-−(]", "".join(map(_literal, tokens))) else sign
    else:
        tokens = sections[2 if value == 0 and len(sections) > 2 else 0].tokens
    number = Decimal(f"{abs(value):.15g}").scaleb(2 * tokens.count("%"))
    places = [at for at, token in enumerate(tokens) if token in _PLACES]
    if not places:
        general = f"{number if number == int(number) else Decimal(f'{number:.10g}').normalize():f}"
        return sign + "".join(general if one.lower() in ("general", "@") else _literal(one) for one in tokens)
    start, end = places[0] - (tokens[places[0] - 1 : places[0]] == ["."]), places[-1] + 1
    while tokens[end : end + 1] == [","]:
        number, end = number / 1000, end + 1
    if denominator := re.match(r"/[1-9]\d*", "".join(tokens[end:])):
        end += len(denominator[0])
    before, after = ("".join(map(_literal, part)) for part in (tokens[:start], tokens[end:]))
    if after[:1].lower() == "e" and re.fullmatch(r"(?i)e[+-]0+", tokens[end]):
        return f"{sign}{before}{number:.{''.join(tokens[start:end]).partition('.')[2].count('0')}E}"
    return sign + before + _digits(number, tokens[start:end]) + after


def _digits(number: Decimal, tokens: list[str]) -> str:
    while tokens[-1] == ",":  # These have scaled the number already.
        tokens = tokens[:-1]
    pattern = "".join(tokens)
    if fraction := re.search(r"[?#0]/(?:([1-9]\d*)|([?#]+))$", pattern):
        over = int(fraction[1] or 0)
        exact = Fraction(round(number * over), over) if over else Fraction(number)
        whole, rest = divmod(exact.limit_denominator(over or 10 ** len(fraction[2]) - 1), 1)
        return " ".join(str(part) for part in (whole, rest) if part) or "0"
    point = tokens.index(".") if "." in tokens else len(tokens)
    left, right = tokens[:point], [token for token in tokens[point:] if token in _PLACES]
    whole_digits, _, decimals = f"{_EXACT.quantize(number, Decimal(1).scaleb(-len(right))):f}".partition(".")
    decimals = decimals.rstrip("0").ljust(right.count("0"), "0")
    digits = whole_digits.lstrip("0").zfill(left.count("0") or bool(decimals))
    if "," in pattern and digits:
        digits = f"{int(digits):,}"
    elif any(token not in (*_PLACES, ",") for token in left):  # As in a telephone number: 000-0000.
        waiting, parts = list(digits), []
        for token in reversed(left):
            parts.append(_literal(token) if token not in _PLACES else waiting.pop() if waiting else "")
        digits = "".join([*waiting, *reversed(parts)])
    return f"{digits}.{decimals}" if decimals else digits
