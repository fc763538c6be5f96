"""Which strategy to try, by the playbook and by experience."""

import asyncio
from collections.abc import Sequence

import numpy as np

from suasion.dialogue import Source
from suasion.knowledge.choice import RECENT_CASES, chances
from suasion.knowledge.playbook import Move
from suasion.methods.base import Context
from suasion.methods.onepass.ledger import Attempt, Entry
from suasion.mind import Mind

NAME = "onepass"
# These draw an obstacle out; they do not answer one.
ASKING = ("ask open question", "clarify concern", "empathise", "respect choice", "answer directly")
_CANDIDATES = 4
# Until experience says otherwise, each of the playbook's moves is this much less likely than the one before.
_ORDER_WEIGHT = 0.7
_COUNTED_CASES = 20_000
_RECALLED_CASES = 8
_SIMILAR_CASE = 0.5


async def choose(context: Context, mind: Mind, entry: Entry | None, facts: Sequence[Source]) -> Move:
    """Without a known obstacle the playbook decides. With one, experience does, among moves not yet tried."""
    moves = context.moves(mind, facts)
    if entry is None:
        return moves[0]
    spent = {*ASKING, *(attempt.strategy for attempt in entry.attempts)}
    moves = [move for move in moves if move.strategy not in spent][:_CANDIDATES] or [
        move for move in moves if move.strategy in ASKING
    ]
    experience = context.experience
    counts = await experience.counts(NAME, _COUNTED_CASES)
    lately = counts if counts.total() <= RECENT_CASES else await experience.counts(NAME, RECENT_CASES)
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


async def recall(context: Context, entry: Entry, move: Move) -> str | None:
    """The past success with this move that is most like this concern, if one is close."""
    past = await context.experience.successes(NAME, move.strategy, context.campaign.domains, _RECALLED_CASES)
    summaries = list(dict.fromkeys(case.summary for case in past if case.concern == entry.kind))
    if not summaries:
        return None
    vectors = await asyncio.to_thread(context.encoders.embed, [entry.said, *summaries])
    likeness = vectors[1:] @ vectors[0]
    return summaries[likeness.argmax()] if likeness.max() >= _SIMILAR_CASE else None
