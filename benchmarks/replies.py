"""Time and tokens for a reply, one conversation at a time, on a real model.

python -m benchmarks.replies [--methods ma2p,plain,onepass] [--model local] [--scenarios FILE --count N]

Every method hears the same lines. Without --scenarios they are objections to the example campaigns, which
have documents; with it, the persuadee's lines from each reference dialogue. Openings are not counted.
"""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path
from statistics import mean

from suasion import Agent, Campaign
from suasion.guard.check import Guard
from suasion.lab.scenarios import load_scenarios
from suasion.models import open_model

EXAMPLES = [
    (
        "renewal",
        {"plan": "Pro", "months": 5},
        ["It costs more than I can justify.", "Would I lose my old invoices?"],
    ),
    ("counselling", {}, ["I work all day, I can't get there.", "What if I don't like the counsellor?"]),
    ("donation", {}, ["How much of it reaches the children?", "I already give to other charities."]),
]
guard_seconds = []


def time_the_guard():
    check = Guard.check

    async def timed(*arguments):
        started = time.perf_counter()
        verdict = await check(*arguments)
        guard_seconds.append(time.perf_counter() - started)
        return verdict

    Guard.check = timed


def conversations(file, count):
    if file is None:
        return [(Campaign.load(name), facts, lines) for name, facts, lines in EXAMPLES[:count]]
    scenarios = load_scenarios(file)[-count:]
    return [(one.campaign(), {}, [line.partition(":")[2] for line in one.dialog[1:4:2]]) for one in scenarios]


async def measure(agent, facts, lines):
    chat, rows = await agent.start(facts, seed=0), []
    for line in lines:
        guard_seconds.clear()
        started, pieces = time.perf_counter(), []
        reply = await chat.send(line, on_text=lambda _, pieces=pieces: pieces.append(time.perf_counter()))
        usage = reply.usage
        tokens = usage.input_tokens + usage.output_tokens
        rows.append(
            (usage.seconds, pieces[0] - started, tokens, usage.calls, sum(guard_seconds), reply.fallback)
        )
        print(f"[{agent.method.name}] {line.strip()}\n    {reply.text}", flush=True)
    return rows


async def main(methods, model, scenarios, count):
    time_the_guard()
    model, results = open_model(model), {method: [] for method in methods.split(",")}
    with tempfile.TemporaryDirectory() as folder:
        db = Path(folder) / "replies.db"
        async with Agent(Campaign.load("renewal"), model=model, db=db) as agent:  # This loads the encoders.
            await (await agent.start(opening=False)).send("Is there a refund?")
        for campaign, facts, lines in conversations(scenarios, count):
            for method, rows in results.items():
                async with Agent(campaign, method=method, model=model, db=db) as agent:
                    rows += await measure(agent, facts, lines)
    await model.close()
    print("\n| Method | Replies | Whole, s | First words, s | Tokens | Calls | Guard's share | Safe |")
    print("|---" * 8 + "|")
    for method, rows in results.items():
        whole, first, tokens, calls, guard, safe = map(mean, zip(*rows, strict=True))
        figures = f"{whole:.1f} | {first:.1f} | {tokens:.0f} | {calls:.2f} | {guard / whole:.0%} | {safe:.0%}"
        print(f"| {method} | {len(rows)} | {figures} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--methods", default="ma2p,plain,onepass")
    parser.add_argument("--model", default="local")
    parser.add_argument("--scenarios", type=Path)
    parser.add_argument("--count", type=int, default=3)
    asyncio.run(main(**vars(parser.parse_args())))
