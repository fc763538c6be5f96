"""The numbers and dates in a text, in a form that can be compared. Dates are English or Chinese."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from suasion.language.detection import language_of
from suasion.language.superscripts import plain_figures
from suasion.language.words import in_digits

CURRENCIES = {
    "$": r"(?:us)?\$|usd|dollar[si]?|dollaro|dólar(?:es)?|bucks|cents?|美元|美金|美分|ドル",
    "€": r"€|euros?|eur|欧元|ユーロ",
    "£": r"£|gbp|pounds?|英镑",
    "¥": r"¥|rmb|cny|yuan|元|円|块钱?|[毛角]钱?",
}
DAY, MONTH = 1.0, 30.0
_DAYS = {
    r"seconds?|secs?|秒钟?": DAY / 86400,
    r"minutes?|mins?|分钟|minut(?:en|os?|i)|分間": DAY / 1440,
    r"hours?|hrs?|hourly|小时|stunden?|horas?|heures?|or[ae]|時間": DAY / 24,
    r"days?|daily|天|工作日|日|(?:werk)?tage?n?|tägige?[nmrs]?|d[ií]as?|jours?|giorn[oi]|営業日": DAY,
    r"weeks?|weekly|周|星期|wochen?|semanas?|semaines?|settiman[ae]|週間?": 7 * DAY,
    r"months?|monthly|mo|月|monat(?:en?|lich)?|m[eê]s|meses|mois|mes[ei]|[かヶカケヵ]月": MONTH,
    r"years?|yearly|annual(?:ly)?|yr|年|jahr(?:en?)?|a[ñn]os?|ans|ann[oi]": 12 * MONTH,
}
_UNITS = {spelling: (unit, 1.0) for unit, spelling in CURRENCIES.items()}
_UNITS |= {spelling: ("days", days) for spelling, days in _DAYS.items()}
_UNITS |= {
    r"%|per ?cento?|prozent|por ci?ento|pour cent|パーセント": ("%", 1),
    "成": ("%", 10),
    "mb": ("GB", 0.001),
    "gb?": ("GB", 1),
    "tb": ("GB", 1e3),
}
_FRACTIONS = {"cent": 0.01, "cents": 0.01, "美分": 0.01, "毛": 0.1, "毛钱": 0.1, "角": 0.1, "角钱": 0.1}

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
_SMALL += "sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_DIGITS = {word: value for value, word in enumerate(_SMALL.split())}
_DIGITS |= {word: 20 + 10 * place for place, word in enumerate(_TENS.split())}
_DIGITS |= {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_SCALES = {"十": 10, "hundred": 100, "百": 100, "千": 1000}
_GROUPS = {"k": 1e3, "thousand": 1e3, "万": 1e4, "million": 1e6, "亿": 1e8, "billion": 1e9}
_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"

_WORD = "|".join([*(_SMALL + " " + _TENS).split(), "hundred", "thousand", "million", "billion"])
_NUMBER = (
    r"(?:(?<![a-z\d.])(?:\d{1,3}(?:,\d{3})+(?!\d)|\d{1,15})(?:\.\d+|,\d\d(?!\d))?"
    r"(?:k\b| ?(?:thousand|million|billion|[千万亿]))?"
    rf"|\b(?:{_WORD})(?:(?:[ -]|(?<=hundred) and )(?:{_WORD})\b){{0,8}}\b"
    r"|[一二两三四五六七八九十][零一二两三四五六七八九十百千万亿]{0,12}(?:点[零一二三四五六七八九]+)?"
    r"|半(?=个?[年月小天]))"
)
_END = r"(?![a-z])"
_PERIOD = "|".join(_DAYS)
_EACH = r"/|per |an? |each |every |每|一|pro |im |al |all'|ao |por |par "
_MONTH = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in _MONTHS.split())
_WEEKDAY = rf"(?:(?:{_WEEKDAYS.replace(' ', '|')})s?|(?<![每一])(?:周|星期)[一二三四五六日天](?![次个]))"


@dataclass(frozen=True)
class Quantity:
    value: float
    unit: str
    """A currency's sign, "%", "days", "GB", "clock", "date", "month", "weekday", a link; "" counts."""
    text: str = field(default="", compare=False)
    per: float | None = field(default=None, compare=False)
    """For a price that recurs, every how many days."""

    of: str = field(default="", compare=False)
    """The word after it: what is counted."""

    @property
    def money(self) -> bool:
        return self.unit in CURRENCIES

    @property
    def link(self) -> bool:
        """A web or mail address, which like a number is either exactly right or wrong."""
        return self.unit.startswith("link ")

    def agrees(self, known: "Quantity") -> bool:
        """Whether `known` says the same. A bare number, as in a table's cell, takes any unit but money."""
        if self.unit != known.unit:
            return not known.unit and not (self.money or self.link) and _bare(self.text) == known.value
        same_period = not self.per or not known.per or self.per == known.per
        return same_period and math.isclose(self.value, known.value)


