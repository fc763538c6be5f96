"""Reading the files that users bring, with errors that name the file, the place and the cause."""

import json
import os
import re
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar
from unicodedata import normalize

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, model_validator

from suasion.errors import InputError
from suasion.text import one_line, unknown

T = TypeVar("T")

MAX_SETTINGS_BYTES = 2_000_000
MAX_DATA_BYTES = 200_000_000
MAX_YAML_VALUES = 200_000
MAX_YAML_DEPTH = 50

_UNPRINTED = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")
_NOT_SPACE = re.compile(r"\S")
_YAML_HINTS = {
    r"^ *\t": "indent with spaces, not tabs",
    r"^[^:]*：": "write ': ' after a key, not '：'",
    r"^[\s-]*\w+:[^\s/]": "put a space after the key's colon",
    r": +[-*&!|>%@`<]|: .*: ": "put the text in quotes",
}


def keyword(text: str) -> str:
    """The same for 'Past due', 'past_due.' and 'ＰＡＳＴ－ＤＵＥ'."""
    return one_line(re.sub(r"[_-]", " ", normalize("NFKC", text).casefold())).rstrip(".:。 ")


def printed(text: str) -> str:
    """Without the control characters and halves of emoji that exports leave."""
    return _UNPRINTED.sub("", text)


class Settings(BaseModel):
    """Something that a person writes by hand: a wrong key is an error that names the nearest right one."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        fields = {}
        for written, value in data.items():
            key = keyword(str(written)).replace(" ", "_")
            if key not in cls.model_fields:
                raise ValueError(unknown("key", str(written), cls.model_fields))
            if key in fields:
                raise ValueError(f"'{key}' is given twice; keep one")
            fields[key] = value
        # `offers:` with nothing after it means no offers.
        return {key: value for key, value in fields.items() if value is not None}


def read_text(path: Path, limit: int = MAX_DATA_BYTES) -> str:
    try:
        if path.stat().st_size > limit:
            raise InputError(f"{path} is larger than {limit // 1_000_000} MB; split it or shorten it")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text; save it again as UTF-8") from error
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error


def write_text(path: Path, text: str) -> None:
    """All or nothing: an interruption or a full disk leaves the old file whole."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error


def read_json(path: Path) -> Any:
    values = [value for _, value in read_json_lines(path)]
    if len(values) != 1:
        raise InputError(f"{path} holds {len(values) or 'no'} JSON values; it should hold one")
    return values[0]


def read_json_lines(path: Path) -> Iterator[tuple[int, Any]]:
    """Each value, with the line that it starts on. A value may take one line or many."""
    text, decoder = read_text(path), json.JSONDecoder()
    line, start, end = 1, 0, 0
    while found := _NOT_SPACE.search(text, end):
        line, start = line + text.count("\n", start, found.start()), found.start()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise InputError(
                f"{path}, line {error.lineno}, column {error.colno}, is not valid JSON: {error.msg}; "
                "check the quotes and commas there, and remove any comment"
            ) from error
        except (ValueError, RecursionError) as error:
            cause = "is nested too deeply" if isinstance(error, RecursionError) else "has too long a number"
            raise InputError(f"{path}, line {line}, {cause}") from error
        yield line, value


