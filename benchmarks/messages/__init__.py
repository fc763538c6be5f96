"""Customers' messages with their labels: the public sets, and the model-written lines in this folder."""

import zlib
from pathlib import Path

from suasion.files import read_json, read_json_lines, read_yaml
from suasion.language.classifier import Example
from suasion.language.packs import LANGUAGES

HERE = Path(__file__).parent
_NEITHER = {"handoff", "cancel_close_leave_freeze", "end_call", "deny"}


def written(part: str) -> list[Example]:
    return [
        (text, language, frozenset(key.split()) - {"other"})
        for language in LANGUAGES
        for key, texts in read_yaml(HERE / f"{part}-{language}.yaml").items()
        for text in texts
    ]


def persuaded(data: Path) -> list[Example]:
    """What people say while they are being persuaded, in the parts of two sets that nothing measures on."""
    said = [
        turn["text"].strip()
        for _, row in list(read_json_lines(data / "persuasion-for-good" / "unlabelled.jsonl"))[:250]
        for turn in row["turns"]
        if turn["role"] == "persuadee" and len(turn["text"]) > 90
    ]
    lines = (
        line.partition(":") for row in read_json(data / "ctompersu" / "warmup.json") for line in row["dialog"]
    )
    said += [text.strip() for role, _, text in lines if role == "persuadee"]
    return [(text, "en", frozenset()) for text in said]


def public(data: Path, part: str) -> list[Example]:
    """BANKING77 and NLU++. A hash of its words puts a row in "test" (two tenths) or "fit"."""
    rows = {}
    for name in ("banking77", "nlupp"):
        for _, row in read_json_lines(data / "messages" / f"{name}.jsonl"):
            text, intents = row["text"].strip(), set(row["intents"])
            if "terminate_account" in intents:
                rows[text] = {"cancel"}
            elif "handoff" in intents and "deny" not in intents:
                rows[text] = {"human"}
            elif not intents & _NEITHER:
                rows[text] = set()
    parts = ["fit"] * 4 + ["test"] * 2 + ["fit"] * 4
    return [
        (text, "en", frozenset(labels))
        for text, labels in rows.items()
        if parts[zlib.crc32(text.lower().encode()) % 10] == part
    ]
