"""Counting what the models cost, and keeping a turn from calling one."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal

from suasion.errors import InputError, ModelError
from suasion.models.base import Completion, Model, Wrapped
from suasion.server.metrics import Metrics
from suasion.server.options import Options
from suasion.store import Store, switches

Hold = Literal["paused", "spending", "busy", "model", "deadline"]

# A held turn is stopped at the model and no sooner. So its message is stored, and what needs no model, such
# as the way to cancel or the answer to a crisis, is still given.
hold: ContextVar[Hold | None] = ContextVar("hold", default=None)


class HeldError(ModelError):
    """The turn needed a model and may not call one."""


class Budget:
    """Today's spending on all replicas as last read, plus this one's since."""

    def __init__(self, store: Store, options: Options) -> None:
        self._store, self._options = store, options
        self.dollars, self.unpriced_tokens = 0.0, 0
        self._unsaved = (0.0, 0)

    @property
    def spent(self) -> bool:
        options = self._options
        return self.dollars >= options.daily_dollars or self.unpriced_tokens >= options.daily_tokens

    def add(self, completion: Completion) -> None:
        dollars = completion.cost or 0.0
        tokens = completion.input_tokens + completion.output_tokens if completion.cost is None else 0
        self.dollars, self.unpriced_tokens = self.dollars + dollars, self.unpriced_tokens + tokens
        self._unsaved = (self._unsaved[0] + dollars, self._unsaved[1] + tokens)

    async def share(self) -> None:
        saved = self._unsaved
        dollars, tokens = await self._store.run(switches.spend, *saved)
        self._unsaved = (self._unsaved[0] - saved[0], self._unsaved[1] - saved[1])
        self.dollars, self.unpriced_tokens = dollars + self._unsaved[0], tokens + self._unsaved[1]


class Metered(Wrapped):
    def __init__(self, model: Model, budget: Budget, metrics: Metrics) -> None:
        super().__init__(model)
        self._budget, self._metrics = budget, metrics

    @contextmanager
    def _calling(self) -> Iterator[None]:
        if reason := hold.get():
            raise HeldError(reason)
        try:
            yield
        except InputError as error:  # A wrong provider key is the operator's mistake, and not the customer's.
            raise ModelError(str(error)) from error

    def _count(self, completion: Completion) -> None:
        self._budget.add(completion)
        self._metrics.tokens.labels(self.name, "input").inc(completion.input_tokens)
        self._metrics.tokens.labels(self.name, "output").inc(completion.output_tokens)
        self._metrics.dollars.labels(self.name).inc(completion.cost or 0)
