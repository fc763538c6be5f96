"""What the agent knows: its documents, its playbook and what it has learned."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from suasion.dialogue import Record
from suasion.files import parse_yaml, validate
from suasion.knowledge.documents import Entry, Hit
from suasion.knowledge.playbook import Playbook, PlaybookFile, Rule, Strategy, shipped
from suasion.knowledge.topic import alternating
from suasion.lab.arms import learns
from suasion.mind import Concern, Mind
from suasion.server.bodies import Limit, Offset
from suasion.server.service import Served
from suasion.store import insights

router = APIRouter(prefix="/v1/insights", tags=["insights"])
_NamedFact = Annotated[str, Field(pattern="^[^=]+=", max_length=1000)]


class Shelf(BaseModel):
    files: list[str]
    problems: list[str] = Field(description="The files that gave no text, and unusable corrections.")
    waiting: list[str] = Field(
        description="The files still being written or indexed. Any earlier version is served meanwhile."
    )


class Rules(BaseModel):
    own: list[Rule] = Field(description="The campaign's, which come first.")
    shipped: list[Rule]
    strategies: dict[str, Strategy]


class Lesson(Record):
    method: str
    strategy: str
    domain: str
    concern: str
    success: bool
    cases: int


class Learned(BaseModel):
    method: str
    learns: bool = Field(description="Whether this method learns from outcomes at all.")
    frozen: bool
    lessons: list[Lesson]


@router.get("/documents")
async def list_documents(service: Served, campaign: str | None = None) -> Shelf:
    documents = (await service.agent(campaign)).parts.documents
    return Shelf(files=documents.sources, problems=documents.problems, waiting=documents.waiting)


@router.get("/documents/pieces")
async def list_pieces(
    service: Served, file: str, campaign: str | None = None, limit: Limit = 50, offset: Offset = 0
) -> list[Entry]:
    return await (await service.agent(campaign)).parts.documents.entries(file, slice(offset, offset + limit))


@router.get("/documents/search")
async def search_documents(
    service: Served,
    q: Annotated[str, Query(max_length=1000)],
    campaign: str | None = None,
    concern: Concern | None = None,
    earlier: Annotated[
        list[str] | None,
        Query(max_length=50, description="The turns before it, oldest first, the agent's last."),
    ] = None,
    customer: Annotated[
        list[_NamedFact] | None, Query(max_length=50, description="Facts, each as NAME=VALUE.")
    ] = None,
) -> list[Hit]:
    """What the agent would find for this message, if it had inferred this concern."""
    documents = (await service.agent(campaign)).parts.documents
    mind = Mind(concern=concern) if concern else None
    facts = dict(fact.split("=", 1) for fact in customer or [])
    return await documents.search(q, mind=mind, earlier=alternating(earlier or []), customer=facts)


@router.get("/playbook")
async def get_playbook(service: Served, campaign: str | None = None) -> Rules:
    chosen, where = service.campaign(campaign), "playbook.yaml"
    own = validate(PlaybookFile, parse_yaml(chosen.playbook or "", where) or {}, where)
    # An operator who rewords a strategy means it for the shipped rules too.
    shipped_rules = [_reworded(rule, own) for rule in shipped().rules]
    return Rules(own=own.rules, shipped=shipped_rules, strategies=Playbook.of(chosen).strategies)


def _reworded(rule: Rule, own: PlaybookFile) -> Rule:
    steps = [
        step.model_copy(update={"how": None}) if step.strategy in own.strategies else step
        for step in rule.then
    ]
    return rule.model_copy(update={"then": steps})


@router.get("/learned")
async def get_learned(service: Served, campaign: str | None = None, simulated: bool = False) -> Learned:
    """The counts of cases, from real outcomes or from simulated ones. A server's campaigns share them."""
    agent = await service.agent(campaign, simulated=simulated)
    experience, own = agent.parts.experience, agent.method
    methods = await service.store.run(insights.methods_with_cases, simulated) | {own.name}
    lessons = [
        Lesson(method=method, **cell._asdict(), cases=count)
        for method in sorted(methods)
        for cell, count in (await experience.counts(method)).items()
    ]
    return Learned(method=own.name, learns=learns(own), frozen=await experience.is_frozen(), lessons=lessons)
