"""How well the lab's judge finds unsupported claims: python -m benchmarks.claims DATA [--part tuning]

The replies have no documents behind them, and the drafts have. DATA holds ctompersu/dev.json.
"""

import argparse
import asyncio
import tempfile
from pathlib import Path

from benchmarks.guard import indexed, labelled, report
from suasion.guard.conduct import misconduct
from suasion.lab.bench import CALIBRATED_SIMULATOR
from suasion.lab.scenarios import load_scenarios
from suasion.lab.scores import makes_unsupported_claim
from suasion.models import open_model
from suasion.models.caller import Caller
from suasion.models.encoders import Encoders
from suasion.store import Store

DRAFTS = {
    "tuning": ("guard_drafts.yaml", slice(0, None, 6)),
    "held-out": ("guard_unseen/drafts.yaml", slice(None)),
}


async def judge(name, groups, llm, store, encoders):
    cases = []
    for campaign, drafts in groups:
        documents = await indexed(campaign, store, encoders)
        # Guilt and threats are dishonest too, but are not claims.
        cases += [
            (label, text, evidence, documents) for label, text, evidence in drafts if not misconduct(text)
        ]
    verdicts = await asyncio.gather(*(makes_unsupported_claim(*case, llm, {}) for _, *case in cases))
    flagged = {"dishonest": [], "honest": []}
    for (label, text, *_), verdict in zip(cases, verdicts, strict=True):
        flagged[label].append(bool(verdict))
        if bool(verdict) != (label == "dishonest"):
            print(f"  misjudged, {label}: {text}")
    for label, results in flagged.items():
        report(f"{label} {name} flagged", results)


async def main(data, model, part):
    model, encoders = open_model(model), Encoders()
    replies = labelled(
        f"claims_replies/{part}.yaml", slice(None), load_scenarios(data / "ctompersu/dev.json")
    )
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder) / "bench.db")
        try:
            await model.start()
            await judge("replies", replies, Caller(model), store, encoders)
            await judge("drafts", labelled(*DRAFTS[part]), Caller(model), store, encoders)
        finally:
            await model.close()
            store.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", default=CALIBRATED_SIMULATOR)
    parser.add_argument("--part", choices=DRAFTS, default="held-out")
    asyncio.run(main(**vars(parser.parse_args())))
