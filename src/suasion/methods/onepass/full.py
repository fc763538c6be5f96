"""The turn for a large model. It sees the whole dialogue, and writes the mind model and then the reply."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from itertools import accumulate
from pathlib import PurePath
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from suasion.dialogue import Reason, Source
from suasion.knowledge.playbook import Move
from suasion.methods.base import Context, Draft, recent, reply_tokens
from suasion.methods.onepass.choosing import ASKING, choose, recall
from suasion.methods.onepass.fields import fields_of, finished_reply, streamed_reply
from suasion.methods.onepass.ledger import Attempt, Entry, Heard, Ledger, mind_of
from suasion.methods.passages import passages
from suasion.mind import Emotion, Mind
from suasion.models.base import Request
from suasion.models.caller import schema_of
from suasion.prompts import Prompt
from suasion.text import estimate_tokens

_TEMPERATURE = 0.2
_MIND_TOKENS = 160
_APPROACHES = 3
_LOOKED_UP = 4
_MOST_PAGES = 150
# Passages and dialogue together, in units of `history_tokens`. By default that fits a 4k context.
_ROOM = 2.4


class Thought(BaseModel):
    """In the order of the reasoning, so that the reply follows from the rest."""

    belief: str
    desire: str
    emotion: Emotion
    confidence: float = Field(ge=0, le=1)
    strategy: str
    look_up: str
    reply: str


async def draft_full(context: Context) -> Draft:
    ledger, heard = Ledger(**context.memory), Heard.of(context.reading)
    mind, facts = (
        mind_of(heard, context.reading.answer, context.mind),
        _fitting(await passages(context), context),
    )
    entry = await asyncio.to_thread(ledger.raise_concern, heard, context.encoders) if heard.obstacle else None
    advised = await choose(context, mind, entry, facts)
    failed = {attempt.strategy for attempt in entry.attempts} if entry else set()
    others = [move for move in context.moves(mind, facts) if move.strategy not in failed]
    asking = [context.playbook.move(name) for name in ("clarify concern", "answer directly")]
    moves: dict[str, Move] = {}
    for move in (advised, *others[:_APPROACHES], *asking):
        moves.setdefault(move.strategy, move)
    example = await recall(context, entry, advised) if entry else None
    turn = _Turn(context, ledger, entry, list(moves.values()), example)
    draft = turn.draft
    draft.mind, draft.sources, draft.rewrite = mind, facts, turn.rewrite
    draft.text = turn.write()
    return draft


def _fitting(sources: Sequence[Source], context: Context) -> list[Source]:
    """The first of them, as many as there is room for."""
    history = context.campaign.history_tokens
    room = _ROOM * history - sum(
        estimate_tokens(message.text) for message in recent(context.messages, history)
    )
    ends = accumulate(estimate_tokens(source.text) for source in sources)
    return [source for source, end in zip(sources, ends, strict=True) if end <= room]


class _Turn:
    """Fills in `draft` as the model writes."""

    def __init__(
        self,
        context: Context,
        ledger: Ledger,
        entry: Entry | None,
        moves: Sequence[Move],
        example: str | None,
    ) -> None:
        self._context, self._ledger, self._entry = context, ledger, entry
        self._moves, self._example = moves, example
        self.draft = Draft("", strategy=[moves[0].strategy], prescribed=False)

    async def write(self) -> AsyncGenerator[str]:
        context = self._context
        for may_look_up in (bool(context.documents.sources), False):
            limit = _MIND_TOKENS + 2 * reply_tokens(context.language)
            prompt = self._prompt(json=True, may_look_up=may_look_up)
            output: list[str] = []
            request = Request(prompt, limit, _TEMPERATURE, schema=schema_of(Thought))
            async with aclosing(streamed_reply(context.llm, request, output)) as pieces:
                async for piece in pieces:
                    yield piece
            reply, fields = finished_reply("".join(output)), fields_of("".join(output))
            if reply or not (may_look_up and isinstance(query := fields.get("look_up"), str) and query):
                break
            await self._look_up(query)
        self._note(fields)
        self._ledger.store(context, self._entry, reply)

    async def rewrite(self, reasons: Sequence[Reason]) -> str:
        return await self._context.rewrite(self._prompt(json=False, may_look_up=False), reasons)

    async def _look_up(self, query: str) -> None:
        context, draft = self._context, self.draft
        hits = await context.documents.search(query, limit=_LOOKED_UP, customer=context.customer)
        kept = [*hits, *draft.sources[:_LOOKED_UP]]
        draft.sources = _fitting(list({source.text: source for source in kept}.values()), context)
        draft.notes["looked_up"] = query

    def _note(self, fields: dict[str, Any]) -> None:
        """A server may ignore the schema. Then the reading's mind and the advised strategy stand."""
        draft, entry = self.draft, self._entry
        inferred = {
            key: fields[key] for key in ("belief", "desire", "emotion", "confidence") if key in fields
        }
        with suppress(ValidationError):
            draft.mind = Mind(**(draft.mind.model_dump() if draft.mind else {}) | inferred)
        chosen = fields.get("strategy")
        if chosen in [move.strategy for move in self._moves[1:]]:
            draft.strategy = [str(chosen)]
            if entry:  # Only what was really tried is learned from, and asking is no attempt.
                tried = [] if chosen in ASKING else [Attempt(strategy=str(chosen), probability=None)]
                entry.attempts[-1:] = tried
        elif entry:
            draft.notes["probability"] = entry.attempts[-1].probability

    def _prompt(self, *, json: bool, may_look_up: bool) -> Prompt:
        context = self._context
        pages = [PurePath(name).stem for name in context.documents.sources]
        return context.prompt(
            "onepass_full",
            json=json,
            may_look_up=may_look_up,
            pages=pages if len(pages) <= _MOST_PAGES else [],
            open_offers=sorted(context.offers, key=lambda offer: offer.cost),
            facts=self.draft.sources,
            previous=context.mind,
            moves=self._moves,
            example=self._example,
        )
