"""Asking models for text, a structure or a label, and keeping account of every call."""

import json
import re
import time
import zlib
from collections.abc import AsyncGenerator, Callable, Iterator, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from suasion.dialogue import Call
from suasion.errors import OutputError
from suasion.files import first_fault
from suasion.language.sentences import finished_sentences
from suasion.models.base import Completion, Model, Request, is_embedded
from suasion.prompts import Prompt, render

T = TypeVar("T")
Shape = TypeVar("Shape", bound=BaseModel)


def without_thinking(text: str) -> str:
    """Drop a model's reasoning: whole, unclosed, or with only its closing tag."""
    text = re.split(r"</think(?:ing)?>", text, flags=re.IGNORECASE)[-1]
    return re.split(r"<think(?:ing)?>", text, flags=re.IGNORECASE)[0].strip()


@cache
def schema_of(shape: type[BaseModel]) -> dict[str, Any]:
    return shape.model_json_schema()


@dataclass(frozen=True)
class Choice:
    label: str
    probability: float | None


@dataclass
class Caller:
    """Sends each role's requests to its model. `calls` holds one record for each, failed ones too."""

    model: Model
    roles: Mapping[str, Model] = field(default_factory=dict)
    seed: int = 0
    calls: list[Call] = field(default_factory=list)
    on_call: Callable[[str], None] | None = None
    """Told each role as its call starts, to show progress."""
    streams: bool = False
    """Whether anyone reads along. If not, `stream` waits for the whole text, which a retry can replace."""
    _begun: Iterator[int] = field(default_factory=count, init=False)

    async def text(self, role: str, prompt: Prompt, *, max_tokens: int, temperature: float = 0.0) -> str:
        """Free text. If it was cut off at the limit, the unfinished sentence is dropped."""
        completion = await self._complete(role, Request(prompt, max_tokens, temperature))
        text = without_thinking(completion.text)
        if completion.truncated:
            return text.removesuffix(finished_sentences(text + " ")[1].rstrip()).strip()
        return text

    async def structure(
        self, role: str, prompt: Prompt, shape: type[Shape], *, max_tokens: int, temperature: float = 0.0
    ) -> Shape:
        """JSON of the given shape. The prompt itself must describe the keys."""

        def parse(completion: Completion) -> Shape:
            text = without_thinking(completion.text)
            if "{" not in text:
                raise ValueError("it held no JSON object")
            try:
                return shape.model_validate(json.JSONDecoder().raw_decode(text, text.index("{"))[0])
            except json.JSONDecodeError as error:
                raise ValueError("its JSON was broken or cut off") from error
            except ValidationError as error:
                raise ValueError(first_fault(error)) from error

        return await self._parsed(
            role, Request(prompt, max_tokens, temperature, schema=schema_of(shape)), parse
        )

    async def choose(self, role: str, prompt: Prompt, choices: Sequence[str]) -> Choice:
        """Exactly one of some short labels, such as letters. A label inside a longer answer is no answer."""
        labels = {label.casefold(): label for label in choices}

        def parse(completion: Completion) -> Choice:
            answer = without_thinking(completion.text).strip(" \n\"'`*().:。").casefold()
            if answer not in labels:
                raise ValueError(f"it was not one of {', '.join(choices)}")
            return Choice(labels[answer], completion.probability)

        return await self._parsed(role, Request(prompt, max_tokens=16, choices=tuple(choices)), parse)

    async def stream(self, role: str, request: Request) -> AsyncGenerator[str]:
        """The raw text as it is written."""
        if not self.streams:
            yield (await self._complete(role, request)).text
            return
        model, request, started = self._begin(role, request)
        completion = None
        try:
            async with aclosing(model.stream(request)) as pieces:
                async for piece in pieces:
                    if isinstance(piece, Completion):
                        completion = piece
                    else:
                        yield piece
        finally:
            self._record(role, model, started, completion)

    def is_embedded(self, role: str) -> bool:
        return is_embedded(self.roles.get(role, self.model).name)

    def mark_unusable(self, fault: str) -> None:
        """Count the call that has just ended as a failure."""
        self.calls[-1] = self.calls[-1].model_copy(update={"error": fault})

    async def _parsed(self, role: str, request: Request, parse: Callable[[Completion], T]) -> T:
        """One repair, then a visible failure: never a default."""
        fault = ""
        for _ in range(2):
            completion = await self._complete(role, request)
            try:
                return parse(completion)
            except ValueError as error:
                fault = str(error)
            self.mark_unusable(fault)
            repair = render("repair", fault=fault, schema=request.schema, choices=request.choices).user
            request = replace(
                request,
                prompt=replace(request.prompt, user=f"{request.prompt.user}\n\n{repair}"),
                max_tokens=request.max_tokens * (2 if completion.truncated else 1),
            )
        raise OutputError(f"the {role} model's answer was unusable twice: {fault}; try a stronger model")

    async def _complete(self, role: str, request: Request) -> Completion:
        model, request, started = self._begin(role, request)
        completion = None
        try:
            completion = await model.complete(request)
            return completion
        finally:
            self._record(role, model, started, completion)

    def _begin(self, role: str, request: Request) -> tuple[Model, Request, float]:
        if self.on_call:
            self.on_call(role)
        # Each call has its own seed, so that writing again gives other words and a run still repeats.
        seed = zlib.crc32(f"{self.seed}:{role}:{next(self._begun)}".encode()) >> 1
        return self.roles.get(role, self.model), replace(request, seed=seed), time.perf_counter()

    def _record(self, role: str, model: Model, started: float, completion: Completion | None) -> None:
        self.calls.append(
            Call(
                role=role,
                model=model.name,
                input_tokens=completion.input_tokens if completion else 0,
                output_tokens=completion.output_tokens if completion else 0,
                seconds=time.perf_counter() - started,
                cost=completion.cost if completion else None,
                error=None if completion else "the call did not finish",
            )
        )
