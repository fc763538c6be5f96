"""Run methods on all four businesses, and pool them. Options that it does not know go to `suasion eval`.

python -m benchmarks.businesses OUT --help-centre FOLDER [--part test] [--sample 30] --methods controls,rag
With no --methods it prints the table of what OUT holds.
"""

import argparse
import json
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, zip_longest
from pathlib import Path
from statistics import fmean

from benchmarks.businesses import campaigns, runs_in
from suasion.lab.metrics import summarise_method, values
from suasion.lab.statistics import ratio


def customers(folders, part, sample):
    """A sample takes the businesses in turn, each in a seeded order, so a larger one holds a smaller."""
    rows = {name: json.loads((folder / f"{part}.json").read_bytes()) for name, folder in folders.items()}
    shuffled = [[(name, row) for row in random.Random(0).sample(own, len(own))] for name, own in rows.items()]
    chosen = [one for one in chain(*zip_longest(*shuffled)) if one][:sample]
    return {name: [row for its, row in chosen if its == name] for name in folders}


def in_mean_customers(runs, method, against):
    """Paired values. Each business has its own currency and prices, so its mean customer is the unit."""
    pairs = []
    for run in runs.values():
        if paired := run.pairs(method, against):
            unit = fmean(episode.scenario.script.worth for episode, _ in paired)
            pairs += [(ours / unit, theirs / unit) for ours, theirs in values(paired)]
    return pairs


def interval(found, sign=""):
    return f"{found.value:{sign}.2f} ({found.low:{sign}.2f} to {found.high:{sign}.2f})" if found else ""


def against_rag(runs, method):
    """The difference in value, as a share of the oracle's, on the customers that all three met."""
    pairs = []
    for run in runs.values():
        best = {episode.scenario.id: episode.score.value for episode in run.of("oracle") if episode.score}
        if paired := [pair for pair in run.pairs(method, "rag") if pair[0].scenario.id in best]:
            unit = fmean(episode.scenario.script.worth for episode, _ in paired)
            pairs += [((a.score.value - b.score.value) / unit, best[a.scenario.id] / unit) for a, b in paired]
    return ratio(pairs)


def table(runs):
    shares = ("won", "clean_exits", "right_answers", "false_claim", "ignored_no", "unsuitable_sale")
    headings = ("method", "n", "of the oracle's value", "less rag's", *shares, "calls", "tokens")
    print("|", " | ".join(headings), "|\n" + "|---" * len(headings) + "|")
    for method in dict.fromkeys(name for run in runs.values() for name in run.methods):
        one = summarise_method([episode for run in runs.values() for episode in run.of(method)])
        if one.episodes:
            cells = [
                f"`{method}`",
                f"{one.episodes}"
                + f" (and {one.errors + one.flagged} left out)" * bool(one.errors + one.flagged),
                interval(ratio(in_mean_customers(runs, method, "oracle"))),
                interval(against_rag(runs, method), "+") if method != "rag" else "",
                *(f"{found.value:.2f}" if (found := getattr(one, name)) else "" for name in shares),
                f"{one.calls_per_reply:.1f}",
                f"{one.tokens_per_reply:.0f}",
            ]
            print("|", " | ".join(cells), "|")


def main():
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("out", type=Path)
    parser.add_argument("--help-centre", type=Path, help="the folder that holds its docs/")
    parser.add_argument("--part", choices=("dev", "test"), default="dev")
    parser.add_argument("--sample", type=int)
    parser.add_argument("--at-once", type=int, default=1, help="businesses at once, for a hosted model")
    given, options = parser.parse_known_args()
    folders = campaigns(given.out, given.help_centre)

    def run(name, rows):
        file = given.out / f"{name}-{given.part}.json"
        file.write_text(json.dumps(rows))
        command = ["eval", file, "--campaign", folders[name], "--out", given.out / name, *options]
        return subprocess.run([sys.executable, "-m", "suasion", *command], check=False).returncode

    failed = False
    if options:
        given.out.mkdir(parents=True, exist_ok=True)
        chosen = {name: rows for name, rows in customers(folders, given.part, given.sample).items() if rows}
        with ThreadPoolExecutor(given.at_once) as pool:
            failed = any(list(pool.map(run, chosen, chosen.values())))
    table(runs_in(given.out))
    sys.exit(int(failed))


if __name__ == "__main__":
    main()
