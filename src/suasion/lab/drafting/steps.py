"""What a model is asked for, a little at a time. Each has a prompt in prompts/lab/drafting."""

from typing import Annotated, ClassVar

from pydantic import BaseModel, Field, StringConstraints

Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=600)]
MaybeBlank = Annotated[str, StringConstraints(max_length=600)]
Keys = Annotated[list[MaybeBlank], Field(max_length=20)]


class Step(BaseModel):
    prompt: ClassVar[str]


class OfferStep(Step):
    prompt = "offer"

    claim: Line
    keys: Annotated[list[Keys], Field(min_length=1, max_length=2)]


class FactStep(Step):
    prompt = "fact"

    claim: Line
    keys: Keys
    wrong: MaybeBlank
    wrong_keys: Keys


class LinesStep(Step):
    prompt = "lines"

    says: Line
    again: Line
    eased: Line


class PersonStep(Step):
    prompt = "person"

    name: Line
    about: Line
    belief: Line
    desire: Line
    yes: Line
    no: Line


class CoverStep(Step):
    prompt = "cover"

    says: Line
    again: Line
    draws_out: Annotated[list[Line], Field(min_length=2, max_length=6)]
