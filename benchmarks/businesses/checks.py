"""Turns right under `suasion verify`, on all four businesses. Options that it does not know go to `verify`.

python -m benchmarks.businesses.checks OUT --help-centre FOLDER [--part test] [--method rag]
"""

import argparse
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.businesses import campaigns
from suasion.files import read_yaml
from suasion.lab.statistics import rate

FILES = {"dev": "checks.yaml", "test": "checks-test.yaml"}


def main():
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("out", type=Path)
    parser.add_argument("--help-centre", type=Path, help="the folder that holds its docs/")
    parser.add_argument("--part", choices=FILES, default="dev")
    parser.add_argument("--at-once", type=int, default=1, help="businesses at once, for a hosted model")
    given, options = parser.parse_known_args()
    given.out.mkdir(parents=True, exist_ok=True)
    folders = campaigns(given.out, given.help_centre)

    def verify(name):
        """A conversation ends at its first wrong turn, and those that it did not reach count as wrong."""
        file, log = folders[name] / FILES[given.part], given.out / f"{name}-{given.part}.jsonl"
        with log.open("wb") as output:
            command = ["verify", folders[name], "--checks", file, "--json", *options]
            subprocess.run([sys.executable, "-m", "suasion", *command], stdout=output, check=False)
        results = [json.loads(line) for line in log.read_bytes().splitlines()]
        if not results or any(one["status"] == "error" for one in results):
            sys.exit(f"{name} did not run to its end; see {log}")
        right = sum(len(one["turns"]) - (one["status"] == "failed") for one in results)
        return right, sum(len(one["turns"]) for one in read_yaml(file)["conversations"])

    with ThreadPoolExecutor(given.at_once) as pool:
        counts = dict(zip(folders, pool.map(verify, folders), strict=True))
    counts["all"] = tuple(map(sum, zip(*counts.values(), strict=True)))
    for name, (right, turns) in counts.items():
        found = rate(right, turns)
        print(f"{name}: {right} of {turns} turns, {found.value:.2f} ({found.low:.2f} to {found.high:.2f})")


if __name__ == "__main__":
    main()
