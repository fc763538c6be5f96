"""From a draft to the words that may be shown: clean, check, mend, and write again once."""

import asyncio
import re
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from itertools import takewhile

from suasion.dialogue import Reason, Source
from suasion.errors import OutputError
from suasion.guard.appeal import appeal
from suasion.guard.check import Evidence, Guard, Verdict
from suasion.guard.cleanup import quoted_names, spoken
from suasion.guard.gate import Gate
from suasion.knowledge.search import ANSWERING_LOGIT
from suasion.language.detection import language_of
from suasion.language.sentences import finished_sentences, is_question, join_sentences, sentences
from suasion.methods import Context, Draft
from suasion.text import estimate_tokens

# What is left of a mended draft must say more than "I understand your concern."
_ENOUGH_TOKENS = 18
_SAME_SUBJECT = 0.35
# A sentence this like one that was already shown says it again.
_SAID_AGAIN = 0.85
_LEAVES_IT_WHOLE = ("repeat", "strategy")


def _gist(text: str) -> str:
    return re.sub(r"\W+", "", text).casefold()


def _heading(source: Source) -> tuple[str, str]:
    return source.source, source.text.partition("\n")[0]


@dataclass
class Release:
    """Collects one reply. With no guard, the text is only cleaned."""

    context: Context
    guard: Guard | None
    gate: Gate
    on_sentence: Callable[[], Awaitable[None]] | None
    """Called each time a checked sentence of a streamed draft is kept."""
    persuades: bool
    """If not, a sentence that urges them on is held back."""
    kept: list[str] = field(default_factory=list)
    reasons: list[Reason] = field(default_factory=list)
    offers: list[str] = field(default_factory=list)
    sources: list[Source] = field(default_factory=list)
    backed: int = 0
    """How many of the kept sentences state something from the documents."""
    streamed: bool = False
    """Whether any were released as they were written, so that nothing can go before them."""
    _last_held: bool = False
    _verdicts: dict[str, Verdict] = field(default_factory=dict)
    _mended: int = 0
    """How many of the reasons were about a draft that has since been written again, with no fault."""

    async def resume(self) -> None:
        """Count what the start of a reply that was cut short has already offered and backed."""
        if self.guard and self.context.begun:
            verdict = await self.guard.check(self.context.begun, self._evidence(()))
            self.offers += verdict.offers
            self.sources += verdict.sources
            self.backed += bool(verdict.sources)

    async def take(self, draft: Draft) -> None:
        passed = []
        if isinstance(draft.text, str):
            passed = await self._check_whole(draft.text, draft)
        else:
            try:
                if self.on_sentence or self._is_small:
                    await self._take_stream(draft.text, draft)
                else:  # Nobody is reading yet, so a draft that loses a sentence can be written again.
                    whole = "".join([piece async for piece in draft.text])
                    passed = await self._check_whole(
                        join_sentences([draft.before, whole, draft.after]), draft
                    )
            except OutputError as error:
                self.reasons.append(Reason(kind="model_output", text=str(error)))
        text = join_sentences([*self.kept, *(sentence for sentence, _ in passed)])
        gutted = bool(self.reasons) and estimate_tokens(self.context.begun + text) < _ENOUGH_TOKENS
        # A streamed reply has been shown by now, so its straying can only be recorded.
        strayed = bool(text) and not gutted and await self._strays(text, draft) and bool(passed)
        if not text and not self.reasons:
            self.reasons.append(Reason(kind="empty", text="the draft held no reply"))
        stated = [*self.sources, *(source for _, verdict in passed for source in verdict.sources)]
        lacking = gutted or self.context.reading.asks
        holed = any(reason.kind not in _LEAVES_IT_WHOLE for reason in self.reasons)
        if holed and draft.rewrite and not (self._is_small or self.kept):
            passed = await self._written_again(draft) or passed
        elif self.withheld and lacking and (quoted := await self._quote(draft, stated)):
            passed = sorted([*passed, *quoted], key=lambda pair: is_question(pair[0]))
        elif (gutted or strayed or not text) and draft.rewrite:
            passed = await self._written_again(draft) or passed
        for sentence, verdict in passed:
            self._keep(sentence, verdict)
        if self.withheld and self.context.reading.bargains and not self.offers:
            await self._state_an_offer(draft)

    @property
    def _is_small(self) -> bool:
        """A small model that writes again makes the same mistake, slowly."""
        return self.context.llm.is_embedded("persuader")

    async def _written_again(self, draft: Draft) -> list[tuple[str, Verdict]]:
        assert draft.rewrite
        before = len(self.reasons)
        passed = await self._check_whole(await draft.rewrite(self.reasons), draft)
        if passed and len(self.reasons) == before and not self._is_small:
            self._mended = before
        return passed

    async def _state_an_offer(self, draft: Draft) -> None:
        """They asked for one, and the model's version of it could not be backed."""
        context, campaign = self.context, self.context.campaign
        worded = [one.id for one in context.offers if campaign.is_worded_in(one.id, context.language)]
        if not worded:
            return
        text = context.phrase("offer", campaign.wording(worded[0], context.language))
        if not self.streamed:
            self.kept = [one for one in self.kept if not is_question(one)]
        for sentence, verdict in await self._check_whole(text, draft):
            self._keep(sentence, verdict)

    @property
    def withheld(self) -> bool:
        """Whether a claim was held back for want of backing."""
        return any(reason.kind in ("unsupported", "offer") for reason in self.reasons[self._mended :])

    async def _quote(self, draft: Draft, stated: Sequence[Source]) -> list[tuple[str, Verdict]]:
        """Mend with the document's own words, where the model's version of them could not be backed."""
        source = await asyncio.to_thread(self._to_the_point, draft.sources) if draft.sources else None
        asked = self.context.reading.asks
        if source is None or any(not asked or _heading(one) == _heading(source) for one in stated):
            return []
        checked = [
            (line, await self._check(line, draft))
            for line in source.quotable(self.context.language, self.context.campaign.packs)
        ]
        return list(takewhile(lambda pair: pair[1].allowed, checked))

    def _to_the_point(self, sources: Sequence[Source]) -> Source | None:
        """The passage that answers their question or, for an objection, that the model tried to state."""
        encoders = self.context.encoders
        if questions := self.context.reading.questions[:3]:
            answers = encoders.relevance([(question, sources[0].text) for question in questions])
            return sources[0] if answers.max() >= ANSWERING_LOGIT else None
        meant = [self.context.message, *(one.text for one in self.reasons if one.kind != "dangling")]
        vectors = encoders.embed([*meant, *(source.text for source in sources)])
        likeness = (vectors[len(meant) :] @ vectors[: len(meant)].T).max(axis=1)
        return sources[int(likeness.argmax())] if likeness.max() >= _SAME_SUBJECT else None

    async def _check_whole(self, output: str, draft: Draft) -> list[tuple[str, Verdict]]:
        """The sentences that pass."""
        text, self._last_held = (
            spoken(output, self.context.campaign, quoted_names(draft.sources, self.context.campaign.packs)),
            False,
        )
        if self.guard and self.persuades and text and _gist(text) in map(_gist, self._earlier_replies()):
            self.reasons.append(Reason(kind="repeat", text=text))
            return []
        fresh = [one for one in dict.fromkeys(self._sentences(text)) if not await self._was_shown(one)]
        if not self._is_small:
            await self._rule_on(fresh, text, draft)  # Together, so that one call settles all doubts.
        checked = [(sentence, await self._check(sentence, draft)) for sentence in fresh]
        return [(sentence, verdict) for sentence, verdict in checked if verdict.allowed]

    async def _take_stream(self, pieces: AsyncGenerator[str], draft: Draft) -> None:
        output, seen = "", set[str]()
        campaign, others = self.context.campaign, quoted_names(draft.sources, self.context.campaign.packs)

        async def consider(found: list[str]) -> None:
            for sentence in found:
                if sentence in seen:
                    continue
                seen.add(sentence)
                if (
                    not await self._was_shown(sentence)
                    and (verdict := await self._check(sentence, draft)).allowed
                ):
                    self._keep(sentence, verdict)
                    self.streamed = True
                    if self.on_sentence:
                        await self.on_sentence()

        async with aclosing(pieces):
            await consider(self._sentences("" if self.context.begun else draft.before))
            async for piece in pieces:
                output += piece
                text = spoken(output, campaign, others) + " " * output[-1:].isspace()
                await consider(finished_sentences(text, self.context.language)[0])
        await consider([*self._sentences(spoken(output, campaign, others)), *self._sentences(draft.after)])

    def _sentences(self, text: str) -> list[str]:
        return sentences(text, self.context.language)

    async def _was_shown(self, sentence: str) -> bool:
        """Whether it was in the start of this reply, before that was cut short."""
        if not (shown := self._sentences(self.context.begun)):
            return False
        vectors = await asyncio.to_thread(self.context.encoders.embed, [sentence, *shown])
        return bool((vectors[1:] @ vectors[0]).max() >= _SAID_AGAIN)

    def _evidence(self, sources: Sequence[Source]) -> Evidence:
        context = self.context
        return Evidence(
            context.campaign, context.customer, context.offers, context.messages, sources, context.language
        )

    async def _check(self, sentence: str, draft: Draft) -> Verdict:
        context = self.context
        if self.guard is None:
            return Verdict()
        if language_of(sentence, context.language, context.campaign.packs) != context.language:
            verdict = Verdict([Reason(kind="language", text=sentence)])
        elif self._last_held and await self.gate.does([sentence], "leans"):
            verdict = Verdict([Reason(kind="dangling", text=sentence)])
        elif self._repeats(sentence):
            verdict = Verdict([Reason(kind="repeat", text=sentence)])
        elif not self.persuades and await self.gate.does([sentence], "offer", "step", "pitch"):
            verdict = Verdict([Reason(kind="pitch", text=sentence)])
        else:
            await self._rule_on([sentence], join_sentences([*self.kept, sentence]), draft)
            verdict = self._verdicts[sentence]
        self.reasons += verdict.reasons
        self._last_held = not verdict.allowed
        return verdict

    async def _rule_on(self, said: Sequence[str], reply: str, draft: Draft) -> None:
        if self.guard:
            context, evidence = self.context, self._evidence(draft.sources)
            first = {one: await self.guard.check(one, evidence) for one in said if one not in self._verdicts}
            self._verdicts |= await appeal(
                first, reply, evidence, context.documents, context.llm, context.prompt
            )

    def _repeats(self, sentence: str) -> bool:
        """A short phrase may come back, and so may an older figure when they ask for it again."""
        if sentence in self.kept:
            return True
        if not self.persuades:
            return False
        replies = self._earlier_replies()
        if re.search(r"\d", sentence) and self.context.reading.asks:
            replies = replies[-1:]
        if estimate_tokens(sentence) < 8:
            return any(sentences(reply)[:1] == [sentence] for reply in replies)
        return any(_gist(sentence) in _gist(reply) for reply in replies)

    def _earlier_replies(self) -> list[str]:
        return [message.text for message in self.context.messages if message.role == "persuader"]

    async def _strays(self, text: str, draft: Draft) -> bool:
        if not (self.guard and draft.prescribed and draft.strategy and self.context.message):
            return False
        if await asyncio.to_thread(self.context.labeller.follows, text, draft.strategy):
            return False
        self.reasons.append(Reason(kind="strategy", text=", ".join(draft.strategy)))
        return True

    def _keep(self, sentence: str, verdict: Verdict) -> None:
        self.kept.append(sentence)
        self.offers += verdict.offers
        self.sources += verdict.sources
        self.backed += bool(verdict.sources or verdict.offers)
