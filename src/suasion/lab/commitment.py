"""Who really committed, in any transcript. Interest, a condition or a promise taken back is no commitment."""

import asyncio
import re
from collections import deque
from collections.abc import AsyncGenerator, Iterator, Sequence
from itertools import islice

from suasion.dialogue import Message, Record
from suasion.errors import ModelError, OutputError
from suasion.knowledge.transcripts import Transcript
from suasion.methods.base import recent
from suasion.models.caller import Caller
from suasion.prompts import render
from suasion.text import estimate_tokens, is_question, sentences

PART_TOKENS = 2000
"""With the instructions and the longest goal, a part fits a 4k context."""

_SHORT_ANSWER_TOKENS = 8
_QUESTION_TOKENS = 80
_OUTAGE = 5
_MIN_PROBABILITY = 0.5
# One sentence of the form "if ..., then ...". The embedded model takes the Chinese form for a firm yes.
_ONLY_A_CONDITION = re.compile(r"(?:(?:好的?|可以|行)[，,])?(?:如果|要是|假如|除非|只要)[^。！？]*[。！]?")


class Commitment(Record):
    id: str
    success: bool
    error: str | None = None
    """Why there is no verdict. `success` is then false, but the dialogue is no failure."""


async def committed(messages: Sequence[Message], goal: str, llm: Caller) -> bool:
    """A long dialogue is read in parts from its end, since the last word on the matter stands."""
    unconditional = [
        message
        for message in messages
        if message.role == "persuader" or not _ONLY_A_CONDITION.fullmatch(message.text.strip())
    ]
    for part in _parts_from_the_end(excerpt(unconditional)):
        verdict = await llm.choose("judge", render("lab/commitment", goal=goal, dialogue=part), "ABCD")
        if verdict.label != "D":
            sure = verdict.probability is None or verdict.probability >= _MIN_PROBABILITY
            return verdict.label == "A" and sure
    return False


def excerpt(messages: Sequence[Message]) -> list[Message]:
    """The person's lines, and of the agent's only the questions that a bare "sure" or "no" answers.

    This is quicker to read, and a small model cannot take the agent's words for the person's.
    """
    kept, question = [], ""
    for message in messages:
        said = sentences(message.text)
        if not said:
            continue
        if message.role == "persuader":
            question = next(filter(is_question, reversed(said)), question)
            continue
        if question and estimate_tokens(said[0]) <= _SHORT_ANSWER_TOKENS and not is_question(message.text):
            kept += recent([Message(role="persuader", text=question)], _QUESTION_TOKENS)
        kept.append(message)
        question = ""
    return kept


def _parts_from_the_end(messages: Sequence[Message]) -> Iterator[list[Message]]:
    while part := recent(messages, PART_TOKENS):
        yield part
        messages = messages[: -len(part)]


async def judge_all(
    transcripts: Sequence[Transcript], goal: str, llm: Caller, concurrency: int = 8
) -> AsyncGenerator[Commitment]:
    """In order, each as soon as it is known. If the model stops answering at all, its error is raised."""
    waiting = iter(transcripts)
    running: deque[tuple[str, asyncio.Task[bool]]] = deque()
    unanswered = 0
    try:
        while True:
            for one in islice(waiting, concurrency - len(running)):
                running.append((one.id, asyncio.create_task(committed(one.messages, goal, llm))))
            if not running:
                return
            id, task = running.popleft()
            try:
                verdict, unanswered = Commitment(id=id, success=await task), 0
            except ModelError as error:
                unanswered = 0 if isinstance(error, OutputError) else unanswered + 1
                if unanswered >= min(_OUTAGE, len(transcripts)):
                    raise
                verdict = Commitment(id=id, success=False, error=str(error))
            yield verdict
    finally:
        for _, task in running:
            task.cancel()
        await asyncio.gather(*(task for _, task in running), return_exceptions=True)
