"""Whether the right thing is accepted, in model-written exchanges about two offers.

    python -m benchmarks.consent [--part dev|test] [--errors]

The agent's words are the exchange's own, so the reader and the policy are measured, with no chat model.
Where the agent then asks about the thing that was meant, the customer says yes once.
"""

import argparse
import asyncio
from collections import Counter

from benchmarks.messages import HERE
from suasion import Campaign, Offer
from suasion.agent.compose import Composer
from suasion.agent.policy import decide
from suasion.agent.situation import Situation
from suasion.files import read_yaml
from suasion.guard.gate import Gate
from suasion.language.packs import shipped
from suasion.models.encoders import Encoders
from suasion.state import State
from suasion.store.schema import now

RENEWAL = Campaign.load("renewal")
CAMPAIGN = RENEWAL.model_copy(
    update={"offers": [Offer(id=one.id, text=one.text) for one in RENEWAL.offers[:2]]}
)


def accepted(state: State) -> str:
    return (state.standing.accepted.offer or "goal") if state.standing.accepted else "nothing"


async def play(gate: Gate, exchange: dict) -> str:
    situation, language = Situation(CAMPAIGN, "conversation", {}, now()), exchange["language"]
    state, last, meant = State(), "", exchange["accepts"]

    async def send(message: str) -> None:
        nonlocal state, last
        reading = await gate.reading([message], last, language, situation.subjects(state.standing))
        plan = decide(state, reading, situation)
        state, last = plan.state, Composer(CAMPAIGN, language, plan.after, plan.standing)(plan.after)

    for words, offers, message in exchange["turns"]:
        if words:
            state, last = situation.showing(state.but(question=None, on_table=[]), offers), words
        await send(message)
    if accepted(state) != "nothing":
        return "recorded at once" if accepted(state) == meant else "WRONG"
    if meant in ("nothing", "unclear"):
        return "asked" if state.question else "carried on"
    if (
        state.question
        and state.question.about in ("offer", "step")
        and (state.question.offer or "goal") == meant
    ):
        await send(shipped(language).commands["agree"][0])
    return "recorded after one question" if accepted(state) == meant else "MISSED"


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=("dev", "test"), default="dev")
    parser.add_argument("--errors", action="store_true")
    options = parser.parse_args()
    gate, counts = Gate(Encoders()), Counter()
    for exchange in read_yaml(HERE / f"consent-{options.part}.yaml"):
        result, meant = await play(gate, exchange), exchange["accepts"]
        counts[meant if meant in ("nothing", "unclear") else "a clear yes", result] += 1
        if options.errors and (
            result.isupper() or (meant, result) == ("nothing", "asked") or "one q" in result
        ):
            print(f"! {result}, not {meant}: {exchange['turns']}")
    for (meant, result), count in sorted(counts.items()):
        print(f"{meant:12} {result:28} {count:4}")


if __name__ == "__main__":
    asyncio.run(main())
