"""What a conversation is about, as a leaning of the ranking. The message itself always weighs more."""

from collections.abc import Sequence
from itertools import groupby

from suasion.dialogue import Message
from suasion.knowledge.index import Index
from suasion.knowledge.queries import clipped
from suasion.models.encoders import Array

# What the piece nearest to the last exchange gains. A message with a subject of its own gives its answer
# a larger lead than this, and one that says only "it" does not, so nothing has to tell the two apart.
TOPIC_WEIGHT = 8.0
# In a large collection, unrelated pieces score this share of the nearest. It counts for nothing in any.
_CHANCE = 1 / 3
_MESSAGES = 6
_COMPARED = 150


def alternating(texts: Sequence[str]) -> list[Message]:
    """Bare texts as the turns before a message: they take turns, and the last is the agent's."""
    return [
        Message(role="persuader" if (len(texts) - at) % 2 else "persuadee", text=text)
        for at, text in enumerate(texts)
    ]


def _turns(earlier: Sequence[Message]) -> list[Message]:
    """The latest turns. Messages that one side sent in a row are one turn."""
    spoken = [message for message in earlier[-_MESSAGES:] if message.text.strip()]
    return [
        Message(role=role, text=clipped(" ".join(message.text for message in messages)))
        for role, messages in groupby(spoken, lambda message: message.role)
    ]


def last_exchange(earlier: Sequence[Message]) -> str:
    return clipped(" ".join(turn.text for turn in _turns(earlier)[-2:]))


def by_authority(earlier: Sequence[Message]) -> list[str]:
    """The latest exchange first, and in each the person before the agent, whose reply may name much more."""
    exchanges: list[list[str]] = []
    for turn in _turns(earlier):
        if turn.role == "persuadee" or not exchanges:
            exchanges.append([])
        exchanges[-1].append(turn.text)
    return [text for exchange in reversed(exchanges) for text in exchange]


class Topic:
    """How near each piece is to some earlier words, from 0 to 1 for the nearest."""

    def __init__(self, index: Index, text: str, vector: Array) -> None:
        ranked = index.rank(text, vector, None, _COMPARED)
        best = max(ranked[0][1], 1)
        self._nearness = {number: max(score / best - _CHANCE, 0) / (1 - _CHANCE) for number, score in ranked}
        self.nearest = [number for number, _ in ranked]
        self._least = min(self._nearness.values())

    def nearness(self, number: int) -> float:
        return self._nearness.get(number, self._least)
