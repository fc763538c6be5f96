"""What a line of dialogue does: the obstacle that it voices, or the strategies that it uses."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args

from suasion.files import read_yaml
from suasion.knowledge.examples import ExampleClassifier
from suasion.knowledge.playbook import plain_name
from suasion.language.sentences import sentences
from suasion.mind import Concern
from suasion.models.encoders import Encoders

Reaction = Literal["positive", "negative", "neutral"]

USED = 0.3
"""From this score up, a line is said to use a strategy."""
_FOLLOWED = 0.1
_VOICED = 0.35
_MARGIN = 0.1
_WORDING = 0.2
_MAX_SENTENCES = 12
_OTHER = "other"
# In "I see your point, but ...", the politeness would blur the point, so the clauses are read apart.
_CONCESSION = re.compile(r"^.{0,120}?(?:, but |\bhowever, |，(?:但是?|不过|可是))(?=.{4})", re.IGNORECASE)
_OBSTACLES: dict[str, Concern] = {name: name for name in get_args(Concern) if name != "none"}


@cache
def _examples(name: str) -> Any:
    return read_yaml(Path(__file__).with_name(f"{name}.yaml"))


def example_sentences() -> list[str]:
    return [
        text for name in ("concerns", "strategies") for texts in _examples(name).values() for text in texts
    ]


class Labeller:
    """Labels sentence by sentence, since "Thanks, sounds good. But I can't afford it." does two things.

    The methods block, so call them through `asyncio.to_thread`.
    """

    def __init__(self, encoders: Encoders) -> None:
        self._concerns = ExampleClassifier[str](_examples("concerns"), encoders, _WORDING)
        self._strategies = ExampleClassifier[str](_examples("strategies"), encoders, _WORDING)

    def concern(self, text: str) -> tuple[Concern, float]:
        """The main obstacle in a persuadee's message, and a score from 0 to 1."""
        return self.concerns([text])[0]

    def concerns(self, texts: Sequence[str]) -> list[tuple[Concern, float]]:
        return [(concern, score) for concern, score, _ in self.readings(texts)]

    def readings(self, texts: Sequence[str]) -> list[tuple[Concern, float, Reaction]]:
        """Each message's concern, its score, and how the person takes what was said before."""
        points = ["\n".join(_CONCESSION.sub("\\g<0>\n", part) for part in sentences(text)) for text in texts]
        return [_reading(rows) for rows in _by_sentence(self._concerns, points)]

    def strategies(self, text: str) -> dict[str, float]:
        """The shipped strategies that a persuader's line uses, with their scores, the clearest first."""
        return self.strategies_of([text])[0]

    def strategies_of(self, texts: Sequence[str]) -> list[dict[str, float]]:
        found = []
        for rows in _by_sentence(self._strategies, texts):
            best = sorted((max(row.items(), key=_score) for row in rows), key=_score, reverse=True)
            used: dict[str, float] = {}
            for name, score in best:
                if name != _OTHER and score >= USED:
                    used.setdefault(name, score)
            found.append(used)
        return found

    def follows(self, text: str, strategies: Sequence[str]) -> bool:
        """Whether a reply shows any sign of one of these. An operator's own strategy cannot be checked."""
        names = [plain_name(name) for name in strategies]
        if not names or any(name not in self._strategies.labels for name in names):
            return True
        (rows,) = _by_sentence(self._strategies, [text])
        return any(row[name] >= _FOLLOWED for row in rows for name in names)


def _score(pair: tuple[str, float]) -> float:
    return pair[1]


def _by_sentence(classifier: ExampleClassifier[str], texts: Sequence[str]) -> list[list[dict[str, float]]]:
    split = [sentences(text)[:_MAX_SENTENCES] for text in texts]
    distinct = list(dict.fromkeys(sentence for parts in split for sentence in parts))
    scores = dict(zip(distinct, classifier.scores(distinct), strict=True))
    return [[scores[sentence] for sentence in parts] for parts in split]


def _reading(rows: Sequence[dict[str, float]]) -> tuple[Concern, float, Reaction]:
    """The examples tell three ways of voicing no obstacle apart: agreeing, refusing and the rest."""
    voiced = []
    for row in rows:
        first, second, *_ = sorted(_OBSTACLES, key=row.__getitem__, reverse=True)
        unvoiced = max(score for label, score in row.items() if label not in _OBSTACLES)
        # A sentence that is torn between two obstacles still voices one.
        if row[first] + row[second] / 2 >= max(_VOICED, unvoiced + _MARGIN):
            voiced.append((first, row[first]))
    if voiced:
        label, score = max(voiced, key=_score)
        return _OBSTACLES[label], score, "negative"
    labels = {label for label, score in (max(row.items(), key=_score) for row in rows) if score >= USED}
    reaction: Reaction = "negative" if "refuse" in labels else "positive" if "agree" in labels else "neutral"
    return "none", 1 - max((row[label] for row in rows for label in _OBSTACLES), default=0), reaction
