"""What may be offered, to whom and how often."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any
from unicodedata import normalize

from pydantic import Field, StringConstraints, model_validator

from suasion.files import Settings

Fact = bool | int | float | str
Facts = Mapping[str, Fact]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]

_SPELLINGS = {"yes": "true", "no": "false", "on": "true", "off": "false"}


def _plain(fact: Fact) -> str | float:
    """Facts come from forms and spreadsheets, so 14 is "14" and "Pro" is "pro"."""
    text = normalize("NFKC", str(fact)).strip().strip("“”‘’").casefold()
    try:
        return float(text)
    except ValueError:
        return _SPELLINGS.get(text, text)


class Condition(Settings):
    """A test of one fact. In YAML, a bare value or a list is short for `one_of`."""

    one_of: list[Fact] | None = None
    min: float | None = None
    max: float | None = None

    @model_validator(mode="before")
    @classmethod
    def _shorthand(cls, data: Any) -> Any:
        if isinstance(data, dict):
            return data
        # Taken as one value, these would match no customer, and nothing would say so.
        if isinstance(data, str) and re.search(r"[,，、]|^[<>≤≥]|^\d+ ?(\+|[-–] ?\d+)$", data):
            raise ValueError(
                f"{data[:60]!r} is unclear; write a choice like [Pro, Team], a range like "
                "{min: 12, max: 24}, or one exact value like ['Washington, DC']"
            )
        return {"one_of": data if isinstance(data, list) else [data]}

    def holds(self, fact: Fact) -> bool:
        value = _plain(fact)
        if self.one_of is not None and value not in map(_plain, self.one_of):
            return False
        if isinstance(value, str):
            return self.min is None and self.max is None
        return (self.min is None or value >= self.min) and (self.max is None or value <= self.max)


class Offer(Settings):
    id: Annotated[str, StringConstraints(pattern=r"^[\w.-]{1,64}$")]
    text: Text
    """The offer with all its terms, as the agent may state it."""
    when: dict[str, Condition] = Field(default_factory=dict)
    limit: int = Field(default=1, ge=1)
    """How often it may be made anew to one customer. Repeating it while it holds does not count."""
    valid_days: int = Field(default=7, ge=1, le=3650)
    """For how long it holds once shown, on the terms shown."""
    cost: float = Field(default=0, ge=0)
    """What the operator gives up when it is accepted, in the unit of outcome values."""

    def open_to(self, customer: Facts) -> bool:
        """A fact that is not known fails its condition."""
        facts = {name.casefold(): fact for name, fact in customer.items()}
        return all(
            name.casefold() in facts and condition.holds(facts[name.casefold()])
            for name, condition in self.when.items()
        )


def eligible(offers: Iterable[Offer], customer: Facts, made: Mapping[str, int]) -> list[Offer]:
    """The offers open to a customer; `made` counts how often each was made to them."""
    return [offer for offer in offers if offer.open_to(customer) and made.get(offer.id, 0) < offer.limit]
