"""Reading the files that users bring, with errors that name the file, the place and the cause."""

import json
import os
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, model_validator

from suasion.errors import InputError
from suasion.text import one_line, unknown

T = TypeVar("T")

MAX_SETTINGS_BYTES = 2_000_000
MAX_DATA_BYTES = 200_000_000
MAX_YAML_VALUES = 200_000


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
            key = str(written).strip().lower().replace("-", "_").replace(" ", "_")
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
            partial.write_text(text, encoding="utf-8")
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error


def read_json(path: Path) -> Any:
    return _parse_json(read_text(path), str(path))


def read_json_lines(path: Path) -> Iterator[tuple[int, Any]]:
    """Each non-empty line's number and value."""
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            yield number, _parse_json(line, f"{path}, line {number},")


def _parse_json(text: str, where: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{where} is not valid JSON: {error}") from error


class _Loader(yaml.SafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        """PyYAML keeps the last of two equal keys, which would lose the first in silence."""
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(None, None, f"'{key.value}' is given twice", key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def parse_yaml(text: str, where: str) -> Any:
    loader = None
    try:
        loader = _Loader(text)
        root = loader.get_single_node()
        if root is None:
            return None
        _refuse_bomb(root, where)
        return loader.construct_document(root)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        hint = "check the indentation, and put text that holds ': ' in quotes"
        raise InputError(f"{where}{line}: {error.problem}; {hint}") from error
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise InputError(f"{where} is not valid YAML: {one_line(str(error))}") from error


def _refuse_bomb(root: yaml.Node, where: str) -> None:
    """Count values with aliases expanded, as every later step would see them."""
    waiting, count = [root], 0
    while waiting:
        node = waiting.pop()
        if isinstance(node, yaml.CollectionNode):
            count += len(node.value)
            if count > MAX_YAML_VALUES:
                raise InputError(f"{where} expands to over {MAX_YAML_VALUES:,} values; remove its aliases")
            waiting += [item[1] if isinstance(item, tuple) else item for item in node.value]


def read_yaml(path: Path) -> Any:
    return parse_yaml(read_text(path, MAX_SETTINGS_BYTES), str(path))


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
