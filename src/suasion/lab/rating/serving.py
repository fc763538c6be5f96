"""Serving the rating pages on this machine alone."""

import secrets
import signal
import socket
from collections.abc import Callable

import uvicorn

from suasion.errors import InputError
from suasion.lab.rating.app import create_app
from suasion.lab.rating.live import Live
from suasion.lab.rating.pairs import Pairs

_STOP_SECONDS = 5


async def serve(pairs: Pairs, live: Live | None, port: int, ready: Callable[[str], None]) -> None:
    """Until Ctrl-C, `kill` or the closing of the terminal. `ready` is given the link."""
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise InputError(f"cannot listen on port {port}: {error.strerror}; choose another --port") from error
    secret = secrets.token_urlsafe(24)
    config = uvicorn.Config(
        create_app(pairs, live, secret),
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,  # It would hold the secret.
        timeout_graceful_shutdown=_STOP_SECONDS,
    )
    server = uvicorn.Server(config)
    _stop_on_signals(server)
    with listener:
        ready(f"http://127.0.0.1:{listener.getsockname()[1]}/{secret}/")
        await server.serve([listener])


def _stop_on_signals(server: uvicorn.Server) -> None:
    """The handlers stay afterwards: a closing terminal signals twice, and the caller has work to finish."""

    def stop(*_: object) -> None:
        server.should_exit = True

    for name in ("SIGTERM", "SIGHUP"):
        # Windows has no SIGHUP, and under nohup it is ignored on purpose.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)
