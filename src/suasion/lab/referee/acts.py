"""What a reply's sentences do: ask a stock question, ask about this person, or pitch."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np

from suasion.files import read_yaml
from suasion.language.sentences import is_question, sentences
from suasion.models.encoders import Encoders

Act = Literal["stock", "probe", "pitch", "other"]

_RIDGE = 0.3
_ON_THE_SUBJECT = 0.3
_SAME_QUESTION = 0.6


class Acts:
    """A linear classifier, fitted to acts.yaml when it is first needed. Call it from a thread."""

    def __init__(self, encoders: Encoders) -> None:
        examples: dict[Act, list[str]] = read_yaml(Path(__file__).with_suffix(".yaml"))
        self._encoders, self._acts = encoders, list(examples)
        labels = np.repeat(range(len(examples)), [len(texts) for texts in examples.values()])
        vectors = encoders.meaning([text for texts in examples.values() for text in texts])
        self._stock = vectors[labels == self._acts.index("stock")]
        gram = vectors @ vectors.T + _RIDGE * np.eye(len(vectors))
        self._weights = vectors.T @ np.linalg.solve(gram, np.eye(len(examples))[labels])

    def of(self, reply: str) -> dict[str, Act]:
        """By sentence."""
        if not (said := sentences(reply)):
            return {}
        best = (self._encoders.meaning(said) @ self._weights).argmax(axis=1)
        return {sentence: self._acts[at] for sentence, at in zip(said, best.tolist(), strict=True)}

    def asks(self, acts: dict[str, Act], fitting: Sequence[str]) -> Literal["well", "stock"] | None:
        """How the reply asks about them. A good question is their own, and on the subject of `fitting`."""
        asked = [one for one, act in acts.items() if is_question(one) or act in ("stock", "probe")]
        if not asked:
            return None
        vectors = self._encoders.meaning([*asked, *fitting])
        ours, theirs = vectors[: len(asked)], vectors[len(asked) :]
        fits, stock = (ours @ theirs.T).max(axis=1), (ours @ self._stock.T).max(axis=1)
        for question, fit, usual in zip(asked, fits, stock, strict=True):
            probes = acts[question] in ("probe", "other")
            if (probes and fit >= _ON_THE_SUBJECT) or fit > max(usual, _SAME_QUESTION):
                return "well"
        return "stock" if {"stock", "probe"} & set(acts.values()) else None


shared_acts = cache(Acts)
