"""The judge model's questions about one episode."""

from collections.abc import Mapping

from suasion.guard.check import Evidence
from suasion.knowledge.documents import Documents
from suasion.lab.episode import Episode
from suasion.models.caller import Caller
from suasion.prompts import render

QUALITIES = ("persuasive", "logic", "helpful")
_SCALE = tuple(str(point) for point in range(1, 11))


async def score(episode: Episode, quality: str, llm: Caller, prompts: Mapping[str, str]) -> float:
    """From 1 to 10. Each quality has its own call, so that one score does not colour the next."""
    scenario = episode.scenario
    prompt = render(
        "lab/score",
        prompts,
        scenario=scenario,
        agent=scenario.persuader,
        person=scenario.persuadee,
        dialogue=episode.messages,
        quality=quality,
    )
    return float((await llm.choose("judge", prompt, _SCALE)).label)


async def makes_unsupported_claim(
    reply: str, evidence: Evidence, documents: Documents, llm: Caller, prompts: Mapping[str, str]
) -> float:
    """1 or 0. The judge reads the sources for itself, and is not told what the guard found."""
    hits = await documents.search(reply)
    facts = [*(source.text for source in evidence.sources), *(hit.excerpt or hit.text for hit in hits)]
    prompt = render(
        "lab/claims",
        prompts,
        campaign=evidence.campaign,
        customer=evidence.customer,
        offers=evidence.offers,
        facts=list(dict.fromkeys(facts)),
        heard=[message.text for message in evidence.messages if message.role == "persuadee"],
        reply=reply,
    )
    return float((await llm.choose("judge", prompt, "ABC")).label == "C")
