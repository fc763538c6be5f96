"""Which of the documents' facts the model is given, and which are quoted without it."""

import asyncio

from suasion.dialogue import Source
from suasion.knowledge.search import ANSWERING_LOGIT
from suasion.methods.base import Context
from suasion.methods.onepass.ledger import Heard
from suasion.mind import Mind

_GIVEN = 2
_CONSIDERED = 4


async def is_answered_unasked(context: Context) -> bool:
    """A request, such as "I need an invoice with my VAT number", is a question if the documents answer it."""
    reading = context.reading
    if reading.asks or reading.obstacle or reading.answer or reading.declines or reading.signals:
        return False
    pairs = [(context.message, hit.text) for hit in await context.hits(context.message, None, 1)]
    return bool(pairs) and (await asyncio.to_thread(context.encoders.relevance, pairs))[0] >= ANSWERING_LOGIT


async def find_facts(context: Context, heard: Heard, mind: Mind) -> tuple[list[Source], Source | None]:
    """The facts for the prompt, and a passage not yet used that meets the objection in its own words.

    Those words are true and can be shown at once, where a small model asked to copy them embroiders them.
    """
    answers = await context.facts(mind, limit=_GIVEN) if heard.asks else []
    if not heard.obstacle or heard.obstacle in context.reading.questions:
        return answers, None
    # The name alone would make any passage that repeats it seem to fit.
    name = context.campaign.organisation
    hits = await context.hits(
        heard.obstacle.replace(name, "it") if name else heard.obstacle, mind, _CONSIDERED
    )
    fitting = {
        hit.fact: hit.fact.quotable(context.language, context.campaign.packs) for hit in hits if hit.fits
    }
    fresh = [fact for fact, lines in fitting.items() if not any(line in context.said for line in lines)]
    quoted = next((fact for fact in fresh if fitting[fact]), None)
    return answers if quoted else answers or fresh[:_GIVEN], quoted
