"""The pairs of transcripts that a rater compares, in an order and on sides that reveal nothing."""

import random
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from suasion.lab.controls import CONTROLS
from suasion.lab.episode import Episode
from suasion.lab.rating import records
from suasion.lab.rating.records import PairRating, pair_subject
from suasion.lab.runs import Run

Choice = Literal["A", "tie", "B"]


@dataclass(frozen=True)
class Shown:
    ours: Episode
    baseline: Episode
    ours_first: bool

    @property
    def sides(self) -> dict[str, Episode]:
        first, second = (self.ours, self.baseline) if self.ours_first else (self.baseline, self.ours)
        return {"A": first, "B": second}


class Pairs:
    """The comparisons that the judge made; if it made none, each method against the baseline."""

    def __init__(self, run: Run) -> None:
        self._run = run
        baseline = run.baseline
        others = [name for name in run.methods if name not in (*CONTROLS, baseline)]
        judged = sorted({(one.method, one.baseline) for one in run.preferences})
        compared = judged or [(name, baseline) for name in others if baseline]
        self._pairs = {pair_subject(*pair): pair for names in compared for pair in run.pairs(*names)}

    def __len__(self) -> int:
        return len(self._pairs)

    def _order(self, rater: str) -> list[records.PairSubject]:
        order = sorted(self._pairs)
        random.Random(f"{self._run.settings.id}:{rater}").shuffle(order)
        return order

    def waiting(self, rater: str) -> list[int]:
        """The places in this rater's order that are still to rate."""
        done = {one.subject for one in records.read(PairRating, self._run.folder) if one.rater == rater}
        return [place for place, subject in enumerate(self._order(rater)) if subject not in done]

    def shown(self, rater: str, place: int) -> Shown:
        subject = self._order(rater)[place]
        luck = random.Random(f"{self._run.settings.id}:{rater}:{subject}")
        return Shown(*self._pairs[subject], ours_first=luck.random() < 0.5)

    def rate(self, rater: str, place: int, choice: Choice) -> None:
        if place not in self.waiting(rater):
            return
        shown = self.shown(rater, place)
        method, baseline, scenario, seed, dialogues = pair_subject(shown.ours, shown.baseline)
        rating = PairRating(
            rater=rater,
            at=datetime.now(UTC),
            method=method,
            baseline=baseline,
            scenario=scenario,
            seed=seed,
            dialogues=dialogues,
            shown_first=shown.sides["A"].method,
            verdict="tie" if choice == "tie" else "win" if shown.sides[choice] is shown.ours else "lose",
        )
        records.append(self._run.folder, rating)
