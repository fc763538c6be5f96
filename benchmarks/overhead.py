"""Our own time: a turn with an instant model, and the start of the command line.

python -m benchmarks.overhead
"""

import asyncio
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path
from statistics import median

from suasion import Agent, Campaign
from tests.scripted import Scripted, example_of
from tests.standin import StandInEncoders


def instant():
    numbers = count()

    def answer(request):
        word = "".join(chr(ord("a") + int(digit)) for digit in str(next(numbers)))
        line = f"What would make the {word} part easier for you?"
        return example_of(request.schema) | {"reply": line} if request.schema else line

    return Scripted(answer)


async def send_seconds(chat):
    started = time.perf_counter()
    await chat.send("It is too expensive.")
    return time.perf_counter() - started


async def turn_ms(db, method, turns, guard):
    """The median of each conversation's last five turns, on SQLite with stand-in encoders."""
    times, campaign = [], Campaign(goal="Renew the plan")
    async with Agent(
        campaign, method=method, model=instant(), db=db, encoders=StandInEncoders(), guard=guard
    ) as agent:
        for _ in range(200 // turns or 1):
            chat = await agent.start()
            times += [await send_seconds(chat) for _ in range(turns)][-5:]
    return median(times) * 1000


def seconds(*arguments):
    started = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    return time.perf_counter() - started


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print("| Method | 5 turns, no guard | 5 turns | 50 turns |\n|---|---|---|---|")
        for method in ("plain", "ma2p", "onepass"):
            cases = ((5, False), (5, True), (50, True))
            cells = [f"{asyncio.run(turn_ms(Path(folder) / 'a.db', method, *case)):.1f} ms" for case in cases]
            print(f"| {method} | {' | '.join(cells)} |")
    print(f"suasion --help: {median(seconds('-m', 'suasion', '--help') for _ in range(7)):.2f} s")
