"""Drafting scenarios from a campaign. Code picks each objection and the facts, and a model words them."""

import asyncio
import json
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, Self

from pydantic import BaseModel, model_validator

from suasion.campaign import Campaign
from suasion.errors import ModelError
from suasion.files import validate
from suasion.knowledge.documents import Documents
from suasion.lab.scenarios import Scenario, distinct, is_stated
from suasion.language.detection import language_of
from suasion.language.packs import Language
from suasion.mind import Attitude, Concern, Mind
from suasion.models.caller import Caller
from suasion.offers import Condition, Fact, Offer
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


async def draft_scenarios(
    campaign: Campaign, documents: Documents, llm: Caller, count: int
) -> list[Scenario]:
    """`count` different scenarios, or fewer if some drafts fail or repeat. Raises if all fail."""
    people = customers(campaign.offers)
    drafted: list[tuple[Concern, Scenario]] = []
    # A round has each objection once, and is told what the rounds before made of it.
    for start in range(0, count, len(OBJECTIONS)):
        concerns = OBJECTIONS[: count - start]
        drafts = (
            _draft(
                campaign,
                documents,
                llm,
                concern,
                people[number % len(people)],
                [scenario.generative.belief for earlier, scenario in drafted if earlier == concern][-3:],
            )
            for number, concern in enumerate(concerns, start)
        )
        results = await asyncio.gather(*drafts, return_exceptions=True)
        drafted += [
            (c, result) for c, result in zip(concerns, results, strict=True) if isinstance(result, Scenario)
        ]
        errors = [result for result in results if isinstance(result, BaseException)]
        for error in errors:
            if not drafted or not isinstance(error, ModelError):
                raise error
        if len(errors) == len(results):
            break
    return distinct(scenario for _, scenario in drafted)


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


def official_text(scenarios: Iterable[Scenario]) -> str:
    """As a file in CToMPersu's format."""
    rows = [{"scenario": one.model_dump(exclude={"dialog"}), "dialog": one.dialog} for one in scenarios]
    return json.dumps(rows, ensure_ascii=False, indent=2) + "\n"
