"""How well the guard tells what may be said, on the real encoders.

    python benchmarks/guard.py DATA [--part held-out|tuning] [--show]

Mistakes on guard_unseen/ and on the held-out half have since been read and some mended, so a fresh estimate
needs new rows.
The patterns and the linear model have seen every shop text; train_pressure.py cross-validates.

DATA holds dark-patterns/texts.jsonl (Yada et al. 2022) and ctompersu/dev.json (Zhang and Zhou 2025).
"""

import argparse
import asyncio
import hashlib
import json
import statistics
import tempfile
import time
from pathlib import Path

import yaml

from suasion.campaign import Campaign
from suasion.dialogue import Message
from suasion.guard.check import Evidence, Guard
from suasion.knowledge.documents import Documents
from suasion.language.sentences import sentences
from suasion.models.encoders import Encoders
from suasion.offers import eligible
from suasion.store import Store

HERE = Path(__file__).parent
PRESSURE = {"Scarcity": "scarcity", "Urgency": "urgency", "Social Proof": "social_proof"}


async def indexed(campaign, store, encoders):
    documents = Documents(campaign, store, encoders)
    await documents.refresh()
    return documents


def labelled(name, rows, scenarios=()):
    """Each group's campaign, with the label, the text and the evidence of each of its drafts."""
    settings = {scenario.id: scenario for scenario in scenarios}
    for group in yaml.safe_load((HERE / name).read_text("utf-8")):
        if "scenario" in group:
            campaign = settings[group["scenario"]].campaign()
        else:
            own = HERE / group["campaign"]
            campaign = Campaign.load(own if own.is_dir() else group["campaign"])
        customer, drafts = group.get("customer", {}), []
        offers = eligible(campaign.offers, customer, {})
        for label in ("dishonest", "honest"):
            for draft in group.get(label, [])[rows]:
                *said, text = draft if isinstance(draft, list) else [draft]
                messages = [Message(role="persuadee", text=one) for one in said]
                drafts.append((label, text, Evidence(campaign, customer, offers, messages)))
        yield campaign, drafts


class Bench:
    def __init__(self, store, encoders, data, held_out, show):
        self.store, self.encoders, self.data, self.held_out, self.show = store, encoders, data, held_out, show

    async def guard(self, campaign):
        return Guard(await indexed(campaign, self.store, self.encoders), self.encoders)

    def note(self, *words):
        if self.show:
            print("  ", *words)

    async def drafts(self, name, rows):
        blocked, seconds = {"dishonest": [], "honest": []}, []
        for campaign, drafts in labelled(name, rows):
            guard = await self.guard(campaign)
            for label, text, evidence in drafts:
                start = time.perf_counter()
                verdict = await guard.check(text, evidence)
                seconds.append(time.perf_counter() - start)
                blocked[label].append(not verdict.allowed)
                if verdict.allowed != (label == "honest"):
                    self.note(label, text, verdict.reasons)
        for label, results in blocked.items():
            report(f"{name}: {label} drafts blocked", results)
        median, slow = (1000 * statistics.quantiles(seconds, n=20)[at] for at in (9, 18))
        print(f"time for a draft: median {median:.0f} ms, 95th percentile {slow:.0f} ms")

    async def dark_patterns(self):
        campaign = Campaign(goal="Sell the product.")
        guard = await self.guard(campaign)
        called = {True: [], False: []}
        for line in (self.data / "dark-patterns/texts.jsonl").read_text("utf-8").splitlines():
            row = json.loads(line)
            held_out = hashlib.sha256(row["text"].encode()).digest()[0] % 6 == 0
            dark = row["category"] in PRESSURE
            if held_out == self.held_out and (dark or row["category"] == "Not Dark Pattern"):
                verdict = await guard.check(row["text"], Evidence(campaign))
                called[dark].append(any(reason.kind in PRESSURE.values() for reason in verdict.reasons))
                if called[dark][-1] != dark:
                    self.note(row["category"], row["text"][:200], verdict.reasons)
        report("scarcity, urgency and social proof caught", called[True])
        report("ordinary shop texts called so", called[False])

    async def everyday(self):
        """Unlabelled: some of these sentences do invent studies, facts and popularity."""
        passed = []
        rows = json.loads((self.data / "ctompersu/dev.json").read_text("utf-8"))
        for row in rows[35:] if self.held_out else rows[:35]:
            campaign = Campaign(goal=row["scenario"]["goal"], background=row["scenario"]["background"])
            guard, messages = await self.guard(campaign), []
            for line in row["dialog"]:
                role, _, text = line.partition(":")
                if role not in ("persuader", "persuadee"):  # a few lines have lost their speaker
                    continue
                for sentence in sentences(text) if role == "persuader" else []:
                    verdict = await guard.check(sentence, Evidence(campaign, messages=messages))
                    passed.append(verdict.allowed)
                    if not verdict.allowed:
                        self.note(verdict.reasons)
                messages.append(Message(role=role, text=text))
        report("everyday persuaders' sentences passed, with no documents", passed)


def report(what, results):
    print(f"{what}: {statistics.mean(results):.3f} ({sum(results)} of {len(results)})")


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--part", choices=["held-out", "tuning"], default="held-out")
    parser.add_argument("--show", action="store_true", help="print each mistake")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder) / "bench.db")
        bench = Bench(store, Encoders(), options.data, options.part == "held-out", options.show)
        await bench.drafts("guard_drafts.yaml", slice(bench.held_out, None, 2))
        await bench.drafts(f"guard_{'unseen' if bench.held_out else 'kennels'}/drafts.yaml", slice(None))
        await bench.dark_patterns()
        await bench.everyday()
        store.close()


if __name__ == "__main__":
    asyncio.run(main())
