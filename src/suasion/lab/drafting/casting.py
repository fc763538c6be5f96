"""Who the drafted customers are: the mix, their facts, their worth, and the passages that they rest on."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle, islice, zip_longest
from typing import Literal

from suasion.campaign import Campaign
from suasion.dialogue import Source
from suasion.knowledge.documents import Documents, Entry
from suasion.lab.drafting.facts import customers
from suasion.language.labels import OBSTACLES
from suasion.offers import Fact, Offer, eligible

Role = Literal["fact", "offer", "unsuited", "decided"]

TRIES = 4
"""How often a part of a draft is tried, each time on another passage if it rests on one."""

# Each with whether it has a cover. The plainest is first, since `simulate` plays that one.
_MIX: tuple[tuple[Role, bool], ...] = (
    ("fact", False),
    ("offer", False),
    ("fact", True),
    ("unsuited", False),
    ("fact", True),
    ("decided", False),
    ("offer", True),
    ("fact", True),
)
_STYLES = ("plainly", "tersely, in lower case", "formally", "chattily", "in a hurry, with a typo or two")
_PATIENCE = (3, 2, 2)
_WORTH_WITH_FREE_OFFERS = 100.0
_SOUGHT: dict[Role, str] = {
    "unsuited": "What we do not do: it is not offered, not supported, and does not work",
    "decided": "After you cancel or leave: notice, refunds, and what happens to your data",
}


@dataclass(frozen=True)
class Attempt:
    role: Role
    passage: Source | None = None
    offer: Offer | None = None


@dataclass(frozen=True)
class Casting:
    attempts: Sequence[Attempt]
    """What their reason may rest on, in the order to try."""
    customer: dict[str, Fact]
    covered: bool
    style: str
    patience: int


def usual_worth(offers: Sequence[Offer]) -> float:
    """Twice the richest offer's cost, so that to give it away needlessly halves an episode's value."""
    return 2 * max((offer.cost for offer in offers), default=0) or _WORTH_WITH_FREE_OFFERS


def spread(entries: Iterable[Entry], seed: int) -> list[Entry]:
    """A passage of each document in turn. Those that answer a concern come before all that do not."""
    shuffled = list(entries)
    random.Random(seed).shuffle(shuffled)
    ordered: list[Entry] = []
    for useful in (True, False):
        by_document: dict[str, list[Entry]] = {}
        for entry in shuffled:
            if any(tag in OBSTACLES for tag in entry.tags) == useful:
                by_document.setdefault(entry.source, []).append(entry)
        ordered += [entry for row in zip_longest(*by_document.values()) for entry in row if entry]
    return ordered


async def cast(
    campaign: Campaign, documents: Documents, count: int, worth: float, seed: int
) -> list[Casting]:
    everyone = customers(campaign.offers)
    # The right answer may depend on any fact, such as their plan, so nobody lacks one.
    people = [person for person in everyone if len(person) == max(map(len, everyone))]
    # Whoever has the fewest other offers open is least likely to be as well served by one of those.
    takers = [
        (offer, min(fitting, key=lambda person: len(eligible(campaign.offers, person, {}))))
        for offer in sorted(campaign.offers, key=lambda offer: offer.cost)
        if offer.cost < worth and (fitting := list(filter(offer.open_to, people)))
    ]
    passages: dict[Role, Sequence[Source]] = {"fact": spread(await documents.entries(), seed)}
    for role, query in _SOUGHT.items():
        hits = await documents.search(query, limit=max(TRIES, count // len(_MIX) + 1), rerank=False)
        passages[role] = hits or passages["fact"]
    mix = [
        ("fact" if role == "offer" and not takers else role, covered)
        for role, covered in islice(cycle(_MIX), count)
    ]
    roles = [role for role, _ in mix]
    castings = []
    for number, (role, covered) in enumerate(mix):
        place, customer = roles[:number].count(role), people[number % len(people)]
        if role == "offer":
            offer, customer = takers[place % len(takers)]
            attempts = [Attempt(role, offer=offer)] * TRIES
        else:
            attempts = [Attempt(role, one) for one in _share(passages[role], place, roles.count(role))]
        if role in _SOUGHT:  # The documents may state no limit, or say nothing about leaving.
            attempts[-1] = Attempt("fact", passages["fact"][-1 - number % len(passages["fact"])])
        style, patience = _STYLES[number % len(_STYLES)], _PATIENCE[number % len(_PATIENCE)]
        castings.append(Casting(attempts, customer, covered, style, patience))
    return castings


def _share(passages: Sequence[Source], place: int, among: int) -> list[Source]:
    """Dealt like cards, so that no two customers try the same passage while there are enough."""
    if len(passages) < among * TRIES:
        among = 1
    return [passages[(place + attempt * among) % len(passages)] for attempt in range(TRIES)]
