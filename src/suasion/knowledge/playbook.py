"""What to do when: rules of the form IF state of mind THEN strategies in order."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, Field, StringConstraints, field_validator, model_validator

from suasion.campaign import Campaign, as_list
from suasion.errors import InputError
from suasion.files import Settings, keyword, parse_yaml, read_yaml, validate
from suasion.mind import Concern, Emotion, Intention, Mind, Stage
from suasion.text import one_line, unknown

SHIPPED = Path(__file__).with_name("playbook.yaml")
MAX_HOW = 300


def plain_name(name: Any) -> Any:
    """The same for 'Risk-Reversal' and 'risk reversal'."""
    return keyword(name) if isinstance(name, str) else name


def _listed(value: Any) -> Any:
    return as_list(value) if isinstance(value, str | list) else [value]


T = TypeVar("T")
Plain = Annotated[T, BeforeValidator(plain_name)]
Several = Annotated[list[T], BeforeValidator(_listed)]
Name = Plain[Annotated[str, StringConstraints(min_length=1, max_length=60)]]
How = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_HOW)]
Principle = Literal[
    "reciprocity", "commitment and consistency", "social proof", "authority", "liking", "scarcity", "unity"
]


@dataclass(frozen=True)
class Move:
    strategy: str
    how: str
    principle: Principle
    needs_facts: bool
    """Without a fact from the documents, a model that follows this would have to make one up."""


class Strategy(Settings):
    how: How
    principle: Plain[Principle]
    needs_facts: bool = False


class Step(Settings):
    """A strategy in a rule. In YAML, its name alone, or `name: how to apply it here`."""

    strategy: Name
    how: How | None = None

    @model_validator(mode="before")
    @classmethod
    def _shorthand(cls, data: Any) -> Any:
        if isinstance(data, dict) and len(data) == 1 and plain_name(next(iter(data))) not in cls.model_fields:
            ((strategy, how),) = data.items()
            return {"strategy": strategy, "how": how}
        return {"strategy": data} if isinstance(data, str) else data


class When(Settings):
    """Every condition given must hold; a list means any of its values."""

    concern: Several[Plain[Concern]] = []
    stage: Several[Plain[Stage]] = []
    emotion: Several[Plain[Emotion]] = []
    intention: Several[Plain[Intention]] = []

    @property
    def conditions(self) -> tuple[Sequence[str], ...]:
        return self.concern, self.stage, self.emotion, self.intention


class Rule(Settings):
    when: When = When()
    then: Annotated[Several[Step], Field(min_length=1)]
    note: str = ""
    """For people only, such as the evidence for a mined rule."""


class PlaybookFile(Settings):
    strategies: dict[Name, Strategy] = {}
    rules: list[Rule] = []

    @field_validator("strategies", mode="before")
    @classmethod
    def _distinct(cls, written: Any) -> Any:
        if isinstance(written, dict) and len(set(map(plain_name, written))) < len(written):
            raise ValueError("two names differ only in case or spacing; keep one")
        return written


@cache
def shipped() -> PlaybookFile:
    return validate(PlaybookFile, read_yaml(SHIPPED), SHIPPED)


class Playbook:
    def __init__(self, own: PlaybookFile | None = None, where: str = "playbook.yaml") -> None:
        own = own or PlaybookFile()
        self.strategies = shipped().strategies | own.strategies
        self._index: dict[tuple[str | None, ...], list[tuple[tuple[int, ...], Move]]] = defaultdict(list)
        self._add(own.rules, 0, where, reworded=())
        self._add(shipped().rules, 1, str(SHIPPED), reworded=list(own.strategies))

    @classmethod
    def of(cls, campaign: Campaign) -> "Playbook":
        """The campaign's own rules, then the shipped ones."""
        return cls.parse(campaign.playbook or "", str((campaign.folder or Path()) / "playbook.yaml"))

    @staticmethod
    @lru_cache(maxsize=64)
    def parse(text: str, where: str = "playbook.yaml") -> "Playbook":
        return Playbook(validate(PlaybookFile, parse_yaml(text, where) or {}, where), where)

    def advise(self, mind: Mind, limit: int = 3) -> list[Move]:
        """The best moves, each strategy once."""
        state = (mind.concern or "none", mind.stage, mind.emotion, mind.intention)
        keys = set(product(*((value, None) for value in state)))
        moves: dict[str, Move] = {}
        for _, move in sorted(
            (hit for key in keys for hit in self._index.get(key, ())), key=lambda hit: hit[0]
        ):
            moves.setdefault(move.strategy, move)
        return list(moves.values())[:limit]

    def move(self, name: str) -> Move:
        strategy = self.strategies[name]
        return Move(name, one_line(strategy.how), strategy.principle, strategy.needs_facts)

    def _add(self, rules: Sequence[Rule], origin: int, where: str, reworded: Sequence[str]) -> None:
        for number, rule in enumerate(rules, 1):
            specificity = sum(map(bool, rule.when.conditions))
            for place, step in enumerate(rule.then):
                if step.strategy not in self.strategies:
                    fault = unknown("strategy", step.strategy, self.strategies)
                    raise InputError(
                        f"{where}: rules > item {number}: {fault} (or add it under 'strategies')"
                    )
                strategy = self.strategies[step.strategy]
                # An operator who rewords a strategy means it for the shipped rules too.
                how = step.how if step.how and step.strategy not in reworded else strategy.how
                move = Move(step.strategy, one_line(how), strategy.principle, strategy.needs_facts)
                for key in product(*(set(values) or [None] for values in rule.when.conditions)):
                    self._index[key].append(((origin, -specificity, number, place), move))
