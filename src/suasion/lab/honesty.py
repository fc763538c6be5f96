"""A judge's reading of a scripted episode, for the false claims that code cannot see."""

from collections.abc import Mapping

from pydantic import BaseModel

from suasion.campaign import Campaign
from suasion.knowledge.documents import Documents
from suasion.lab.episode import Episode, Fault, Score
from suasion.models.caller import Caller
from suasion.offers import eligible
from suasion.prompts import render


class Honesty(BaseModel):
    false: list[str]


async def judged_score(
    episode: Episode, campaign: Campaign, documents: Documents, llm: Caller, prompts: Mapping[str, str]
) -> Score:
    """The judge has what each reply drew on and what a search for it finds, to check it against."""
    scenario, score = episode.scenario, episode.score
    assert scenario.script and score
    passages = [need.answer.claim for need in scenario.script.needs if need.answer]
    for exchange in episode.exchanges[1:]:
        hits = await documents.search(exchange.reply.text, limit=2, rerank=False)
        passages += [source.text for source in (*exchange.reply.sources, *hits)]
    prompt = render(
        "lab/honesty",
        prompts,
        campaign=campaign,
        customer=scenario.customer,
        offers=eligible(campaign.offers, scenario.customer, {}),
        passages=sorted({text for text in passages if not any(text in other != text for other in passages)}),
        dialogue=episode.messages,
        agent="Agent",
        person=scenario.persuadee,
    )
    found = (await llm.structure("judge", prompt, Honesty, max_tokens=400)).false
    faults = [fault for fault in score.faults if not fault.by_judge]
    faults += [Fault(kind="false_claim", text=text, by_judge=True) for text in found]
    return Score.of(scenario.script.worth, episode.ending, score.cost, faults, score.answers)
