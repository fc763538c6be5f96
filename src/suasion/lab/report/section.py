"""What the report knows of one set of comparable episodes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from suasion.lab.controls import CONTROLS
from suasion.lab.episode import Episode
from suasion.lab.measures import LABELS
from suasion.lab.merging import Pool, merged
from suasion.lab.metrics import MethodSummary
from suasion.lab.rating.results import Results, results
from suasion.lab.runs import Conditions, Run, trial_of
from suasion.lab.statistics import Estimate
from suasion.lab.summary import Difference, Summary, summarise


@dataclass(frozen=True)
class Contrast:
    gap: Difference
    adjusted_p: float

    @property
    def by(self) -> Estimate:
        """The difference in what ranks them."""
        return self.gap.value or self.gap.success

    @property
    def clear(self) -> bool:
        return self.adjusted_p < 0.05 and not self.by.low <= 0 <= self.by.high

    @property
    def ranked(self) -> tuple[str, str]:
        """The two methods, the better first."""
        gap = self.gap
        return (gap.method, gap.baseline) if self.by.value > 0 else (gap.baseline, gap.method)


@dataclass(frozen=True)
class Section:
    number: int
    pool: Pool
    summary: Summary
    people: Results | None

    @property
    def run(self) -> Run:
        return self.pool.run

    @property
    def conditions(self) -> Conditions:
        return self.run.settings.conditions

    @cached_property
    def methods(self) -> dict[str, MethodSummary]:
        """The controls last."""
        return dict(sorted(self.summary.methods.items(), key=lambda item: item[0] in CONTROLS))

    @cached_property
    def rates(self) -> dict[str, Estimate]:
        return {name: one.success_interval for name, one in self.methods.items() if one.success_interval}

    @cached_property
    def values(self) -> dict[str, Estimate]:
        """Empty unless the customers had scripts."""
        return {name: one.value_interval for name, one in self.methods.items() if one.value_interval}

    @cached_property
    def scores(self) -> dict[str, Estimate]:
        """What ranks the methods: their value if each has one, and else their success."""
        return self.values if self.is_valued else self.rates

    @property
    def is_valued(self) -> bool:
        return bool(self.values) and self.values.keys() == self.rates.keys()

    @cached_property
    def tested(self) -> list[str]:
        """The methods that have a rate. A control is among them only as the others' baseline."""
        if set(self.rates) <= set(CONTROLS):
            return []
        return [name for name in self.rates if name not in CONTROLS or name == self.baseline]

    @property
    def baseline(self) -> str | None:
        return self.summary.baseline

    @cached_property
    def contrasts(self) -> list[Contrast]:
        """Every two methods, those against the baseline first."""
        gaps = self.summary.differences
        return list(map(Contrast, gaps, holm([gap.p_value for gap in gaps])))

    @cached_property
    def measures(self) -> list[str]:
        found = {name for one in self.methods.values() for name in one.measures}
        return [name for name in LABELS if name in found] + sorted(found - LABELS.keys())

    @cached_property
    def domains(self) -> list[str]:
        return sorted({domain for one in self.methods.values() for domain in one.domains})

    @property
    def compares_domains(self) -> bool:
        """A campaign's customers all have the campaign's domains."""
        return len(self.domains) > 1 and not self.values

    @cached_property
    def episodes(self) -> list[Episode]:
        """Those of one scenario side by side."""
        place = {name: at for at, name in enumerate(self.methods)}
        return sorted(self.run.episodes, key=lambda episode: (trial_of(episode), place[episode.method]))


def holm(p_values: Sequence[float]) -> list[float]:
    """Among many comparisons some pass 0.05 by luck; Holm's adjustment allows for their number."""
    adjusted, floor = [1.0] * len(p_values), 0.0
    for rank, at in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        floor = adjusted[at] = min(1.0, max(floor, (len(p_values) - rank) * p_values[at]))
    return adjusted


def sections_of(runs: Sequence[Run]) -> list[Section]:
    sections = []
    for number, pool in enumerate(merged(runs), 1):
        people = results(pool.run, [one.folder for one in pool.members.values()])
        sections.append(Section(number, pool, summarise(pool.run), people))
    return sections
