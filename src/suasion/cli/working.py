"""Progress while a model works."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.status import Status

from suasion.cli.terminal import progress

_DOING = {
    "configurator": "Setting the rules",
    "perception": "Reading their mind",
    "mind": "Reading their mind",
    "world_model": "Planning",
    "persuader": "Writing",
    "evaluator": "Reviewing the conversation",
    "simulator": "The customer is writing",
}


class Working:
    """A spinner that names the role at work. Give the instance to an agent as its `on_call`."""

    def __init__(self) -> None:
        self._status = Status("", console=progress)

    def __call__(self, role: str) -> None:
        self._status.update(f"{_DOING.get(role, 'Thinking')}…")

    @contextmanager
    def shown(self) -> Iterator[None]:
        self("")
        with self._status:
            yield

    @contextmanager
    def paused(self) -> Iterator[None]:
        """While printing results, which the spinner would otherwise send to standard error."""
        self._status.stop()
        yield
        self._status.start()
