"""Tokens a second through Suasion's worker, against calling OpenVINO GenAI directly.

    python benchmarks/runtime.py [HUB_ID_OR_FOLDER] [--tokens 48] [--rounds 3]

Both sides have the same settings and prompts, and take turns, so the model is in memory twice.
"""

import argparse
import asyncio
import statistics
import time

from suasion.models import DEFAULT_LOCAL, open_model
from suasion.models.base import Request
from suasion.models.convert import CHAT_TASK, converted
from suasion.prompts import Prompt


class Direct:
    def __init__(self, source):
        from suasion.models.worker import Chat, open_pipeline

        folder = converted(source, CHAT_TASK)
        self.pipeline = open_pipeline(folder)
        self.chat = Chat(folder, self.pipeline.get_tokenizer())

    def generate(self, requests):
        import numpy as np
        from openvino import Tensor

        config = self.pipeline.get_config()
        config.max_new_tokens, config.do_sample = requests[0].max_tokens, False
        prompts = [self.chat.encode(request.prompt.system, request.prompt.user) for request in requests]
        tensors = [Tensor(np.array([prompt], dtype=np.int64)) for prompt in prompts]
        results = self.pipeline.generate(tensors, [config] * len(tensors))
        return sum(len(result.m_generation_ids[0]) for result in results)


async def streamed_tokens(model, request):
    return [piece async for piece in model.stream(request)][-1].output_tokens


async def main(source, tokens, rounds):
    model, direct = open_model(f"local:{source}"), Direct(source)
    for width in (1, 8):
        theirs, ours = [], []
        for turn in range(rounds + 1):
            prompts = [Prompt("", f"Write a long story about ship {turn}{width}{n}.") for n in range(width)]
            requests = [Request(prompt, tokens) for prompt in prompts]
            started = time.perf_counter()
            theirs.append(direct.generate(requests) / (time.perf_counter() - started))
            started = time.perf_counter()
            counts = await asyncio.gather(*(streamed_tokens(model, request) for request in requests))
            ours.append(sum(counts) / (time.perf_counter() - started))
        # The first turn warms up.
        raw, embedded = statistics.median(theirs[1:]), statistics.median(ours[1:])
        print(
            f"{width} at once: direct {raw:.1f} tokens/s, embedded {embedded:.1f}, ratio {embedded / raw:.2f}"
        )
    await model.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", nargs="?", default=DEFAULT_LOCAL)
    parser.add_argument("--tokens", type=int, default=48)
    parser.add_argument("--rounds", type=int, default=3)
    asyncio.run(main(**vars(parser.parse_args())))
