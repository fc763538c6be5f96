"""What a hosted call costs this process, and whether 500 at once wait for connections.

python -m benchmarks.hosted
"""

import asyncio
import time

from suasion.models import open_model
from suasion.models.base import Request
from suasion.prompts import Prompt
from tests.loopback import Loopback

REQUEST = Request(Prompt("Be brief.", "Too expensive."), max_tokens=100)
CALLS = 100


async def streamed(model):
    return [piece async for piece in model.stream(REQUEST)]


async def main():
    with Loopback("word " * 40) as server:
        model = open_model("openai:gpt-4o-mini", server.url)
        started = time.process_time()
        await model.complete(REQUEST)
        print(f"first call, with imports: {time.process_time() - started:.2f} s of CPU")
        for name, call in {
            "whole": lambda: model.complete(REQUEST),
            "40 pieces": lambda: streamed(model),
        }.items():
            started = time.thread_time()  # the server has a thread of its own
            for _ in range(CALLS):
                await call()
            print(f"{name}: {(time.thread_time() - started) / CALLS * 1000:.1f} ms of CPU a call")
        server.delay, started = 5, time.thread_time()
        await asyncio.gather(*(model.complete(REQUEST) for _ in range(500)))
        each = (time.thread_time() - started) / 500 * 1000
        print(f"500 at once: {server.most_in_flight} at the server together, {each:.1f} ms of CPU a call")
        await model.close()


if __name__ == "__main__":
    asyncio.run(main())
