"""From a message to what should be looked up. The answer to an objection shares no word with it."""

import re
from typing import NamedTuple

from suasion.language.sentences import sentences
from suasion.mind import Mind
from suasion.text import storable

MAX_QUERY_CHARS = 1000
_MAX_QUESTIONS = 3

# What answers each concern, as a document would put it.
ANSWERS = {
    "price": ("Refunds: money-back guarantee, full refund", "A cheaper plan or a smaller amount: pay less"),
    "time": ("It takes only a few minutes", "Flexible times: pause or reschedule"),
    "trust": ("Safe, secure, audited and certified", "Refunds: money-back guarantee, full refund"),
    "need": ("Benefits and results that customers report", "What it includes and what it does for you"),
    "competitor": ("How we compare with other providers", "Benefits and results that customers report"),
    "delay": ("Cancel at any time, no commitment", "Free trial or money-back guarantee"),
    "approval": (
        "Share a summary or quote with your team, manager or family",
        "Results that customers report",
    ),
    "effort": ("Easy setup with free help", "It works automatically and takes a few minutes"),
}

# For the methods that infer no mind, and to tell which part of a message is the objection.
_OBJECTIONS = {
    concern: re.compile(cue, re.IGNORECASE)
    for concern, cue in {
        "price": r"\b(?:too|so|bit|very|quite|it.?s|that.?s) (?:expensive|pricey|costly|steep)"
        r"|costs? too much|(?:can.?t|cannot) afford|overpriced|money is tight|price is too"
        r"|[太好很点]贵|买不起|价格太高|手头紧",
        "time": r"too busy|\bno time|(?:n.?t|not) have (?:the |enough )?time|没有?时间|太忙|没空",
        "trust": r"(?:n.?t|not) trust|\ba scam|too good to be true|不信任|不放心|骗人|不靠谱",
        "need": r"\bI (?:do ?n.?t|do not|hardly|barely|never) (?:really )?(?:need|use)|我不需要|用不[上到着]",
        "competitor": r"\bI.{0,8} (?:already us|switching to)|cheaper elsewhere|别家|已经在用",
        "delay": r"think (?:about it|it over)|maybe later|not (?:right )?now|再想想|考虑一下|再考虑|再说吧",
        "approval": r"(?:ask|check with|talk to) my (?:boss|manager|wife|husband|partner|team)|商量一下",
        "effort": r"too (?:complicated|hard|difficult|much work)|\bhassle|太麻烦|太复杂",
    }.items()
}
_CLAUSE_END = re.compile(r"(?<=[,，;；])|(?= (?:and|but) )")
_QUESTION = re.compile(
    r"[?？]|[吗呢]|多少|怎么|什么|^\W*(?:how|what|when|where|which|who|is|are|do|does|can|could)\s",
    re.IGNORECASE,
)
# The commonest question of all names nothing that a price list has.
BARE_PRICE_QUESTION = re.compile(
    r"(?:(?:so|and|ok|okay),? )?"
    r"(?:how much(?: is (?:it|that|this))?|(?:how much|what) (?:does|will|would) (?:it|that|this) cost"
    r"|what(?:.s| is| are) (?:the|your) (?:price|cost|fee|rate)s?"
    r"|[那这个要]*(?:多少钱|怎么收费|价格是?多少))\W*",
    re.IGNORECASE,
)


class Queries(NamedTuple):
    questions: list[str]
    """The parts of the message that a piece could answer directly."""
    concern: str | None
    objects: bool
    """Whether the concern is raised here. Behind a mere question, it only tips the ranking."""


def clipped(message: str) -> str:
    """The point of a long message is at one of its ends."""
    message, half = storable(message).strip(), MAX_QUERY_CHARS // 2
    return f"{message[:half]} {message[-half:]}" if len(message) > MAX_QUERY_CHARS else message


def queries(message: str, mind: Mind | None) -> Queries:
    message = clipped(message)
    voiced = next((concern for concern, cue in _OBJECTIONS.items() if cue.search(message)), None)
    concern = mind.concern if mind and mind.concern in ANSWERS else voiced
    parts = sentences(message)
    if voiced:
        parts = [rest for part in parts if re.search(r"\w", rest := _without_objections(part))]
    asked = [part for part in parts if _QUESTION.search(part)]
    objects = concern is not None and (voiced is not None or not asked)
    if voiced and (asked or not parts):
        return Queries(asked[-_MAX_QUESTIONS:], concern, objects)
    several = [part for part in asked if part.endswith(("?", "？"))]
    return Queries(several[-_MAX_QUESTIONS:] if len(several) > 1 else [message], concern, objects)


def _without_objections(sentence: str) -> str:
    clauses = _CLAUSE_END.split(sentence)
    kept = [
        clause
        for clause in clauses
        if _QUESTION.search(clause) or not any(cue.search(clause) for cue in _OBJECTIONS.values())
    ]
    return "".join(kept).strip().removeprefix("and ").removeprefix("but ")
