"""The accuracy of `suasion judge`: python benchmarks/judge.py [DATA_FOLDER] [--model MODEL] [--part tune]"""

import argparse
import asyncio
import time
from itertools import cycle
from pathlib import Path
from statistics import mean

from suasion.dialogue import Message, Usage
from suasion.files import read_json_lines, read_yaml
from suasion.knowledge.transcripts import Transcript, read_transcripts
from suasion.lab.commitment import judge_all
from suasion.models import open_model
from suasion.models.caller import Caller

# The prompt was tuned on this many of each class, from the top of the file.
TUNED_ON = 14


def clear_case(row):
    """By the pledge and the labels of PersuasionForGood's annotators; None where they leave doubt."""
    labels = {sentence["label"] for sentence in row["sentences"]}
    if row["pledged"]:
        return True if "agree-donation" in labels and "disagree-donation" not in labels else None
    return None if labels & {"agree-donation", "provide-donation-amount"} else False


def donations(data, part):
    path = data / "persuasion-for-good/labelled.jsonl"
    seen, cases = {True: 0, False: 0}, []
    for (_, row), transcript in zip(read_json_lines(path), read_transcripts(path), strict=True):
        if (truth := clear_case(row)) is not None:
            seen[truth] += 1
            if (seen[truth] <= TUNED_ON) == (part == "tune"):
                cases.append(transcript.model_copy(update={"success": truth}))
    return {"donate to Save the Children": cases}


def written(part):
    cases = {}
    for its_part, truth, goal, *lines in read_yaml(Path(__file__).with_suffix(".yaml")):
        if its_part == part:
            roles = cycle(["persuader", "persuadee"])
            messages = [Message(role=role, text=text) for role, text in zip(roles, lines, strict=False)]
            cases.setdefault(goal, []).append(Transcript(id=lines[-1], messages=messages, success=truth))
    return cases


async def report(name, cases, model):
    llm, started, right, errors = Caller(model), time.perf_counter(), {True: [], False: []}, 0
    for goal, transcripts in cases.items():
        truths = (transcript.success for transcript in transcripts)
        async for verdict in judge_all(transcripts, goal, llm):
            truth = next(truths)
            right[truth].append(verdict.success == truth)
            errors += verdict.error is not None
            if verdict.success != truth:
                print(f"  wrongly {verdict.success}: {verdict.id}", flush=True)
    print(
        f"{name}: balanced accuracy {mean(map(mean, right.values())):.3f} "
        f"(yes {sum(right[True])}/{len(right[True])}, no {sum(right[False])}/{len(right[False])}), "
        f"{errors} errors, {Usage.of(llm.calls).input_tokens} tokens, {time.perf_counter() - started:.0f} s",
        flush=True,
    )


async def main(data, model, part):
    model = open_model(model)
    try:
        await model.start()
        await report("written cases", written(part), model)
        if data:
            await report("PersuasionForGood", donations(data, part), model)
    finally:
        await model.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="?")
    parser.add_argument("--model", default="local")
    parser.add_argument("--part", choices=["tune", "report"], default="report")
    asyncio.run(main(**vars(parser.parse_args())))