def _value(written: str) -> float:
    if written == "半":
        return 0.5
    written = re.sub(r",(?=\d\d$)", ".", written).replace(",", "")
    whole, _, decimals = written.partition("点")
    total = group = digit = 0.0
    for token in re.findall(r"[\d.]+|[a-z]+|\w", whole):
        if token in _GROUPS:
            total, group, digit = total + ((group + digit) or 1) * _GROUPS[token], 0, 0
        elif token in _SCALES:
            group, digit = group + (digit or 1) * _SCALES[token], 0
        elif token != "and":
            digit += _DIGITS[token] if token in _DIGITS else float(token)
    if re.search(r"[百千万][一二三四五六七八九]$", whole):  # 两百五 is 250
        digit *= (_SCALES | _GROUPS)[whole[-2]] / 10
    return total + group + digit + sum(_DIGITS[d] / 10**place for place, d in enumerate(decimals, 1))


def _bare(text: str) -> float | None:
    number = re.search(_NUMBER, text)
    return _value(number[0]) if number else None


def _unit(written: str) -> tuple[str, float]:
    unit, factor = next(meaning for spelling, meaning in _UNITS.items() if re.fullmatch(spelling, written))
    return unit, factor * _FRACTIONS.get(written, 1)


def _period(match: re.Match[str]) -> float | None:
    """How often a price recurs, from the words just after it or just before it."""
    after = rf" ?(?:(?:{_EACH})(?:user|seat|person|人)?[ /]?(?:per |a |每)?个?({_PERIOD})"
    after += r"|(daily|weekly|monthly|yearly|annually))" + _END
    before = rf"(?:(?:每个?|per )({_PERIOD})|([月年])[付费額]|(monthly|yearly|annual))[^\d;,.]{{0,14}}$"
    found = re.match(after, match.string[match.end() : match.end() + 40])
    found = found or re.search(before, match.string[max(0, match.start() - 30) : match.start()])
    return _unit(found[found.lastindex or 0])[1] if found else None


Reading = Iterator[tuple[float, str]]


def _amount(match: re.Match[str]) -> Reading:
    unit, factor = _unit(match["unit"])
    for number in filter(None, (match.groupdict().get("low"), match["number"])):
        yield round(_value(number) * factor, 12), unit


def _count(match: re.Match[str]) -> Reading:
    # "One" and 一 are more often pronouns and articles than counts.
    if match[0] not in ("one", "一"):
        yield _value(match[0]), ""


def _date(match: re.Match[str]) -> Reading:
    name = match["month"]
    month = [m[:3] for m in _MONTHS.split()].index(name[:3]) + 1 if "a" <= name[0] <= "z" else _value(name)
    yield month, "month"
    if day := match.groupdict().get("day"):
        yield 100 * month + _value(day), "date"
    if year := match.groupdict().get("year"):
        yield float(year), ""


def _clock(match: re.Match[str]) -> Reading:
    hour = _value(match["hour"])
    if hour < 12 and re.search("p|下午|晚", match[0]):
        hour += 12
    yield hour + int(match["minute"] or 0) / 60, "clock"


def _weekdays(match: re.Match[str]) -> Reading:
    days = [
        _WEEKDAYS.split().index(day.removesuffix("s")) + 1 if day.isascii() else _DIGITS.get(day[-1], 7)
        for day in re.findall(_WEEKDAY, match[0])
    ]
    for step in range((days[-1] - days[0]) % 7 + 1):
        yield (days[0] + step - 1) % 7 + 1, "weekday"


def _fold(match: re.Match[str]) -> Reading:
    """八折 and 85折 name what is left to pay."""
    digits = [str(_DIGITS.get(digit, digit)) for digit in match["paid"] if digit not in ".点"]
    yield 100 - int("".join(digits).ljust(2, "0")), "%"


def _fixed(value: float, unit: str) -> Callable[[re.Match[str]], Reading]:
    return lambda _: iter([(value, unit)])


