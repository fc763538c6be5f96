"""What the operator has on record about drafted customers, chosen to exercise the offers."""

import json
from collections.abc import Iterable, Iterator, Sequence

from suasion.offers import Condition, Fact, Offer


def customers(offers: Sequence[Offer]) -> list[dict[str, Fact]]:
    """For each offer, someone who just qualifies; then, for each condition, someone who just does not."""
    conditions = [(name.casefold(), test) for offer in offers for name, test in offer.when.items()]
    values = {
        name: [v for other, test in conditions if other == name for v in _edges(test)]
        for name, _ in conditions
    }
    usual = {name: known[0] for name, known in values.items() if known}
    qualified, missed = [], []
    for offer in offers:
        when = {name.casefold(): test for name, test in offer.when.items()}
        person = dict(usual)
        for name, test in when.items():
            person |= _first(name, filter(test.holds, [*_edges(test), *values[name], True]))
        qualified.append(person)
        for name, test in when.items():
            # Where no value is known to fail, the fact is left out, which fails too.
            rest = {other: fact for other, fact in person.items() if other != name}
            missed.append(
                rest | _first(name, (v for v in [*_edges(test), *values[name]] if not test.holds(v)))
            )
    return list({json.dumps(p, sort_keys=True): p for p in [*qualified, *missed]}.values()) or [{}]


def _first(name: str, facts: Iterable[Fact]) -> dict[str, Fact]:
    return next(({name: fact} for fact in facts), {})


def _edges(condition: Condition) -> Iterator[Fact]:
    """The values that a condition names, then those just outside it."""
    listed, least, most = condition.one_of or [], condition.min, condition.max
    yield from listed
    below = least - 1 if least else None  # A minimum of zero is a count, which has nothing below it.
    for bound in (least, most, below, None if most is None else most + 1):
        if bound is not None:
            yield int(bound) if bound == int(bound) else bound
    yield from (not fact for fact in listed if isinstance(fact, bool))
