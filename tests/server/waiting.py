import asyncio
import threading
import time


def eventually(check, seconds=15):
    """The first true value of `check`."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < deadline, "it did not happen"
        time.sleep(0.03)
    return value


class Stalled:
    """An answer for `Scripted` that does not come until `go` is set."""

    def __init__(self, answer):
        self.answer, self.asked, self.go = answer, threading.Event(), threading.Event()

    async def __call__(self, request):
        self.asked.set()
        while not self.go.is_set():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return self.answer
