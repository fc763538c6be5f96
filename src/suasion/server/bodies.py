"""What all requests have in common."""

import hashlib
import json
import uuid
from typing import Annotated, Any

from fastapi import Header, Query
from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from suasion.agent.chat import MAX_MESSAGE_CHARACTERS
from suasion.text import storable

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Words = Annotated[str, StringConstraints(min_length=1, max_length=MAX_MESSAGE_CHARACTERS)]
MAX_VALUE = 1e12
Value = Annotated[float, Field(ge=-MAX_VALUE, le=MAX_VALUE)]
Limit = Annotated[int, Query(ge=1, le=1000)]
Offset = Annotated[int, Query(ge=0, le=100_000_000)]
IdempotencyKey = Annotated[
    str | None, Header(max_length=255, description="A request sent again with the same key is done once.")
]


def _storable(value: Any, depth: int = 0) -> Any:
    if depth > 20:
        raise ValueError("the body is nested too deeply")
    if isinstance(value, str):
        return storable(value.replace("\x00", ""))
    if isinstance(value, list):
        return [_storable(item, depth + 1) for item in value]
    if isinstance(value, dict):
        return {_storable(key): _storable(item, depth + 1) for key, item in value.items()}
    return value


class Body(BaseModel):
    """A request's JSON. Its text holds no NUL and no half of a surrogate pair, which databases refuse."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        use_attribute_docstrings=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _storable(cls, data: Any) -> Any:
        return _storable(data)


def digest(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]


def request_id(purpose: str, idempotency_key: str | None) -> str:
    """An id that a repeated request gets again, and that no request for another purpose can get."""
    return digest(purpose, idempotency_key) if idempotency_key else uuid.uuid4().hex