_HAN = "[一二三四五六七八九十]"
_SPAN = rf"(?:(?P<low>{_NUMBER}) ?(?:-|–|~|to|到|至) ?)?(?P<number>{_NUMBER})"
_ORDINAL = r"(?P<day>\d\d?)(?:st|nd|rd|th)?\b"
_YEAR = r"(?:,? (?P<year>20\d\d))?"
_LINK = r"(?:https?://|(?=www\.)|(?<![\w.+-])(?=[\w.+-]{1,64}@))([\w@+./?=&%#~-]*\w)"
# In order: each reader takes its words out of the text.
_READERS: list[tuple[str, Callable[[re.Match[str]], Reading]]] = [
    (_LINK, lambda match: iter([(0, f"link {match[1]}")])),
    (r"one[- ](?:time|off|on-one|to-one)|一对一|十分(?!钟)", lambda _: iter(())),
    (r"(?P<year>20\d\d)[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)", _date),
    (rf"(?:(?P<year>20\d\d) ?年 ?)?(?P<month>\d\d?|{_HAN}{{1,2}}) ?月 ?"
     rf"(?:(?P<day>\d\d?|{_HAN}{{1,3}}) ?[日号])?", _date),
    (rf"\b{_ORDINAL} (?:of )?(?P<month>{_MONTH})\b{_YEAR}", _date),
    (rf"\b(?P<month>{_MONTH})\.? {_ORDINAL}{_YEAR}", _date),
    (r"(?:\b(?:in|of|until|by|from|this|next) |\b(?!may|march))"
     rf"(?P<month>{_MONTHS.replace(' ', '|')})\b(?<!this may)", _date),
    (rf"{_WEEKDAY}(?: ?(?:-|–|to|through|至|到) ?{_WEEKDAY})?", _weekdays),
    (r"\b(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))? ?[ap]\.?m\b", _clock),
    (rf"(?:[上下中]午|早上|晚上?) ?(?P<hour>\d\d?|{_HAN}{{1,2}}) ?[点:](?P<minute>\d\d)?", _clock),
    (r"(?<!\d)(?P<hour>\d\d?)(?::(?P<minute>\d\d)| ?点)", _clock),
    (r"(?P<paid>[1-9一二三四五六七八九][.点]?[1-9一二三四五六七八九]?) ?折", _fold),
    (rf"百分之(?P<number>{_NUMBER}|百)", lambda match: iter([(_value(match["number"]), "%")])),
    (r"half[- ](?:off|price|the (?:price|cost))|半价|减半|半額|halben? preis|mitad del? precio"
     r"|moitié prix|metade do preço|metà prezzo", _fixed(50, "%")),
    (r"\btwice\b(?= (?:a|per|each|every|daily|weekly)\b)", _fixed(2, "")),
    (r"half an hour", _fixed(DAY / 48, "days")),
    (r"for ?ever\b|for life\b|lifetime|permanently|永久|终身", _fixed(math.inf, "days")),
    (rf"(?P<unit>\$|€|£|¥|usd|eur|gbp|rmb|cny) ?(?P<number>{_NUMBER})", _amount),
    (rf"{_SPAN}[ -]?(?:个|多|(?:business|working|free|extra|more|full) )?"
     rf"(?P<unit>{'|'.join(_UNITS)}){_END}", _amount),
    (r"\b(?:a|first|next) (?:free month|month (?:for |is )?free)|首月|下个?月免费", _fixed(MONTH, "days")),
    (r"\b(?:a|first) (?:free year|year (?:for |is )?free)"
     r"|(?:for|within|up to) a (?:full |whole )?year|\b(?:a|this|next) year's", _fixed(12 * MONTH, "days")),
    (rf"(?=[\da-z]){_NUMBER}|{_NUMBER}(?=[个位名人次台份家款倍条张本岁所]|多)", _count),
]  # fmt: skip
_NOUN = re.compile(r" ([a-z]{4})|[个位名份家张本所]([\u3400-\u9fff])")
_COMPILED = [(re.compile(pattern, re.ASCII), reader) for pattern, reader in _READERS]


@lru_cache(maxsize=4096)
def quantities(text: str) -> list[Quantity]:
    """The list is shared between callers, so none may change it."""
    text = plain_figures(text)
    if (language := language_of(text)) not in ("en", "zh", "ja"):
        text = in_digits(text, language, least=2)  # "One" is the article there.
    text = unicodedata.normalize("NFKC", text).lower()
    text = re.sub(r"(?<=[元块])[/一]个?(?=[月年天周])", "每", text)
    found = []
    for pattern, reader in _COMPILED:
        for match in pattern.finditer(text):
            for value, unit in reader(match):
                per = _period(match) if unit in CURRENCIES else None
                noun = _NOUN.match(text, match.end())
                of = noun[1] or noun[2] if noun and not unit else ""
                found.append((match.start(), Quantity(value, unit, match[0].strip(), per, of)))
        text = pattern.sub(lambda match: ";" * len(match[0]), text)
    return [quantity for _, quantity in sorted(found, key=lambda pair: pair[0])]
