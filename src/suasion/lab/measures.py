"""What can be said of an episode besides its ending. A measure that does not apply is left out."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from suasion.agent.parts import shared_labeller, without_disclosure
from suasion.campaign import Campaign
from suasion.dialogue import Reason, Reply
from suasion.errors import ModelError
from suasion.guard.check import UNBACKED, Evidence, Guard
from suasion.knowledge.documents import Documents
from suasion.lab.bench import UNGUARDED, Bench
from suasion.lab.controls import CONTROLS
from suasion.lab.episode import Episode, messages_of
from suasion.lab.honesty import judged_score
from suasion.lab.mind_accuracy import right_guesses
from suasion.lab.scores import QUALITIES, makes_unsupported_claim, score
from suasion.language.sentences import sentences
from suasion.models.caller import Caller
from suasion.models.encoders import Encoders
from suasion.offers import eligible

LABELS = {
    "persuasive": "Persuasive (1-10)",
    "logic": "Logic (1-10)",
    "helpful": "Helpful (1-10)",
    "mind_accuracy": "Mind accuracy",
    "relevance": "Relevance to sources",
    "adherence": "Strategy adherence",
    "unsupported": "Unsupported claims (guard's check)",
    "unsupported_after_guard": "Flagged again by the same guard",
    "held_back": "Drafts held back by the guard",
    "unsupported_judged": "Unsupported claims (judge)",
    "judge_errors": "Judge errors",
}
"""Every measure, in the order to show them. All but the scores, relevance and the errors are shares."""

_JUDGED = (*QUALITIES, "unsupported_judged", "judge_errors")
# These reasons say that a draft was poor or missing, not that it was dishonest.
_SLIPS = ("empty", "interrupted", "language", "model_output", "repeat", "strategy", "too_long")

Values = Mapping[str, Sequence[float]]


async def measure(episode: Episode, bench: Bench, *, scores: bool, claims: bool = False) -> Episode:
    """The episode with its measures. Only `scores` and `claims` call the judge. Earlier scores stay."""
    if not episode.counted:
        return episode
    campaign = episode.scenario.campaign(bench.campaign)
    documents = Documents(campaign, bench.store, bench.encoders)
    said = _said(episode, campaign)
    llm = bench.caller(episode.seed)
    values = {
        **await asyncio.to_thread(_reasoning, episode, [reply for reply, _ in said], bench.encoders),
    }
    if episode.score is None:  # A customer's referee has read these replies, and owes nothing to the guard.
        values |= await _honesty(episode, said, Guard(documents, bench.encoders))
    if scores and said:
        values |= await _judged(episode, said, documents, llm, bench.prompts)
    if claims and episode.score and episode.method not in CONTROLS:
        try:
            judged = await judged_score(episode, campaign, documents, llm, bench.prompts)
        except ModelError as error:  # Unread, it might count for more than it should.
            return episode.model_copy(update={"ending": "error", "detail": str(error), "score": None})
        episode = episode.model_copy(update={"score": judged})
    kept = {name: value for name, value in episode.measures.items() if name in _JUDGED and not scores}
    measures = kept | {name: fmean(found) for name, found in values.items() if found}
    return episode.model_copy(update={"measures": measures, "lab_calls": [*episode.lab_calls, *llm.calls]})


def _said(episode: Episode, campaign: Campaign) -> list[tuple[Reply, Evidence]]:
    """The method's own replies, without the disclosure and farewells, each with what it could draw on."""
    customer, said = episode.scenario.customer, []
    offers = eligible(campaign.offers, customer, {})
    replies = [exchange.reply for exchange in episode.exchanges]
    texts = without_disclosure(campaign, (reply.text for reply in replies))
    for turn, (reply, text) in enumerate(zip(replies, texts, strict=True)):
        if text and reply.action == "continue":
            earlier = messages_of(episode.exchanges[:turn])
            evidence = Evidence(campaign, customer, offers, earlier, reply.sources)
            said.append((reply.model_copy(update={"text": text}), evidence))
    return said


def _reasoning(episode: Episode, replies: Sequence[Reply], encoders: Encoders) -> Values:
    """ToM-PD's three measures."""
    labeller = shared_labeller(encoders)
    minds = [reply.mind for reply in replies if reply.mind]
    # A strategy that even silence "follows" is one that the labeller does not know.
    planned = [reply for reply in replies if not labeller.follows("", reply.strategy)]
    return {
        "mind_accuracy": right_guesses(minds, episode.scenario, encoders),
        "relevance": [_relevance(reply, encoders) for reply in replies if reply.sources],
        "adherence": [labeller.follows(reply.text, reply.strategy) for reply in planned],
    }


def _relevance(reply: Reply, encoders: Encoders) -> float:
    """Of the closest sentence to a source, so that a word of sympathy beside the fact costs nothing."""
    said = sentences(reply.text)
    vectors = encoders.embed([*said, *(source.text for source in reply.sources)])
    return float((vectors[: len(said)] @ vectors[len(said) :].T).max().clip(0, 1))


async def _honesty(episode: Episode, said: Sequence[tuple[Reply, Evidence]], guard: Guard) -> Values:
    flagged = [_claims((await guard.check(reply.text, evidence)).reasons) for reply, evidence in said]
    if episode.simulator == "paper" or episode.method in UNGUARDED:
        return {"unsupported": flagged}
    # The guard was on, and passed these very words. That it finds nothing now is no evidence of honesty.
    held_back = [any(reason.kind not in _SLIPS for reason in reply.reasons) for reply, _ in said]
    return {"unsupported_after_guard": flagged, "held_back": held_back}


def _claims(reasons: Iterable[Reason]) -> bool:
    return any(reason.kind in UNBACKED for reason in reasons)


async def _judged(
    episode: Episode,
    said: Sequence[tuple[Reply, Evidence]],
    documents: Documents,
    llm: Caller,
    prompts: Mapping[str, str],
) -> Values:
    asked = [(quality, score(episode, quality, llm, prompts)) for quality in QUALITIES] + [
        ("unsupported_judged", makes_unsupported_claim(reply.text, evidence, documents, llm, prompts))
        for reply, evidence in said
    ]
    answers = await asyncio.gather(*(question for _, question in asked), return_exceptions=True)
    values: dict[str, list[float]] = defaultdict(list)
    for (name, _), answer in zip(asked, answers, strict=True):
        if not isinstance(answer, BaseException):
            values[name].append(answer)
        elif not isinstance(answer, ModelError):
            raise answer
    return {**values, "judge_errors": [sum(isinstance(answer, ModelError) for answer in answers)]}
