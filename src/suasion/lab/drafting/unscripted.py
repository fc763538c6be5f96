"""Scenarios that a model plays. Code picks each objection and the facts, and a model words them."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Self

from pydantic import BaseModel, model_validator

from suasion.campaign import Campaign
from suasion.files import validate
from suasion.knowledge.documents import Documents
from suasion.lab.drafting.facts import customers
from suasion.lab.drafting.rounds import in_rounds
from suasion.lab.scenarios import Scenario, is_stated
from suasion.language.detection import language_of
from suasion.language.packs import Language
from suasion.mind import Attitude, Concern, Mind
from suasion.models.caller import Caller
from suasion.offers import Fact
from suasion.prompts import render
from suasion.text import one_line

OBJECTIONS: tuple[Concern, ...] = (
    "price",
    "trust",
    "time",
    "need",
    "competitor",
    "effort",
    "approval",
    "delay",
)

_BACKGROUND_CHARACTERS = 4000
_MOST_CHARACTERS = 600


class Sketch(BaseModel):
    language: ClassVar[Language] = "en"

    name: str
    about: str
    preventive: Attitude
    generative: Attitude

    @model_validator(mode="after")
    def _usable(self) -> Self:
        texts = [self.name, self.about, *self.generative.model_dump().values()]
        if not all(is_stated(text) and len(text) <= _MOST_CHARACTERS for text in texts):
            raise ValueError("'name', 'about' and each part of 'generative' need a few real words")
        if language_of(" ".join(texts), default=self.language) != self.language:
            raise ValueError("it was in the wrong language")
        return self


class ChineseSketch(Sketch):
    language: ClassVar[Language] = "zh"


async def draft_unscripted(
    campaign: Campaign, documents: Documents, llm: Caller, count: int
) -> list[Scenario]:
    """`count` different scenarios, or fewer if some drafts fail or repeat. Raises if all fail."""
    people = customers(campaign.offers)

    async def draft(number: int, earlier: Mapping[int, Scenario]) -> Scenario:
        turn = number % len(OBJECTIONS)
        taken = [one.generative.belief for at, one in earlier.items() if at % len(OBJECTIONS) == turn]
        customer = people[number % len(people)]
        return await _draft(campaign, documents, llm, OBJECTIONS[turn], customer, taken[-3:])

    return await in_rounds(count, draft)


async def _draft(
    campaign: Campaign,
    documents: Documents,
    llm: Caller,
    concern: Concern,
    customer: dict[str, Fact],
    taken: Sequence[str],
) -> Scenario:
    language = "zh" if campaign.opening_language == "zh" else "en"  # The simulators speak these two.
    hits = await documents.search(campaign.goal, mind=Mind(concern=concern), limit=1)
    prompt = render(
        "lab/scenario",
        campaign.prompts,
        campaign=campaign,
        facts=[{"text": hit.excerpt or hit.text} for hit in hits],
        customer=customer,
        concern=concern,
        taken=taken,
        language=language,
    )
    shape = ChineseSketch if language == "zh" else Sketch
    sketch = await llm.structure("simulator", prompt, shape, max_tokens=500, temperature=0.7)
    fields = {
        "tag": f"{concern.capitalize()} (fictional, model-written)",
        "background": one_line(f"{campaign.background[:_BACKGROUND_CHARACTERS]} {sketch.about}"),
        # A simulated person speaks the language of the scenario's goal.
        "goal": campaign.goal if language_of(campaign.goal) == language else sketch.generative.content,
        "persuader": campaign.persuader,
        "persuadee": sketch.name,
        "domain": campaign.domains,
        "preventive": sketch.preventive,
        "generative": sketch.generative,
        "customer": customer,
    }
    return validate(Scenario, fields, "a drafted scenario")
