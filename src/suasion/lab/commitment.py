"""Who really committed, in any transcript. Interest, a condition or a promise taken back is no commitment."""

import asyncio
import re
from collections import deque
from collections.abc import AsyncGenerator, Iterator, Sequence
from itertools import islice

from suasion.dialogue import Message, Record
from suasion.errors import ModelError, OutputError
from suasion.guard.cues import cues
from suasion.knowledge.transcripts import Transcript
from suasion.lab.proposals import proposes_a_step
from suasion.language.sentences import is_question, sentences
from suasion.methods.base import recent
from suasion.models.caller import Caller
from suasion.prompts import render
from suasion.text import estimate_tokens

PART_TOKENS = 2000
"""With the instructions and the longest goal, a part fits a 4k context."""

_SHORT_ANSWER_TOKENS = 8
_QUESTION_TOKENS = 80
_OUTAGE = 5
_MIN_PROBABILITY = 0.5
# One sentence of the form "if ..., then ...". The embedded model takes the Chinese form for a firm yes.
_ONLY_A_CONDITION = re.compile(r"(?:(?:好的?|可以|行)[，,])?(?:如果|要是|假如|除非|只要)[^。！？]*[。！]?")
_WILL = cues(
    r"\b(?:ill|(?:i|we)(?:'ll?| will| shall| can| could|(?:'d| would) (?:like|love) to"
    r"| (?:want|agree|choose|decided) to|(?:'d| would) (?:be \w+ to|give|donate|go|do)"
    r"|(?:'m| am|'re| are) (?:\w+ )?(?:ready|willing|happy|going) to))(?= \w|\.?$)"
    r"(?! (?:\w+ly |\w+ to )?(?:check|look|think|consider|research|see|know|learn|tell|imagine|understand"
    r"|hear|read|keep|say|ask|find|talk|be(?! (?:there|donating|giving|joining))|have|only)\b)",
    r"\b(?:sign|count|put) me (?:up|in|down)|\blet'?s (?:do|go|book|start)|\bgo ahead|\b(?:deal|i'm in)\W*$",
    r"\b(?:renew|book|order|sign) (?:it|me|my|us)\b|\b(?:i've|i have|just) (?:paid|booked|renewed|signed)",
    r"^\W*(?:please )?(?:donate|renew|book|take|make it)\b|\bworks for me|\bsee you (?:on|at|then)",
    r"[我就帮给].{0,6}(?:续|捐|买|订|约|参加|报名|去|来|要)|就这么|没问题|成交|^(?:行|好的?|可以)，就",
)
_SUM = cues(
    r"^(?!.*\b(?:ceo|salary|earn|million|billion|year|ago|percent|few))"
    r".*(?:[$£€] ?[\d.]*[1-9]|(?<![\w%])\.\d*[1-9]|\b(?:cents?|dollars?|bucks?|dime)\b|[1-9]\d* ?[元块$])",
    r"^\W*\d*\.?\d*[1-9]\d*\W*$",
)
_YES = cues(r"\W*(?:(?:yes|yeah|yep|sure|ok|okay|alright|absolutely|definitely|of course)\b|好|行|可以|嗯)")
_UNSURE = cues(r"n't\b|\b(?:not|no|cannot|cant|dont|maybe|might|wish|someday|future)\b| \$?0\W*$|不|再想")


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
            small = llm.is_embedded("judge")
            return verdict.label == "A" and sure and (not small or has_a_pledge(unconditional))
    return False


def has_a_pledge(messages: Sequence[Message]) -> bool:
    """Whether the person ever said that they will, named a sum, or said yes to a request.

    A small model takes warm interest, or a yes to some other question, for a commitment.
    """
    request = False
    for message in messages:
        if message.role == "persuader":
            request = proposes_a_step(message.text)
            continue
        said = [line for line in sentences(message.text.replace("’", "'")) if not _UNSURE.search(line)]
        if request and said and _YES.match(said[0]):
            return True
        if any(_SUM.search(line) or (_WILL.search(line) and not is_question(line)) for line in said):
            return True
        # The patterns know English and Chinese only, so in another script the model's word stands.
        if re.search(r"[^\W\x00-\x7f\u3400-\u9fff]", message.text):
            return True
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
