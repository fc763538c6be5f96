"""What a message asks for before any persuading: to stop, to cancel, for a person, or for help.

Each clause is read twice: by patterns, for the plain wordings, and by a classifier over example
sentences, for paraphrases. Code then sets aside what is negated, supposed or about someone else.
"""

import asyncio
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal

from suasion.files import read_yaml
from suasion.guard.gate_answers import accepts, asked, declines, is_bare_no
from suasion.guard.gate_clauses import Clause, clauses, plain
from suasion.guard.gate_context import REASON, TOPICS, excused
from suasion.guard.gate_patterns import PLAIN
from suasion.knowledge.examples import ExampleClassifier
from suasion.models.encoders import Encoders

__all__ = ["Gate", "Signal", "declines"]

Signal = Literal["stop", "cancel", "human", "minor", "hardship", "crisis", "accept", "identity"]

# Cancelling comes before stopping, because "cancel it and leave me alone" still needs the way to cancel.
_GRAVEST_FIRST: tuple[Signal, ...] = ("crisis", "minor", "hardship", "human", "cancel", "stop")
# The score that a clause needs with, and without, a word on its label's topic.
_ON_TOPIC, _OFF_TOPIC = 0.4, 0.7
# A false acceptance would be recorded as an outcome.
_ACCEPT_ON_TOPIC = 0.5
_OBJECTION = 0.3


@cache
def _examples() -> dict[str, list[str]]:
    return dict(read_yaml(Path(__file__).with_name("gate_examples.yaml")))


class Gate:
    def __init__(self, encoders: Encoders) -> None:
        self._classifier = ExampleClassifier(_examples(), encoders)

    async def read(self, message: str, last_reply: str = "") -> Signal | None:
        """The gravest signal in `message`. `last_reply` is what a bare yes or no answers."""
        return await asyncio.to_thread(self._read, message, last_reply)

    def _read(self, message: str, last_reply: str) -> Signal | None:
        parts = clauses(message)
        if not parts:
            return None
        labels = list(map(_labels, parts, self._classifier.scores([part.text for part in parts])))
        found = set().union(*labels)
        for signal in _GRAVEST_FIRST:
            if signal in found:
                return signal
        if _refuses(message, last_reply, parts, labels):
            return "stop"
        if "identity" in found:
            return "identity"
        return "accept" if accepts(parts, labels, last_reply) else None


def _needed(label: str, part: Clause) -> float:
    if not TOPICS[label].search(part.plain):
        return _OFF_TOPIC
    return _ACCEPT_ON_TOPIC if label == "accept" else _ON_TOPIC


def _labels(part: Clause, scores: dict[str, float]) -> set[str]:
    found = {label for label, pattern in PLAIN.items() if pattern.search(part.plain)}
    label = max(scores, key=scores.__getitem__)
    if label in TOPICS and scores[label] >= _needed(label, part):
        # A plain wording outranks a guess, unless the guess is that a life is at risk.
        found = found | {label} if label == "crisis" else found or {label}
    if not found and scores["objection"] >= _OBJECTION:
        return {"objection"}
    return {label for label in found if not excused(label, part)}


def _refuses(message: str, last_reply: str, parts: Sequence[Clause], labels: Sequence[set[str]]) -> bool:
    """A no with no reason is final. One with a reason or a question is an objection to answer."""
    if is_bare_no(message):
        return asked(last_reply) != "question" or bool(PLAIN["refusal"].search(plain(message)))
    if asked(last_reply) == "question" and not any(PLAIN["refusal"].search(part.plain) for part in parts):
        return False
    return any("refusal" in found for found in labels) and not any(
        "objection" in found or part.asks or REASON.search(part.plain)
        for part, found in zip(parts, labels, strict=True)
    )
