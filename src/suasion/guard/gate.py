"""What a message asks for before any persuading: to stop, to cancel, for a person, or for help.

A classifier decides the clear cases. Where it is unsure the chat model is asked, though never to clear
a grave signal. What is still unsure stays in the reading's `doubts`, for the agent to ask about.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

from suasion.errors import ModelError
from suasion.language.labels import GRAVE, SIGNALS, AgentLabel, Signal
from suasion.language.packs import SHIPPED, Language, Packs
from suasion.language.reader import WORTH_ASKING, Reader
from suasion.language.reading import Reading
from suasion.language.reference import Subjects
from suasion.models.caller import Caller
from suasion.models.encoders import Encoders
from suasion.prompts import Prompt

_SURE = 0.7


class Gate:
    def __init__(self, encoders: Encoders, packs: Packs = SHIPPED) -> None:
        self._reader = Reader.shared(encoders.meaning, packs)

    async def read(self, message: str, last_reply: str = "") -> Signal | Literal["accept"] | None:
        """The best guess at the gravest signal, with no chat model. A bare yes or no answers `last_reply`."""
        reading = await self.reading([message], last_reply)
        if "crisis" in reading.doubts:
            return "crisis"
        if reading.signal:
            return reading.signal
        if reading.refuses:
            return "stop"
        if reading.faint:
            return None
        invited = reading.invited and (reading.answer == "agree" or reading.mild)
        return "accept" if invited or reading.answer in ("take", "commit") else None

    async def reading(
        self,
        messages: Sequence[str],
        last_reply: str = "",
        language: Language = "en",
        subjects: Subjects | None = None,
    ) -> Reading:
        """`messages` are those still unanswered, and `language` the conversation's so far."""
        return await asyncio.to_thread(self._reader.read, messages, last_reply, language, subjects)

    async def does(self, sentences: Sequence[str], *labels: AgentLabel) -> bool:
        """Whether any of the agent's sentences has one of these labels."""
        found = await asyncio.to_thread(self._reader.agent_labels, sentences)
        return any(label in labels for label in found)

    async def settled(
        self, reading: Reading, llm: Caller, prompt: Callable[..., Prompt], seconds: float
    ) -> Reading:
        """With the chat model's word on the doubts. If it has none in time, the best guess stands."""
        doubted = [signal for signal in SIGNALS if signal in reading.doubts]
        if not doubted or "crisis" in doubted or reading.signals.intersection(GRAVE):
            return reading
        options = dict(zip("ABCDEFG", [*doubted, None], strict=False))
        try:
            async with asyncio.timeout(seconds):
                choice = await llm.choose("reader", prompt("reader", options=options), list(options))
        except (ModelError, TimeoutError):
            choice = None
        if choice and (choice.probability is None or choice.probability >= _SURE):
            meant = options[choice.label]
            signals = reading.signals | {meant} if meant else reading.signals - reading.doubts
            # The embedded model overrules real requests too, so the person is asked about those.
            disputed = reading.signals - signals if llm.is_embedded("reader") else frozenset()
            return replace(reading, signals=signals, doubts=disputed)
        likely = {one for one in reading.doubts if reading.probabilities[one] >= WORTH_ASKING}
        return replace(reading, doubts=frozenset(likely - reading.signals))
