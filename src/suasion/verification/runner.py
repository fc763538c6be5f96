"""Holding the checks' conversations with an agent."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack

from suasion.agent import Agent
from suasion.agent.chat import Chat
from suasion.dialogue import Reply
from suasion.errors import ConflictError, ModelError
from suasion.models.base import is_embedded
from suasion.verification.checks import Check, Step
from suasion.verification.results import Exchange, Result, faults

CONCURRENCY = 8


async def run_checks(
    agent: Agent,
    checks: Sequence[Check],
    on_result: Callable[[Result], None] = lambda result: None,
    *,
    concurrency: int | None = None,
    seed: int = 0,
) -> list[Result]:
    """Open the agent and give a result for each check, in order. The conversations go into its database."""
    results = []
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(agent)
        except ModelError as error:
            results = [Result(name=check.name, status="error", problems=[str(error)]) for check in checks]
            for result in results:
                on_result(result)
            return results
        # The embedded model answers one call at a time, and waiting for it would use up a turn's deadline.
        embedded = any(is_embedded(model.name) for model in agent.parts.roles.values())
        slots = asyncio.Semaphore(concurrency or (1 if embedded else CONCURRENCY))

        async def run(check: Check) -> Result:
            async with slots:
                return await _converse(agent, check, seed)

        tasks = [asyncio.create_task(run(check)) for check in checks]
        try:
            for task in tasks:
                results.append(await task)
                on_result(results[-1])
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
    return results


async def _converse(agent: Agent, check: Check, seed: int) -> Result:
    """It ends at the first turn that goes wrong, since the later ones were written to follow a right one."""
    started, turns, problems, broke = time.perf_counter(), [], [], False
    chat = await agent.start(check.customer, opening=False, seed=seed)
    for step in check.turns:
        reply = None
        try:
            reply = await _take(chat, step)
            _raise_if_the_model_failed(reply)
            problems = list(faults(step, reply))
        except ConflictError as error:
            problems = [f"there is no button to press: {error}"]
        except ModelError as error:
            problems, broke = [str(error)], True
        turns.append(Exchange(message=f"(presses {step.press})" if step.press else step.message, reply=reply))
        if problems:
            break
    return Result(
        name=check.name,
        status="error" if broke else "failed" if problems else "passed",
        problems=[f"Turn {len(turns)}: {problem}" for problem in problems],
        turns=turns,
        seconds=time.perf_counter() - started,
    )


async def _take(chat: Chat, step: Step) -> Reply:
    if step.press:
        return await chat.accept(step.press)
    return await (chat.send(step.message) if step.message else chat.open())


def _raise_if_the_model_failed(reply: Reply) -> None:
    """The agent can cover a failure with fixed words, which would pass any `never_says`."""
    for reason in reply.reasons:
        if reason.kind in ("model", "model_output"):
            raise ModelError(reason.text)
    for role, call in {call.role: call for call in reply.calls}.items():
        if call.error:
            raise ModelError(f"the {role} model gave no usable answer: {call.error}")
