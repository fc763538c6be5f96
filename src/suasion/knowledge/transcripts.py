"""Dialogues that an operator brings, as JSON lines or as CSV with a row per message."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from suasion.dialogue import Message, Record
from suasion.errors import InputError
from suasion.files import keyword, printed, read_json_lines
from suasion.language.cells import EITHER_ROLE, PERSUADEE, PERSUADER, UNSPOKEN_ROLES
from suasion.language.sentences import join_sentences
from suasion.tables import Row, find_columns, is_yes_no, read_records

_ID = {
    "conversation_id": ["dialogue_id", "dialog_id", "chat_id", "session_id", "conversation", "dialogue", "id"]
}
_MESSAGE = {
    "role": ["speaker", "sender", "from", "author"],
    "text": ["message", "content", "utterance", "body"],
}
_OUTCOME = {"success": ["converted", "won", "outcome"], "value": ["paid", "amount", "revenue"]}
_TURNS = {"turns": ["messages", "sentences"]}


class Transcript(Record):
    id: str
    messages: list[Message]
    success: bool | None = None
    """None where the file gives no outcome. Given only a value, any money at all is a success."""
    value: float | None = None


def read_transcripts(path: Path) -> list[Transcript]:
    if path.suffix.lower() not in (".jsonl", ".ndjson", ".json"):
        transcripts = _from_table(path)
    else:
        where, dialogues = str(path), list(read_json_lines(path))
        if len(dialogues) == 1 and isinstance(dialogues[0][1], list):
            where, dialogues = f"{path} (counting a dialogue as a line)", list(enumerate(dialogues[0][1], 1))
        transcripts = [_from_json(data, where, line) for line, data in dialogues]
    if not transcripts:
        raise InputError(f"{path} holds no dialogues; give JSON lines, or CSV with a row per message")
    return transcripts


def _from_table(path: Path) -> list[Transcript]:
    columns = _ID | _MESSAGE | _OUTCOME | {"turn": ["turn_number", "turn_index", "sequence"]}
    dialogues = defaultdict(list)
    for row in read_records(path, columns, required=[*_ID, *_MESSAGE]):
        if row.is_total and not row.text("role"):
            continue
        if not row.text("conversation_id"):
            raise row.error("the conversation's id is empty; give it on every row")
        dialogues[row.id("conversation_id")].append(row)
    transcripts = []
    for id, rows in dialogues.items():
        if not any(row.text("role") or row.text("text") for row in rows):
            continue  # A note under the table.
        if all(row.text("turn") for row in rows):
            rows.sort(key=lambda row: row.amount("turn") or 0)
        transcripts.append(_transcript(id, _messages(rows), rows))
    return transcripts


def _from_json(data: Any, where: str, line: int) -> Transcript:
    fields = _fields(data, _ID | _OUTCOME | _TURNS)
    turns = fields.pop("turns", None)
    row = Row(where, line, {name: _typed(name, value) for name, value in fields.items()})
    if not isinstance(turns, list):
        raise row.error("expected a dialogue, with 'id' and a list of 'turns'")
    said = [_fields(turn, _MESSAGE) for turn in turns]
    if not all(len(turn) == 2 and isinstance(turn["text"], str | None) for turn in said):
        raise row.error("a turn lacks its 'role' or its 'text'; give each turn both, as text")
    messages = _messages([Row(where, line, {key: _typed(key, turn[key]) for key in turn}) for turn in said])
    if "sentences" in data:
        messages = [
            Message(role=role, text=join_sentences(message.text for message in run))
            for role, run in groupby(messages, key=lambda message: message.role)
        ]
    return _transcript(row.id("conversation_id") or str(line), messages, [row])


def _fields(data: Any, wanted: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    if not isinstance(data, dict):
        return {}
    values = list(data.values())
    return {name: values[place] for name, place in find_columns(list(data), wanted).items()}


def _typed(name: str, value: Any) -> str:
    """A JSON value as a cell. The exponent keeps the number 1.234 from looking like a thousand."""
    if name == "value" and isinstance(value, float):
        return f"{value:.15e}"
    return "" if value is None else printed(str(value)).strip()


def _messages(rows: Sequence[Row]) -> list[Message]:
    messages = []
    # "Human" is the person beside "AI", but a team member beside "customer", as in the server's own export.
    named = any(PERSUADEE.fullmatch(keyword(role)) for role in {row.text("role") for row in rows})
    for row in filter(lambda row: row.text("text"), rows):
        written = keyword(row.text("role"))
        if written == EITHER_ROLE:
            written = "persuader" if named else "persuadee"
        if PERSUADER.fullmatch(written):
            messages.append(Message(role="persuader", text=row.text("text")))
        elif PERSUADEE.fullmatch(written):
            messages.append(Message(role="persuadee", text=row.text("text")))
        elif written not in UNSPOKEN_ROLES:
            raise row.error(f"unknown role {row.text('role')[:40]!r}; write 'agent' or 'customer'")
    return messages


def _transcript(id: str, messages: list[Message], rows: Sequence[Row]) -> Transcript:
    """The outcome may be on any of a dialogue's rows, or on all of them."""
    if not messages:
        raise rows[0].error(f"the dialogue {id[:40]!r} has no messages; remove it")
    successes: set[bool | None] = set()
    values: set[float | None] = set()
    for row in rows:
        successes.add(row.yes_no("success"))
        # A column named "paid" holds yes or no as often as it holds money.
        if is_yes_no(row.text("value")) and row.text("value").isalpha():
            successes.add(row.yes_no("value"))
        else:
            values.add(row.amount("value"))
        successes.discard(None)
        values.discard(None)
        if len(successes) > 1 or len(values) > 1:
            raise row.error(f"the dialogue {id[:40]!r} has two different outcomes; keep one")
    success, value = next(iter(successes), None), next(iter(values), None)
    if success is None and value is not None:
        success = value > 0
    return Transcript(id=id, messages=messages, success=success, value=value)
