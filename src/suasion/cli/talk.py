"""The loop of `suasion chat`. Input is read between turns, outside the event loop, so Ctrl-C is prompt."""

import asyncio
import sys
from collections.abc import Coroutine, Iterator
from typing import Any

from suasion.agent import Agent
from suasion.cli.terminal import input_lines, out, print_json, say
from suasion.cli.transcript import show_message, show_reply, show_turns
from suasion.cli.working import Working
from suasion.dialogue import Reply
from suasion.errors import InputError, ModelError
from suasion.offers import Facts


def _typed_lines() -> Iterator[str]:
    while True:
        try:
            line = input("You: ")
        except EOFError:
            return
        if line.strip():
            out.print()
            yield line


def talk(agent: Agent, id: str | None, facts: Facts, working: Working, *, why: bool, json: bool) -> None:
    typing = sys.stdin.isatty() and not json
    speaker = agent.campaign.persuader or "Agent"

    def answer(turn: Coroutine[Any, Any, Reply | None]) -> Reply | None:
        with working.shown():
            reply = runner.run(turn)
        if reply and json:
            print_json({"conversation": chat.id, **reply.model_dump(mode="json")})
        elif reply:
            show_reply(speaker, reply, why=why)
        return reply

    with asyncio.Runner() as runner:
        runner.run(agent.__aenter__())
        try:
            chat = runner.run(agent.resume(id) if id else agent.start(facts, opening=False))
            if id and not json:
                show_turns(runner.run(chat.turns()), speaker, "You", why=why)
            try:
                answer(chat.catch_up() if id else chat.open())
                for line in _typed_lines() if typing else input_lines():
                    if not typing and not json:
                        show_message("You", line)
                    try:
                        reply = answer(chat.send(line))
                    except (InputError, ModelError) as error:
                        if not typing:
                            raise
                        say(str(error))
                        continue
                    if typing and reply and reply.action != "continue":
                        break
            except KeyboardInterrupt:
                say(f"\nSaved. To carry on, add to the same command: --resume {chat.id[:8]}")
                raise SystemExit(130) from None
            except ModelError as error:
                if not any(turn.message for turn in runner.run(chat.turns())):
                    raise
                raise ModelError(
                    f"{error} (the message is kept; add to the same command: --resume {chat.id[:8]})"
                ) from error
        finally:
            runner.run(agent.__aexit__())
