"""Serving the rating pages on this machine alone."""

import secrets
import socket
from collections.abc import Callable

import uvicorn

from suasion.errors import InputError
from suasion.lab.rating.app import create_app
from suasion.lab.rating.live import Live
from suasion.lab.rating.pairs import Pairs

_STOP_SECONDS = 5


async def serve(pairs: Pairs, live: Live | None, port: int, ready: Callable[[str], None]) -> None:
    """Until Ctrl-C. `ready` is given the link."""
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
    with listener:
        ready(f"http://127.0.0.1:{listener.getsockname()[1]}/{secret}/")
        await uvicorn.Server(config).serve([listener])
