"""The turn for a small model. Code reads the mind, finds the facts and states the offers for it."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import replace

from suasion.language.sentences import join_sentences
from suasion.methods.base import Context, Draft, recent, reply_tokens, unanswered
from suasion.methods.onepass.choosing import choose, recall
from suasion.methods.onepass.facts import find_facts, is_answered_unasked
from suasion.methods.onepass.fields import Written, finished_reply, streamed_reply
from suasion.methods.onepass.ledger import Entry, Heard, Ledger, mind_of
from suasion.models.base import Request
from suasion.models.caller import schema_of
from suasion.prompts import Prompt

_TEMPERATURE = 0.2


async def draft_lean(context: Context) -> Draft:
    ledger = Ledger(**context.memory)
    heard = Heard.of(context.reading)
    if await is_answered_unasked(context):
        heard = replace(heard, asks=True)
    mind = mind_of(heard, context.reading.answer, context.mind)
    facts, quoted = await find_facts(context, heard, mind)
    if (
        (facts or context.campaign.organisation)
        and heard.obstacle in context.reading.questions
        and not heard.bargains
    ):
        heard = replace(heard, obstacle="")  # A worried question wants its answer, not a strategy.
    entry = await asyncio.to_thread(ledger.raise_concern, heard, context.encoders) if heard.obstacle else None
    sources = list(dict.fromkeys([quoted, *facts])) if quoted else facts
    lead = join_sentences(quoted.quotable(context.language, context.campaign.packs)) if quoted else ""
    move = await choose(context, mind, entry, sources)
    wants_offers = context.reading.bargains or heard.obstacle in context.reading.questions
    values = {
        "opening": False,
        "heard": heard,
        "offers": context.offer_texts if heard.bargains and wants_offers else [],
        "move": move,
        "facts": facts,
        "lead": lead,
        "earlier": [old.said for old in ledger.entries[-3:] if old is not entry],
        "failed": bool(entry and len(entry.attempts) > 1),
        "example": await recall(context, entry, move) if entry else None,
        "dialogue": recent(
            context.messages[-len(unanswered(context.messages)) - 1 :], context.campaign.history_tokens
        ),
    }
    # A fact is tried before a concession. A small model changes an offer's terms, so code states them.
    first = lead and sum(len(one.attempts) for one in ledger.entries) == 1
    concedes = heard.bargains and not (first or values["offers"])
    unmade = [offer.id for offer in context.offers if offer.id not in context.offered]
    stated = [id for id in unmade if concedes and context.campaign.is_worded_in(id, context.language)]
    turn = sum(message.role == "persuadee" for message in context.messages)
    # With two concerns answered, asking for more only invites them.
    closes = context.campaign.next_step and len(ledger.entries) >= 2 and entry and not values["failed"]
    return Draft(
        _write(context, context.prompt("onepass", json=True, **values), ledger, entry),
        mind=mind,
        strategy=[move.strategy],
        sources=sources,
        before=lead,
        after=context.phrase("offer", context.campaign.wording(stated[0], context.language))
        if stated
        else "",
        closing=context.phrase("go_ahead" if closes else f"else_{(turn - 1) % 3}"),
        notes={"probability": entry.attempts[-1].probability} if entry else {},
        rewrite=lambda reasons: context.rewrite(context.prompt("onepass", json=False, **values), reasons),
    )


async def _write(
    context: Context, prompt: Prompt, ledger: Ledger, entry: Entry | None
) -> AsyncGenerator[str]:
    """The call. It yields the reply as it is written, and then stores the ledger."""
    request = Request(prompt, reply_tokens(context.language), _TEMPERATURE, schema=schema_of(Written))
    output: list[str] = []
    async with aclosing(streamed_reply(context.llm, request, output)) as pieces:
        async for piece in pieces:
            yield piece
    ledger.store(context, entry, finished_reply("".join(output)))
