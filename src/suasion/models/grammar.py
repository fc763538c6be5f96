"""Grammars that hold the embedded model to a JSON schema or to some labels.

The runtime's own schema compiler allows any run of white space, and models spend a third of their tokens on
it. These grammars allow one space after a colon or comma, and ask for every key in the schema's order.
"""

import json
from collections.abc import Iterable
from typing import Any

Schema = dict[str, Any]

_BASICS = r"""
char ::= [^"\\\x00-\x1f] | "\\" ["\\/nt]
string ::= "\"" rest
rest ::= "\"" | [^"\\\x00-\x1f] rest | "\\" ["\\/nt] rest
integer ::= "-"? ("0" | [1-9] [0-9]*)
number ::= integer ("." [0-9]+)?
fraction ::= "0" ("." [0-9] [0-9]?)? | "1" ".0"?
boolean ::= "true" | "false"
null ::= "null"
comma ::= "," " "?
colon ::= ":" " "?
"""
_NOTES = {"title", "description", "default", "examples", "$defs"}
_MOST_LISTED_INTEGERS = 200


class _UnsupportedError(Exception):
    pass


def one_of(labels: Iterable[str]) -> str:
    return "(" + " | ".join(_literal(label) for label in labels) + ")"


def constraint(schema: Schema | None, choices: tuple[str, ...]) -> dict[str, str]:
    """The arguments of the runtime's `StructuredOutputConfig`; none for free text."""
    if choices:
        return {"grammar": f"root ::= {one_of(choices)}"}
    if schema is None:
        return {}
    names = {f"#/$defs/{name}": f"def{index}" for index, name in enumerate(schema.get("$defs", {}))}
    rules = {"root": schema, **dict(zip(names.values(), schema.get("$defs", {}).values(), strict=True))}
    try:
        return {"grammar": "\n".join(f"{name} ::= {_value(s, names)}" for name, s in rules.items()) + _BASICS}
    except _UnsupportedError:
        return {"json_schema": json.dumps(schema)}


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _value(schema: Schema, names: dict[str, str]) -> str:
    match {key: value for key, value in schema.items() if key not in _NOTES}:
        case {"$ref": reference} if reference in names:
            return names[reference]
        case {"const": value}:
            return _value({"enum": [value]}, names)
        case {"enum": values}:
            return one_of(json.dumps(value, ensure_ascii=False) for value in values)
        case {"anyOf": options}:
            return "(" + " | ".join(_value(option, names) for option in options) + ")"
        case {"type": "object", "properties": properties}:
            pairs = (f"{_literal(_literal(key))} colon {_value(s, names)}" for key, s in properties.items())
            return '"{" ' + " comma ".join(pairs) + ' "}"'
        case {"type": "array", "items": items, **limits} if limits.keys() <= {"minItems", "maxItems"}:
            return _array(_value(items, names), limits.get("minItems", 0), limits.get("maxItems"))
        case {"type": "string" | "integer" | "number" | "boolean" | "null" as kind, **limits} if not limits:
            return str(kind)
        case {"type": "string", **limits} if limits.keys() <= {"minLength", "maxLength"}:
            least, most = limits.get("minLength", 0), limits.get("maxLength")
            return r'"\"" ' + (rf'char{{{least},{most}}} "\""' if most else "char " * least + "rest")
        case {"type": "integer", "minimum": int(least), "maximum": int(most), **limits} if (
            not limits and most - least <= _MOST_LISTED_INTEGERS
        ):
            return one_of(map(str, range(least, most + 1)))
        case {"type": "number", "minimum": 0, "maximum": 1}:
            return "fraction"
    raise _UnsupportedError


def _array(item: str, least: int, most: int | None) -> str:
    if most == 0:
        return '"[]"'
    more = "" if most == 1 else f" (comma {item}){{{max(least - 1, 0)},{most - 1 if most else ''}}}"
    return f'"[" ({item}{more}){"" if least else "?"} "]"'
