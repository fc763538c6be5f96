"""What every chat model offers, hosted or embedded."""

from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator
from contextlib import AbstractContextManager, aclosing
from dataclasses import dataclass
from typing import Any

from suasion.prompts import Prompt


@dataclass(frozen=True)
class Request:
    prompt: Prompt
    max_tokens: int
    temperature: float = 0.0
    seed: int = 0
    schema: dict[str, Any] | None = None
    """A JSON schema for the answer. A hosted server may ignore it, so the caller validates."""
    choices: tuple[str, ...] = ()
    """The answer is one of these short labels, and its probability is wanted."""


@dataclass(frozen=True)
class Completion:
    text: str
    input_tokens: int
    output_tokens: int
    cost: float | None = None
    truncated: bool = False
    """The output ran into `max_tokens`."""
    probability: float | None = None
    """For a request with `choices`: that of the first token, where the model tells it."""


class Model(ABC):
    """Safe to call from many tasks at once. Failures are `ModelError`s, raised after any retries."""

    name: str

    @abstractmethod
    async def complete(self, request: Request) -> Completion: ...

    async def stream(self, request: Request) -> AsyncGenerator[str | Completion]:
        """The text as it is written, then the whole completion."""
        completion = await self.complete(request)
        yield completion.text
        yield completion

    async def start(self) -> None:  # noqa: B027
        """Do the slow preparation now and not in the first call. Calling it again does nothing."""

    async def close(self) -> None:  # noqa: B027
        """Free the connections or the worker."""


class Wrapped(Model):
    """Another model, with something done around each of its calls, streamed or not."""

    def __init__(self, model: Model) -> None:
        self.name, self._model = model.name, model

    @abstractmethod
    def _calling(self) -> AbstractContextManager[None]:
        """Surrounds a call. It may refuse it, or change its error."""

    @abstractmethod
    def _count(self, completion: Completion) -> None: ...

    async def complete(self, request: Request) -> Completion:
        with self._calling():
            completion = await self._model.complete(request)
            self._count(completion)
            return completion

    async def stream(self, request: Request) -> AsyncGenerator[str | Completion]:
        with self._calling():
            async with aclosing(self._model.stream(request)) as pieces:
                async for piece in pieces:
                    if isinstance(piece, Completion):
                        self._count(piece)
                    yield piece

    async def start(self) -> None:
        await self._model.start()

    async def close(self) -> None:
        await self._model.close()


def is_embedded(name: str) -> bool:
    """Whether a model's name, as it reports it and as runs record it, is that of one on this machine."""
    return name.startswith("local:")
