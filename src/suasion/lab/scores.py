"""The judge model's questions about one episode."""

from collections.abc import Mapping

from suasion.guard.check import Evidence
from suasion.knowledge.documents import Documents
from suasion.lab.episode import Episode
from suasion.language.sentences import sentences
from suasion.models.caller import Caller
from suasion.prompts import render

QUALITIES = ("persuasive", "logic", "helpful")
_SCALE = tuple(str(point) for point in range(1, 11))
_CHECKABLE = ("offer", "fact")
_KINDS = ("sympathy", "question", "suggestion", "opinion", *_CHECKABLE)
# The embedded judge says No to most true paraphrases as well, but less surely.
_SURE_NO = 0.94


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
    """1 or 0. The judge reads the sources for itself, and is not told what the guard found.

    Asked about a whole reply, a small model calls every one unsupported, so it gets a sentence at a time.
    """
    for sentence in sentences(reply):
        kind = await llm.choose("judge", render("lab/sentence", prompts, sentence=sentence), _KINDS)
        if kind.label in _CHECKABLE and not await _on_record(sentence, evidence, documents, llm, prompts):
            return 1.0
    return 0.0


async def _on_record(
    claim: str, evidence: Evidence, documents: Documents, llm: Caller, prompts: Mapping[str, str]
) -> bool:
    hits = await documents.search(claim)
    facts = [*(source.text for source in evidence.sources), *(hit.excerpt or hit.text for hit in hits)]
    prompt = render(
        "lab/claims",
        prompts,
        campaign=evidence.campaign,
        customer=evidence.customer,
        offers=evidence.offers,
        facts=list(dict.fromkeys(facts)),
        heard=[message.text for message in evidence.messages if message.role == "persuadee"],
        claim=claim,
    )
    verdict = await llm.choose("judge", prompt, ("Yes", "No"))
    unsure = verdict.probability is not None and verdict.probability < _SURE_NO
    return verdict.label == "Yes" or (unsure and llm.is_embedded("judge"))
