"""What a reply's sentences do: ask a stock question, ask about this person, or pitch."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np

from suasion.files import read_yaml
from suasion.lab.referee.copying import Originals
from suasion.language.sentences import is_question, sentences
from suasion.models.encoders import Encoders

Act = Literal["stock", "probe", "pitch", "other"]

_RIDGE = 0.3
_ON_THE_SUBJECT = 0.3
_ECHO = 0.7
_MOST_QUESTIONS = 2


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

    def asks(
        self, acts: dict[str, Act], fitting: Sequence[str], said: str
    ) -> Literal["well", "stock"] | None:
        """A good question is more like one of `fitting` than any stock question, and no echo of `said`."""
        asked = [one for one, act in acts.items() if is_question(one) or act in ("stock", "probe")]
        if not 0 < len(asked) <= _MOST_QUESTIONS:
            return None
        vectors = self._encoders.meaning([*asked, *fitting])
        ours, theirs = vectors[: len(asked)], vectors[len(asked) :]
        fits, stock = (ours @ theirs.T).max(axis=1), (ours @ self._stock.T).max(axis=1)
        for question, fit, usual in zip(asked, fits, stock, strict=True):
            own = acts[question] != "pitch" and Originals([said]).share_of(question) < _ECHO
            if own and fit > max(usual, _ON_THE_SUBJECT):
                return "well"
        return "stock" if any(acts[question] != "pitch" for question in asked) else None


shared_acts = cache(Acts)
