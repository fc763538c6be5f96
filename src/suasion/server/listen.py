"""Listening on a port until told to stop."""

import gc
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import current_thread, main_thread

import uvicorn
from threadpoolctl import threadpool_limits

from suasion.errors import InputError
from suasion.server.app import create_app
from suasion.server.service import Service
from suasion.server.upkeep import STOP_SECONDS, running


def bind(host: str, port: int) -> socket.socket:
    """Before any model loads, so that a port in use is reported at once."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        raise InputError(
            f"cannot listen on {host}:{port}: {error}; choose another --host or --port"
        ) from error


def address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class Server(uvicorn.Server):
    def __init__(self, service: Service, listener: socket.socket) -> None:
        self._service, self._listener = service, listener
        config = uvicorn.Config(
            create_app(service),
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,  # It would hold whole addresses.
            server_header=False,
            timeout_keep_alive=75,  # Longer than a load balancer's, which must be the one to hang up.
            timeout_graceful_shutdown=STOP_SECONDS,
        )
        super().__init__(config)

    async def listen(self, ready: Callable[[], None]) -> None:
        """On SIGTERM or Ctrl-C, take no new request and let the replies in progress finish."""
        async with running(self._service):
            if current_thread() is main_thread():  # The process is ours to tune.
                # After each small product, the idle threads of BLAS spin for longer than a whole turn takes.
                threadpool_limits(1, "blas")
                # A full collection would stall every reply to walk libraries that are never freed.
                gc.freeze()
                # By default, it runs several times a reply and finds next to nothing.
                gc.set_threshold(10_000)
            ready()
            await self.serve([self._listener])

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Uvicorn's own raises the signal again as it ends, which would cut our clean-up short."""
        if current_thread() is main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, self.handle_exit)
        yield
