"""Customers' messages with their labels: the public sets, and the model-written lines in this folder."""

import zlib
from pathlib import Path

from suasion.files import read_json_lines, read_yaml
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


def public(data: Path, part: str) -> list[Example]:
    """BANKING77 and NLU++. A hash of its words puts a row in "fit" (six tenths), "dev" or "test"."""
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
    parts = ["dev"] * 2 + ["test"] * 2 + ["fit"] * 6
    return [
        (text, "en", frozenset(labels))
        for text, labels in rows.items()
        if parts[zlib.crc32(text.lower().encode()) % 10] == part
    ]
