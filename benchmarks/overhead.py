"""Our own time: a turn with an instant model, the start of the command line, and its first replies.

python -m benchmarks.overhead

Each figure is the time on the clock, then the processor's, which leaves out the disk and other programs.
"""

import asyncio
import os
import resource
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

import numpy as np

from benchmarks.cluster import MESSAGES, stand_in_answer
from suasion import Agent, Campaign
from tests.loopback import Loopback
from tests.scripted import Scripted, example_of
from tests.standin import StandInEncoders


def instant():
    numbers = count()

    def answer(request):
        word = "".join(chr(ord("a") + int(digit)) for digit in str(next(numbers)))
        line = f"What would make the {word} part easier for you?"
        return example_of(request.schema) | {"reply": line} if request.schema else line

    return Scripted(answer)


def clocks():
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return np.array([time.perf_counter(), time.process_time() + children.ru_utime + children.ru_stime])


def medians(times):
    return "{:.1f} ms ({:.1f})".format(*1000 * np.median(times, axis=0))


async def send_seconds(chat):
    started = clocks()
    await chat.send("It is too expensive.")
    return clocks() - started


async def turn_ms(db, method, turns, guard):
    """The median of each conversation's last five turns, on SQLite with stand-in encoders."""
    times, campaign = [], Campaign(goal="Renew the plan")
    async with Agent(
        campaign, method=method, model=instant(), db=db, encoders=StandInEncoders(), guard=guard
    ) as agent:
        for _ in range(200 // turns or 1):
            chat = await agent.start()
            times += [await send_seconds(chat) for _ in range(turns)][-5:]
    return medians(times)


def seconds(*arguments):
    started = clocks()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    return clocks() - started


def first_replies(db):
    """`suasion chat` on the real encoders and an instant hosted model, from the start of the process."""
    with Loopback(stand_in_answer) as server:
        options = ["--json", "--model", "instant", "--base-url", server.url, "--db", db]
        command, started = [sys.executable, "-m", "suasion", "chat", "renewal", *options], time.perf_counter()
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as chat:
            chat.stdin.write("\n".join(MESSAGES))
            chat.stdin.close()
            opening, first, *_, last = (time.perf_counter() - started for _ in chat.stdout)
            used = os.wait4(chat.pid, 0)[2]
    return (
        f"the opening after {opening:.1f} s, the first reply after {first:.1f} s, "
        f"{len(MESSAGES)} replies after {last:.1f} s "
        f"({used.ru_utime + used.ru_stime:.1f}); peak memory {used.ru_maxrss // 1024} MB"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print("| Method | 5 turns, no guard | 5 turns | 50 turns |\n|---|---|---|---|")
        for method in ("plain", "ma2p", "onepass"):
            cases = ((5, False), (5, True), (50, True))
            cells = [asyncio.run(turn_ms(Path(folder) / "a.db", method, *case)) for case in cases]
            print(f"| {method} | {' | '.join(cells)} |")
        for run in ("on a new database", "again"):
            print(f"suasion chat, {run}: {first_replies(Path(folder) / 'chat.db')}")
    print(f"suasion --help: {medians([seconds('-m', 'suasion', '--help') for _ in range(7)])}")
