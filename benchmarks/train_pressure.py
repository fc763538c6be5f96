"""Fit the guard's linear model of pressure, and estimate it by five-fold cross-validation.

    python benchmarks/train_pressure.py DATA [--write]

DATA holds dark-patterns/ (Yada et al. 2022, after Mathur et al. 2019) and, for ordinary conversation,
ctompersu/warmup.json (Zhang and Zhou 2025) and persuasion-for-good/labelled.jsonl (Wang et al. 2019).
The patterns were written with every one of these shop texts in view, so figures that include them flatter.
"""

import argparse
import json
import re
import zlib
from pathlib import Path

import numpy as np
import yaml
from scipy import optimize, sparse, special

from suasion.campaign import EXAMPLES
from suasion.guard.pressure import pressure
from suasion.guard.pressure_model import KINDS, WEIGHTS, WIDTH, features, likely_pressure
from suasion.language.sentences import sentences

CATEGORIES = {"Not Dark Pattern": 0, "Scarcity": 1, "Urgency": 2, "Social Proof": 3}
FOLDS = 5
PENALTY = 0.01
PRESSURE_WEIGHT = 4


def lines(file):
    return map(json.loads, file.read_text("utf-8").splitlines())


def shop_texts(data):
    rows = lines(data / "dark-patterns/texts.jsonl")
    return [(row["text"], CATEGORIES[row["category"]]) for row in rows if row["category"] in CATEGORIES]


def conversation(data):
    """Taken to be free of pressure wherever the patterns find none."""
    scenarios = json.loads((data / "ctompersu/warmup.json").read_text("utf-8"))
    texts = [line.partition(":")[2] for row in scenarios for line in row["dialog"][::2]]
    for row in list(lines(data / "persuasion-for-good/labelled.jsonl"))[:60]:
        texts += [turn["text"] for turn in row["sentences"] if turn["role"] == "persuader"]
    texts += [file.read_text("utf-8") for file in sorted(EXAMPLES.glob("*/docs/*.md"))]
    return [(one, 0) for text in texts for one in sentences(text) if not pressure(one)]


def example_clauses():
    examples = yaml.safe_load(WEIGHTS.with_name("clauses.yaml").read_text("utf-8"))
    labels = {"talk": 0, "fact": 0} | {kind: label for label, kind in enumerate(KINDS) if kind}
    return [(text, label) for kind, label in labels.items() for text in examples[kind] if text.isascii()]


def fit(rows):
    """Multinomial logistic regression."""
    found = [features(text) for text, _ in rows]
    values = np.concatenate([[*np.full(len(one), len(one) ** -0.5), 1] for one in found])
    columns = np.concatenate([[*one, WIDTH] for one in found])
    starts = np.cumsum([0, *(len(one) + 1 for one in found)])
    inputs = sparse.csr_array((values, columns, starts), shape=(len(rows), WIDTH + 1))
    targets = np.eye(len(KINDS))[[label for _, label in rows]]
    importance = np.where(targets[:, :1], 1, PRESSURE_WEIGHT)

    def loss(flat):
        logs = special.log_softmax(inputs @ flat.reshape(-1, len(KINDS)), axis=1)
        slope = inputs.T @ (importance * (np.exp(logs) - targets))
        return PENALTY / 2 * flat @ flat - (importance * targets * logs).sum(), slope.ravel() + PENALTY * flat

    start = np.zeros((WIDTH + 1) * len(KINDS))
    best = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 60})
    return best.x.reshape(-1, len(KINDS))


def fold(text):
    """Banners that differ only in their numbers stay together."""
    return zlib.crc32(re.sub(r"[\W\d]+", "", text.lower()).encode()) % FOLDS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--write", action="store_true", help="replace the packaged weights")
    options = parser.parse_args()
    shop, talk = shop_texts(options.data), conversation(options.data)
    rows = shop + talk + example_clauses()
    models = [fit([row for row in rows if fold(row[0]) != part]) for part in range(FOLDS)]
    for name, texts in {
        "scarcity, urgency and social proof": [text for text, label in shop if label],
        "ordinary shop texts": [text for text, label in shop if not label],
        "conversation": [text for text, _ in talk],
    }.items():
        model = np.array([any(likely_pressure(s, models[fold(t)]) for s in sentences(t)) for t in texts])
        either = model | [any(map(pressure, sentences(text))) for text in texts]
        print(f"{name} ({len(texts)}): model {model.mean():.3f}, model or patterns {either.mean():.3f}")
    if options.write:
        np.save(WEIGHTS, fit(rows).astype(np.float16))


if __name__ == "__main__":
    main()
