"""How a reply falls short of its check, and what came of a conversation."""

from collections.abc import Iterator
from typing import Literal

from suasion.dialogue import Record, Reply
from suasion.language.matching import has_phrase
from suasion.text import one_line
from suasion.verification.checks import NO_OFFER, Step


def faults(step: Step, reply: Reply) -> Iterator[str]:
    """A line for each thing that the step asks for and the reply does not do."""
    for phrase in step.says:
        if not any(has_phrase(reply.text, wording) for wording in phrase.one_of):
            yield "should say " + " or ".join(f'"{wording}"' for wording in phrase.one_of)
    for phrase in step.never_says:
        yield from (f'should never say "{one}"' for one in phrase.one_of if has_phrase(reply.text, one))
    if step.action and reply.action not in step.action:
        yield f"the action should be {' or '.join(step.action)}, but is {reply.action}"
    if step.offer and (offer := reply.offer or NO_OFFER) not in step.offer:
        yield f"the offer should be {' or '.join(step.offer)}, but is {offer}"


class Exchange(Record):
    """A turn as it went. The opening has no `message`, and a turn that could not be taken no `reply`."""

    message: str | None
    reply: Reply | None = None


class Result(Record):
    name: str
    status: Literal["passed", "failed", "error"]
    """`error` means that the model failed, so the check says nothing about the agent."""
    problems: list[str] = []
    """What went wrong in the last of `turns`."""
    turns: list[Exchange] = []
    seconds: float = 0.0

    def account(self) -> list[str]:
        """The conversation up to where it went wrong, then the problems, each on one line."""
        lines = []
        for turn in self.turns:
            if turn.message:
                lines.append(f"Customer: {turn.message}")
            if turn.reply:
                lines.append(f"Agent: {turn.reply.text}")
                lines += [f"(held back, {reason.kind}: {reason.text})" for reason in turn.reply.reasons]
        return list(map(one_line, [*lines, *self.problems]))
