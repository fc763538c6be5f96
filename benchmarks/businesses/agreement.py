"""Whether the score agrees with a large model that is blind to the methods and the scores.

python -m benchmarks.businesses.agreement OUT --help-centre FOLDER --model MODEL [--base-url URL]

It draws pairs at random from OUT's runs, among the methods that are not controls.
"""

import argparse
import asyncio
import random
from collections import Counter
from itertools import combinations
from pathlib import Path

from benchmarks.businesses import campaigns, runs_in
from suasion import Campaign
from suasion.lab.controls import CONTROLS
from suasion.lab.preference import prefer
from suasion.lab.statistics import rate
from suasion.models import open_model
from suasion.models.caller import Caller


def by_score(ours, theirs):
    gap = ours.score.value - theirs.score.value
    return "win" if gap > 0 else "lose" if gap < 0 else "tie"


def show(what, agreed, judged):
    found = rate(agreed, judged)
    print(f"{what}: {agreed} of {judged}, {found.value:.2f} ({found.low:.2f} to {found.high:.2f})")


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--help-centre", type=Path)
    parser.add_argument("--model", required=True)
    parser.add_argument("--base-url")
    parser.add_argument("--pairs", type=int, default=60)
    given = parser.parse_args()
    loaded = {name: Campaign.load(folder) for name, folder in campaigns(given.out, given.help_centre).items()}
    pairs = [
        (loaded[name], *pair)
        for name, run in runs_in(given.out).items()
        for methods in combinations(sorted(set(run.methods) - set(CONTROLS)), 2)
        for pair in sorted(run.pairs(*methods), key=lambda pair: pair[0].scenario.id)
    ]
    pairs = random.Random(0).sample(pairs, given.pairs)
    model = open_model(given.model, given.base_url)
    try:
        verdicts = await asyncio.gather(
            *(prefer(a, b, Caller(model), campaign, {}) for campaign, a, b in pairs)
        )
    finally:
        await model.close()
    cells = Counter((one.verdict, by_score(a, b)) for one, (_, a, b) in zip(verdicts, pairs, strict=True))
    for (judge, score), count in sorted(cells.items(), key=str):
        print(f"judge {judge}, score {score}: {count}")
    agreed, opposed = cells["win", "win"] + cells["lose", "lose"], cells["win", "lose"] + cells["lose", "win"]
    show(
        "Pairs that the judge does not tie",
        agreed,
        agreed + opposed + cells["win", "tie"] + cells["lose", "tie"],
    )
    show("Pairs that neither ties", agreed, agreed + opposed)


if __name__ == "__main__":
    asyncio.run(main())
