"""How often concerns and strategies are read right: python benchmarks/labels.py [DATA_FOLDER]"""

import json
import sys
from pathlib import Path
from statistics import mean

from suasion.files import read_json, read_yaml
from suasion.knowledge.labels import Labeller
from suasion.language.reader import Reader
from suasion.models.encoders import Encoders

# The labels of PersuasionForGood's annotators that have a counterpart among our strategies.
COUNTERPARTS = {
    "proposition-of-donation": {"ask for commitment"},
    "credibility-appeal": {"evidence", "answer directly"},
    "self-modeling": {"others' experience"},
    "foot-in-the-door": {"small first step"},
    "task-related-inquiry": {"ask open question", "clarify concern"},
    "logical-appeal": {"value reframing"},
}


def report(name, results):
    results = list(results)
    print(f"{name}: {mean(results):.2f} of {len(results)}")


def main(labeller, reader, data=None):
    held_out = read_yaml(Path(__file__).with_suffix(".yaml"))
    concerns, strategies = (
        [(label, text) for label, texts in held_out[kind].items() for text in texts]
        for kind in ("concerns", "strategies")
    )
    report("concern right", (reader.read([text]).concern == label for label, text in concerns))
    report("strategy right", (label in labeller.strategies(text) for label, text in strategies))
    report("follows its own strategy", (labeller.follows(text, [label]) for label, text in strategies))
    names = list(held_out["strategies"])
    others = [([names[names.index(label) - step] for step in (3, 7, 11)], text) for label, text in strategies]
    report("follows one of three others", (labeller.follows(text, wrong) for wrong, text in others))
    if data is None:
        return
    lines = [
        row["dialog"][1].removeprefix("persuadee:") for row in read_json(data / "ctompersu/dev.json")[25:]
    ]
    found = zip((reader.read([line]).concern for line in lines), held_out["ctompersu"], strict=True)
    report("concern right, CToMPersu", (concern in fair.split() for concern, fair in found))
    dialogues = (data / "persuasion-for-good/labelled.jsonl").read_text(encoding="utf-8").splitlines()[:60]
    said = [
        one for line in dialogues for one in json.loads(line)["sentences"] if one["label"] in COUNTERPARTS
    ]
    used = zip(labeller.strategies_of([one["text"] for one in said]), said, strict=True)
    report(
        "strategy right, PersuasionForGood",
        (bool(COUNTERPARTS[one["label"]] & set(found)) for found, one in used),
    )


if __name__ == "__main__":
    main(Labeller(Encoders()), Reader.shared(Encoders.meaning), *map(Path, sys.argv[1:2]))
