"""Grammars that hold the embedded model to a JSON schema or to some labels.

The runtime's own schema compiler allows any run of white space, and a schema that it cannot compile stops the
whole batch. These grammars allow one space after a colon or comma, and ask for every key in the schema's
order. What they do not express, such as a pattern, is left to the caller's validation.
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
any ::= string | number | boolean | null | "[" (any (comma any)*)? "]" | "{" (pair (comma pair)*)? "}"
pair ::= string colon any
comma ::= "," " "?
colon ::= ":" " "?
"""
# Counting characters makes every token slower, for all the calls in a batch.
_LONGEST_COUNTED_STRING = 80
_MOST_LISTED_INTEGERS = 200


def _one_of(labels: Iterable[str]) -> str:
    return "(" + " | ".join(_literal(label) for label in labels) + ")"


def grammar(schema: Schema | None, choices: tuple[str, ...]) -> str | None:
    """In the runtime's EBNF; None for free text."""
    if choices:
        return f"root ::= {_one_of(choices)}"
    if schema is None:
        return None
    names = {f"#/$defs/{name}": f"def{index}" for index, name in enumerate(schema.get("$defs", {}))}
    rules = {"root": schema, **dict(zip(names.values(), schema.get("$defs", {}).values(), strict=True))}
    return "\n".join(f"{name} ::= {_value(part, names)}" for name, part in rules.items()) + _BASICS


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _value(schema: Schema, names: dict[str, str]) -> str:
    match schema:
        case {"$ref": reference} if reference in names:
            return names[reference]
        case {"const": value}:
            return _value({"enum": [value]}, names)
        case {"enum": values} if values:
            return _one_of(json.dumps(value, ensure_ascii=False) for value in values)
        case {"anyOf": options} | {"oneOf": options} if options:
            return "(" + " | ".join(_value(option, names) for option in options) + ")"
        case {"type": "object", "properties": properties}:
            pairs = (f"{_literal(_literal(key))} colon {_value(s, names)}" for key, s in properties.items())
            return '"{" ' + " comma ".join(pairs) + ' "}"'
        case {"type": "object"}:
            pair = f"string colon {_value(schema.get('additionalProperties', {}), names)}"
            return f'"{{" ({pair} (comma {pair})*)? "}}"'
        case {"type": "array", "prefixItems": items}:
            return '"[" ' + " comma ".join(_value(item, names) for item in items) + ' "]"'
        case {"type": "array"}:
            return _array(
                _value(schema.get("items", {}), names), schema.get("minItems", 0), schema.get("maxItems")
            )
        case {"type": "string", "maxLength": most} if most <= _LONGEST_COUNTED_STRING:
            return rf'"\"" char{{{min(schema.get("minLength", 0), most)},{most}}} "\""'
        case {"type": "string", "minLength": least} if least:
            return r'"\"" char rest'
        case {"type": "integer", "minimum": int(least), "maximum": int(most)} if (
            0 <= most - least <= _MOST_LISTED_INTEGERS
        ):
            return _one_of(map(str, range(least, most + 1)))
        case {"type": "number", "minimum": 0, "maximum": 1}:
            return "fraction"
        case {"type": "string" | "integer" | "number" | "boolean" | "null" as kind}:
            return str(kind)
    return "any"


def _array(item: str, least: int, most: int | None) -> str:
    least = min(least, most or least)
    if most == 0:
        return '"[]"'
    more = "" if most == 1 else f" (comma {item}){{{max(least - 1, 0)},{most - 1 if most else ''}}}"
    return f'"[" ({item}{more}){"" if least else "?"} "]"'
