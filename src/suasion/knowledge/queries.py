"""From a message's reading to what should be looked up. An objection shares no word with its answer."""

from typing import NamedTuple

from suasion.language.reading import Reading
from suasion.language.sentences import clauses
from suasion.language.words import tokens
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
PRICE_LIST = "Plan; Price per month; Price per year; Fee"


class Queries(NamedTuple):
    texts: list[str]
    """The parts of the message that a piece could answer directly."""
    asks: bool
    concern: str | None
    objects: bool
    """Whether the concern is raised here. Behind a mere question, it only tips the ranking."""


def clipped(message: str) -> str:
    """The point of a long message is at one of its ends."""
    message, half = storable(message).strip(), MAX_QUERY_CHARS // 2
    return f"{message[:half]} {message[-half:]}" if len(message) > MAX_QUERY_CHARS else message


def queries(message: str, reading: Reading, mind: Mind | None) -> Queries:
    concern = next((one for one in (mind and mind.concern, reading.concern) if one in ANSWERS), None)
    asked = list(reading.questions[-_MAX_QUESTIONS:])
    if not asked:
        return Queries([clipped(message)], False, concern, concern is not None)
    objects = bool(reading.obstacle)
    if reading.obstacle in reading.questions:
        # "Is it safe?" only asks. In "Too pricey, and can I export?" each half would blur the other.
        parts = [part for part in clauses(reading.obstacle) if len(tokens(part)) > 1]
        objects = len(parts) > 1
        asked = [*asked, *reversed(parts)][:_MAX_QUESTIONS] if objects else asked
    return Queries(asked if objects or len(asked) > 1 else [clipped(message)], True, concern, objects)