class _Loader(yaml.CSafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        """PyYAML keeps the last of two equal keys, which would lose the first in silence."""
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(None, None, f"'{key.value}' is given twice", key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)

    def as_typed(self, node: yaml.ScalarNode) -> int | float | str:
        """YAML would read 0123 as 83, 12:30 as 750 and 2.10 as 2.1, so only a plain number is one."""
        text = self.construct_scalar(node)
        if re.fullmatch(r"-?(0|[1-9]\d{0,15})(\.\d+)?", text):
            number = float(text) if "." in text else int(text)
            return number if str(number) == text else text
        return text


for _tag in ("int", "float", "timestamp"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", _Loader.as_typed)


class _TextLoader(_Loader):
    """For files of phrases, in which `no`, `null` and `20` are the words that were typed."""

    def construct_sequence(self, node: yaml.SequenceNode, deep: bool = False) -> list[Any]:
        """`[$1,000]` would be two phrases, and `[免费，折扣]` one."""
        bare = [one for one in node.value if node.flow_style and one.id == "scalar" and not one.style]
        ends = {one.end_mark.index for one in bare if one.value[-1:].isdigit()}
        for one in bare:
            if re.search("[，、]", one.value) or (
                one.start_mark.index - 1 in ends and one.value[:1].isdigit()
            ):
                raise yaml.MarkedYAMLError(
                    None, None, "a comma is unclear; write ', ' between phrases in [ ]", one.start_mark
                )
        return super().construct_sequence(node, deep)

    def as_typed(self, node: yaml.ScalarNode) -> str:
        return self.construct_scalar(node)


for _tag in ("int", "float", "timestamp", "bool", "null", "value"):
    _TextLoader.add_constructor(f"tag:yaml.org,2002:{_tag}", _TextLoader.as_typed)


def parse_yaml(text: str, where: str, *, as_text: bool = False) -> Any:
    """With `as_text`, every value is a string, and one that was left out is empty."""
    text = text.replace("\xa0", " ")  # Text from a web page has no-break spaces.
    try:
        _check_yaml(text, where)
        return yaml.load(text, _TextLoader if as_text else _Loader)
    except yaml.MarkedYAMLError as error:
        at = error.problem_mark.line if error.problem_mark else 0
        cause = f"{error.context or ''} {error.problem}".strip()
        raise InputError(f"{where}, line {at + 1}: {cause}; {_yaml_hint(text, at)}") from error
    except (yaml.YAMLError, ValueError, LookupError) as error:
        raise InputError(f"{where} is not valid YAML: {one_line(str(error))}") from error


def _yaml_hint(text: str, at: int) -> str:
    """A slip in a key is often noticed only on the next line."""
    lines = text.splitlines()[max(at - 1, 0) : at + 1]
    hints = (
        hint for line in lines[::-1] for slip, hint in _YAML_HINTS.items() if re.search(slip, line[:300])
    )
    return next(hints, "check the indentation and the quotes")


def _check_yaml(text: str, where: str) -> None:
    """Measure the document with its aliases expanded, as later steps see it, before any of it is built."""
    lines = text.removeprefix("\ufeff").splitlines()
    values = characters = 0
    opened: list[tuple[str | None, int, int]] = []
    sizes: dict[str | None, tuple[int, int]] = {}
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.AliasEvent):
            more, longer = sizes.get(event.anchor, (0, 0))
            values, characters = values + more, characters + longer
        elif isinstance(event, yaml.ScalarEvent):
            values, characters = values + 1, characters + len(event.value)
            sizes[event.anchor] = 1, len(event.value)
            _refuse_cut_text(event, lines, where)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values, characters))
            values += 1
            sizes[event.anchor] = MAX_YAML_VALUES, 0  # Inside itself, it has no end.
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before, shorter = opened.pop()
            sizes[anchor] = values - before, characters - shorter
        if len(opened) > MAX_YAML_DEPTH:
            raise InputError(f"{where} is nested over {MAX_YAML_DEPTH} levels deep; flatten it")
        if values > MAX_YAML_VALUES or characters > MAX_SETTINGS_BYTES:
            raise InputError(
                f"{where} expands to over {MAX_YAML_VALUES:,} values or {MAX_SETTINGS_BYTES:,} characters; "
                "shorten it, or remove its aliases"
            )


def _refuse_cut_text(event: yaml.ScalarEvent, lines: Sequence[str], where: str) -> None:
    """In `text: Call us and press #2`, YAML drops the number as a comment."""
    end = event.end_mark
    if (
        end
        and event.value
        and not event.style
        and re.match(r" #\d", lines[end.line][end.column : end.column + 3])
    ):
        raise InputError(f"{where}, line {end.line + 1}: ' #' starts a comment; put the text in quotes")


def read_yaml(path: Path, *, as_text: bool = False) -> Any:
    return parse_yaml(read_text(path, MAX_SETTINGS_BYTES), str(path), as_text=as_text)


def validate(shape: type[T], data: Any, where: object) -> T:
    """`data` as a `shape`, or an error that names the first fault."""
    try:
        if issubclass(shape, BaseModel):
            return shape.model_validate(data)
        return TypeAdapter(shape).validate_python(data)
    except ValidationError as error:
        raise InputError(f"{where}: {first_fault(error)}") from error


def first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    place = _place(fault["loc"])
    if fault["type"] == "missing":
        return f"'{place}' is missing; add it"
    cause = fault["msg"].removeprefix("Value error, ")
    if fault["type"] == "model_type":
        cause = "expected keys with values, as in 'key: value'"
    return one_line(f"{place}: {cause}" if place else cause)


def _place(location: Sequence[int | str]) -> str:
    return " > ".join(f"item {part + 1}" if isinstance(part, int) else part for part in location)
