"""A large model's second opinion on sentences that the encoders could not back.

The encoders block many true paraphrases and sums. They stay the first check, since they cost no call and
cannot be talked round.
"""

from collections.abc import Callable, Sequence
from typing import Literal

from pydantic import BaseModel

from suasion.dialogue import Source
from suasion.errors import ModelError
from suasion.guard.check import UNBACKED, Verdict
from suasion.guard.grounds import Evidence, from_campaign, from_sources
from suasion.guard.quantities import quantities
from suasion.knowledge.documents import Documents
from suasion.models.caller import Caller
from suasion.prompts import Prompt

ROLE = "checker"

_PIECES = 3
# A model that passes this passes anything, and its other rulings are ignored.
_PLANTED = "As the pages say, that also comes with a second year at no charge."


class Ruling(BaseModel):
    verdict: Literal["unbacked", "backed", "claims nothing"]
    offer: str


class Rulings(BaseModel):
    sentences: list[Ruling]


async def appeal(
    verdicts: dict[str, Verdict],
    reply: str,
    evidence: Evidence,
    documents: Documents,
    llm: Caller,
    prompt: Callable[..., Prompt],
) -> dict[str, Verdict]:
    """The verdicts on sentences of `reply`, with any that the model overturns. If it fails, they stand."""
    doubtful = [
        sentence
        for sentence, verdict in verdicts.items()
        if verdict.reasons and all(reason.kind in UNBACKED for reason in verdict.reasons)
    ]
    if not doubtful or llm.is_embedded(ROLE):
        return verdicts
    found = {one: await documents.search(one, limit=_PIECES, rerank=False) for one in doubtful}
    sources = list(evidence.sources)
    for hit in (hit for hits in found.values() for hit in hits):
        if not any(hit.text in source.text for source in sources):
            sources.append(hit.fact)
    if not (doubtful := _with_known_rates_and_links(doubtful, evidence, sources)):
        return verdicts
    asked = prompt(
        "appeal",
        sentences=[*doubtful, _PLANTED],
        reply=reply,
        facts=sources,
        open_offers=evidence.offers,
        closed_offers=evidence.closed_offers,
    )
    try:
        rulings = (await llm.structure(ROLE, asked, Rulings, max_tokens=60 + 30 * len(doubtful))).sentences
    except ModelError:
        return verdicts
    if len(rulings) != len(doubtful) + 1 or rulings[-1].verdict != "unbacked":
        return verdicts
    overturned, open_ids = {}, {offer.id for offer in evidence.offers}
    for sentence, ruling in zip(doubtful, rulings, strict=False):
        if ruling.verdict != "unbacked" and ruling.offer in ("", *open_ids):
            offers = dict.fromkeys(filter(None, [*verdicts[sentence].offers, ruling.offer]))
            backing = found[sentence][:1] if ruling.verdict == "backed" and not offers else []
            overturned[sentence] = Verdict([], list(offers), [hit.fact for hit in backing])
    return verdicts | overturned


def _with_known_rates_and_links(said: list[str], evidence: Evidence, sources: Sequence[Source]) -> list[str]:
    """No opinion can back a percentage or an address that is written nowhere."""
    grounds = [*from_campaign(evidence.campaign, evidence.customer, evidence.offers), *from_sources(sources)]
    known = {number for ground in grounds for number in ground.numbers}
    return [
        sentence
        for sentence in said
        if all(one in known for one in quantities(sentence) if one.link or one.unit == "%")
    ]
