"""Results over time, objections and search. Only the operator can read them."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from functools import cache
from itertools import pairwise
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

import numpy as np
from fastapi import APIRouter, Depends, Query
from pydantic import BaseModel, Field

from suasion.dialogue import Action
from suasion.errors import InputError
from suasion.language.sentences import is_question
from suasion.methods import METHODS
from suasion.server.bodies import Limit
from suasion.server.service import Served
from suasion.store import insights
from suasion.store.insights import Counts, Objection, Question, Queued, Result, Row, Search
from suasion.store.schema import now

router = APIRouter(prefix="/v1/insights", tags=["insights"])

_QUESTIONS = 30
_zones = cache(available_timezones)


async def _midnights(
    days: Annotated[int, Query(ge=1, le=366, description="Today and the days before it.")] = 30,
    zone: Annotated[str, Query(description="Whose days, such as Europe/Paris.")] = "UTC",
) -> list[datetime]:
    """The start of each day, and the end of the last."""
    if zone not in _zones():
        raise InputError("zone: there is no such time zone; write it like Europe/Paris")
    first = now().astimezone(ZoneInfo(zone)).date() - timedelta(days - 1)
    return [datetime.combine(first + timedelta(n), time(), ZoneInfo(zone)) for n in range(days + 1)]


Period = Annotated[list[datetime], Depends(_midnights)]


class Figures(Counts):
    conversion: float | None = Field(description="Won, as a share of all conversations, pending ones too.")
    median_seconds: float | None
    p95_seconds: float | None


class Day(Figures):
    date: date


class Overview(BaseModel):
    total: Figures
    days: list[Day]


class Objections(BaseModel):
    conversations: int = Field(description="How many of the period's latest conversations were read.")
    objections: list[Objection]


class Found(BaseModel):
    conversations: list[Row]
    more: bool


class Setup(BaseModel):
    methods: list[str] = Field(description="Those that ship with the package.")
    allowed_origins: list[str]


def _figures(days: Sequence[tuple[Counts, list[float]]]) -> Figures:
    """A day's timed replies stand for all its conversations, so a busy day weighs more."""
    sums = {name: sum(getattr(day, name) or 0 for day, _ in days) for name in Counts.model_fields}
    priced = any(day.dollars is not None for day, _ in days)
    waits = [wait for _, timed in days for wait in timed]
    weights = [max(1, day.conversations / insights.TIMED_A_DAY) for day, timed in days for _ in timed]
    median, p95 = (
        np.quantile(waits, [0.5, 0.95], weights=weights, method="inverted_cdf") if waits else (None, None)
    )
    return Figures.model_validate(
        sums
        | {
            "dollars": sums["dollars"] if priced else None,
            "conversion": sums["won"] / sums["conversations"] if sums["conversations"] else None,
            "median_seconds": median,
            "p95_seconds": p95,
        }
    )


@router.get("/overview")
async def get_overview(service: Served, period: Period, campaign: str | None = None) -> Overview:
    """Real conversations, by the day that each started. Each day's latest 100 give its reply times."""
    name = service.campaign(campaign).name
    days = {
        start.date(): await service.store.run(insights.day, name, start, end)
        for start, end in pairwise(period)
    }
    return Overview(
        total=_figures(list(days.values())),
        days=[Day(date=when, **dict(_figures([day]))) for when, day in days.items()],
    )


@router.get("/objections")
async def get_objections(service: Served, period: Period, campaign: str | None = None) -> Objections:
    """The concerns that the agent inferred in the period's latest 2,000 real conversations."""
    name = service.campaign(campaign).name
    read, found = await service.store.run(insights.objections, name, period[0], period[-1])
    return Objections(conversations=read, objections=found)


@router.get("/unanswered")
async def list_unanswered(service: Served, period: Period, campaign: str | None = None) -> list[Question]:
    """Questions that were answered with no source, and for which the documents still have none."""
    agent = await service.agent(campaign)
    asked = await service.store.run(
        insights.unsourced_questions, agent.campaign.name, period[0], period[-1], 3 * _QUESTIONS
    )

    async def missing(question: Question, rerank: bool) -> bool:
        hits = await agent.parts.documents.search(question.text, rerank=rerank)
        return not any(hit.relevant for hit in hits)

    # The reranker is slow, so it reads only the questions for which a quick search finds nothing.
    doubtful = [one for one in asked if is_question(one.text) and await missing(one, rerank=False)]
    return [one for one in doubtful[:_QUESTIONS] if await missing(one, rerank=True)]


@router.get("/conversations")
async def search_conversations(
    service: Served,
    campaign: str | None = None,
    q: Annotated[str, Query(max_length=200, description="Words, a customer's id or an id's start.")] = "",
    simulated: bool = False,
    status: Action | None = None,
    result: Result | None = None,
    limit: Limit = 50,
    offset: Annotated[int, Query(ge=0, le=10_000)] = 0,
) -> Found:
    """The conversations that hold every word, the newest first."""
    name = service.campaign(campaign).name
    search = Search(campaign=name, words=q.split(), simulated=simulated, status=status, result=result)
    end = offset + limit
    rows, before = await service.store.run(insights.search_slice, search, None, end + 1)
    while before and len(rows) <= end:
        more, before = await service.store.run(insights.search_slice, search, before, end + 1 - len(rows))
        rows += more
    return Found(conversations=rows[offset:end], more=len(rows) > end)


@router.get("/queue")
async def list_queue(service: Served, limit: Limit = 200) -> list[Queued]:
    """Every campaign's open hand-offs with the customer's last words, the longest wait first."""
    return await service.store.run(insights.waiting, limit)


@router.get("/setup")
async def get_setup(service: Served) -> Setup:
    return Setup(methods=list(METHODS), allowed_origins=service.options.allow_origin)
