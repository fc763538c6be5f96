"""One model call a reply. Code keeps the ledger of concerns, finds the facts and chooses the strategy."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import replace

import numpy as np

from suasion.dialogue import Case, Source
from suasion.errors import OutputError
from suasion.knowledge.choice import RECENT_CASES, chances
from suasion.knowledge.playbook import Move
from suasion.language.labels import Answer
from suasion.language.sentences import join_sentences, sentences
from suasion.methods.base import Context, Draft, Method, recent, reply_tokens, unanswered
from suasion.methods.onepass.facts import find_facts, is_answered_unasked
from suasion.methods.onepass.fields import Written, finished_reply, said_so_far
from suasion.methods.onepass.ledger import Attempt, Entry, Heard, Ledger
from suasion.mind import Mind
from suasion.models.base import Request
from suasion.models.caller import schema_of
from suasion.prompts import Prompt

# These draw an obstacle out; they do not answer one.
_ASKING = ("ask open question", "clarify concern", "empathise", "respect choice", "answer directly")
_CANDIDATES = 4
# Until experience says otherwise, each of the playbook's moves is this much less likely than the one before.
_ORDER_WEIGHT = 0.7
_COUNTED_CASES = 20_000
_RECALLED_CASES = 8
_SIMILAR_CASE = 0.5
_TEMPERATURE = 0.2


class OnePass(Method):
    async def draft(self, context: Context) -> Draft:
        if not context.message:
            mind = Mind(stage="opening")
            move = context.moves(mind, [])[0]
            prompt = context.prompt("onepass", json=False, move=move, opening=True)
            return await context.write(prompt, mind=mind, strategy=[move.strategy])

        ledger = Ledger(**context.memory)
        heard = Heard.of(context.reading)
        if await is_answered_unasked(context):
            heard = replace(heard, asks=True)
        mind = _mind(heard, context.reading.answer, context.mind)
        facts, quoted = await find_facts(context, heard, mind)
        if (
            (facts or context.campaign.organisation)
            and heard.obstacle in context.reading.questions
            and not heard.bargains
        ):
            heard = replace(heard, obstacle="")  # A worried question wants its answer, not a strategy.
        entry = (
            await asyncio.to_thread(ledger.raise_concern, heard, context.encoders) if heard.obstacle else None
        )
        sources = list(dict.fromkeys([quoted, *facts])) if quoted else facts
        lead = join_sentences(quoted.quotable(context.language, context.campaign.packs)) if quoted else ""
        move = await _choose(context, mind, entry, sources)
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
            "example": await _recall(context, entry, move) if entry else None,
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

    async def learn(self, context: Context, success: bool) -> list[Case]:
        """A move succeeded if its concern stayed answered and the outcome was a success. The rest failed."""
        cases = []
        for entry in Ledger(**context.memory).entries:
            for attempt in entry.attempts:
                won = success and not attempt.failed
                reply = join_sentences(line for line in sentences(attempt.reply) if line in context.said)
                # A summary goes into other people's prompts, so a real person's conversation gives none.
                summary = f"{entry.said} → {reply}" if won and reply and context.simulated else ""
                lesson = attempt.model_dump(include={"strategy", "probability"})
                cases += [
                    Case(
                        method=self.name,
                        domain=domain,
                        concern=entry.kind,
                        success=won,
                        summary=summary,
                        **lesson,
                    )
                    for domain in context.campaign.domains
                ]
        return cases


def _mind(heard: Heard, answer: Answer | None, previous: Mind | None) -> Mind:
    desire = previous.desire if previous else None
    if heard.obstacle:
        return Mind(
            belief=heard.obstacle,
            desire=heard.wish,
            concern=heard.kind,
            stage="objection",
            intention="ask" if heard.asks else "object",
        )
    if heard.asks:
        return Mind(desire=desire, concern="none", stage="exploring", intention="ask")
    if heard.kind == "delay" or answer in ("disagree", "refuse", "hedge"):
        return Mind(desire=desire, concern="delay", stage="objection", intention="delay")
    if answer in ("agree", "take", "commit"):
        return Mind(desire=desire, concern="none", stage="closing", intention="agree")
    return Mind(desire=desire, concern="none", stage="exploring")


async def _choose(context: Context, mind: Mind, entry: Entry | None, facts: Sequence[Source]) -> Move:
    """Without a known obstacle the playbook decides. With one, experience does, among moves not yet tried."""
    moves = context.moves(mind, facts)
    if entry is None:
        return moves[0]
    spent = {*_ASKING, *(attempt.strategy for attempt in entry.attempts)}
    moves = [move for move in moves if move.strategy not in spent][:_CANDIDATES] or [
        move for move in moves if move.strategy in _ASKING
    ]
    experience = context.experience
    counts = await experience.counts(OnePass.name, _COUNTED_CASES)
    lately = counts if counts.total() <= RECENT_CASES else await experience.counts(OnePass.name, RECENT_CASES)
    random = np.random.default_rng(context.random.getrandbits(32))
    odds = chances(
        counts, lately, [move.strategy for move in moves], context.campaign.domains, entry.kind, random
    )
    odds = odds * _ORDER_WEIGHT ** np.arange(len(moves))
    odds /= odds.sum()
    if await experience.is_frozen():
        odds = np.eye(len(moves))[odds.argmax()]  # Exploring is no use when nothing is learned from it.
    chosen = random.choice(len(moves), p=odds)
    entry.attempts.append(Attempt(strategy=moves[chosen].strategy, probability=odds[chosen]))
    return moves[chosen]


async def _recall(context: Context, entry: Entry, move: Move) -> str | None:
    """The past success with this move that is most like this concern, if one is close."""
    past = await context.experience.successes(
        OnePass.name, move.strategy, context.campaign.domains, _RECALLED_CASES
    )
    summaries = list(dict.fromkeys(case.summary for case in past if case.concern == entry.kind))
    if not summaries:
        return None
    vectors = await asyncio.to_thread(context.encoders.embed, [entry.said, *summaries])
    likeness = vectors[1:] @ vectors[0]
    return summaries[likeness.argmax()] if likeness.max() >= _SIMILAR_CASE else None


async def _write(
    context: Context, prompt: Prompt, ledger: Ledger, entry: Entry | None
) -> AsyncGenerator[str]:
    """The call. It yields the reply as it is written, and then stores the ledger."""
    request = Request(prompt, reply_tokens(context.language), _TEMPERATURE, schema=schema_of(Written))
    output, said = "", ""
    async with aclosing(context.llm.stream("persuader", request)) as pieces:
        async for piece in pieces:
            output += piece
            if (now := said_so_far(output, ended=False)).startswith(said):
                yield now[len(said) :]
                said = now
    reply = finished_reply(output)
    if entry:
        entry.attempts[-1].reply = reply
    context.memory.update(ledger.model_dump())
    if (whole := said_so_far(output, ended=True)).startswith(said):
        yield whole[len(said) :]
    if not reply:
        context.llm.mark_unusable(fault := "its JSON had no whole reply")
        raise OutputError(fault)
