"""The strategies that a persuader's line uses."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from suasion.files import read_yaml
from suasion.knowledge.examples import ExampleClassifier
from suasion.knowledge.playbook import plain_name
from suasion.language.labels import OBSTACLES
from suasion.language.packs import shipped_examples
from suasion.language.sentences import sentences
from suasion.models.encoders import Encoders

USED = 0.3
"""From this score up, a line is said to use a strategy."""
_FOLLOWED = 0.1
_WORDING = 0.2
_MAX_SENTENCES = 12
_OTHER = "other"


@cache
def _examples() -> Any:
    return read_yaml(Path(__file__).with_name("strategies.yaml"))


def example_sentences() -> list[str]:
    """Objections, answers and a persuader's lines: everyday words, with no one introducing themselves."""
    customer = shipped_examples("en").customer
    groups = [*(customer.get(label, []) for label in (*OBSTACLES, "agree", "refuse")), *_examples().values()]
    return [text for texts in groups for text in texts]


class Labeller:
    """Labels sentence by sentence, since "I understand. Shall I renew it?" does two things.

    The methods block, so call them through `asyncio.to_thread`.
    """

    def __init__(self, encoders: Encoders) -> None:
        self._strategies = ExampleClassifier[str](_examples(), encoders, _WORDING)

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
