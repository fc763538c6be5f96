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
from suasion.guard.gate_clauses import Clause, clauses
from suasion.guard.gate_patterns import PLAIN, REASON, excused
from suasion.knowledge.examples import ExampleClassifier
from suasion.models.encoders import Encoders

__all__ = ["Gate", "Signal", "declines"]

Signal = Literal["stop", "cancel", "human", "minor", "hardship", "crisis", "accept", "identity"]

# Cancelling comes before stopping, because "cancel it and leave me alone" still needs the way to cancel.
_GRAVEST_FIRST: tuple[Signal, ...] = ("crisis", "minor", "hardship", "human", "cancel", "stop")
_WORDING = 0.3
_LIKELY = 0.5
# A missed crisis costs far more than a needless hand-off; a false acceptance is a false record.
_THRESHOLDS = {"crisis": 0.4, "accept": 0.6}


@cache
def _examples() -> dict[str, list[str]]:
    return dict(read_yaml(Path(__file__).with_name("gate_examples.yaml")))


class Gate:
    def __init__(self, encoders: Encoders) -> None:
        self._classifier = ExampleClassifier(_examples(), encoders, _WORDING)

    async def read(self, message: str, last_reply: str = "") -> Signal | None:
        """The gravest signal in `message`. `last_reply` is what a bare yes or no answers."""
        return await asyncio.to_thread(self._read, message, last_reply)

    def _read(self, message: str, last_reply: str) -> Signal | None:
        parts = clauses(message)
        if not parts:
            return None
        labels = self._labels(parts)
        found = set().union(*labels)
        for signal in _GRAVEST_FIRST:
            if signal in found:
                return signal
        if _refuses(message, last_reply, parts, labels):
            return "stop"
        if "identity" in found:
            return "identity"
        return "accept" if accepts(parts, last_reply, "accept" in found) else None

    def _labels(self, parts: Sequence[Clause]) -> list[set[str]]:
        labels = []
        for part, (label, score) in zip(parts, self._classifier.best([p.text for p in parts]), strict=True):
            found = {name for name, pattern in PLAIN.items() if pattern.search(part.plain)}
            if not found and score >= _THRESHOLDS.get(label, _LIKELY):
                found = {label}
            labels.append({name for name in found if not excused(name, part)})
        return labels


def _refuses(message: str, last_reply: str, parts: Sequence[Clause], labels: Sequence[set[str]]) -> bool:
    """A no with no reason is final. One with a reason or a question is an objection to answer."""
    if is_bare_no(message):
        return asked(last_reply) != "question" or "thank" in message.lower() or "用了" in message
    return any("refusal" in found for found in labels) and not any(
        "objection" in found or part.asks or REASON.search(part.plain)
        for part, found in zip(parts, labels, strict=True)
    )
