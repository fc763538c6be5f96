"""A PostgreSQL of our own, on loopback, for the tests and the benchmarks."""

import os
import shutil
import socket
import subprocess
from pathlib import Path

PG_CTL = shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    def __init__(self, folder: Path) -> None:
        if PG_CTL is None:
            raise SystemExit("pg_ctl was not found; install PostgreSQL")
        self._folder, self._port = folder, free_port()
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self._user:
            shutil.chown(folder, self._user)
        self.url = f"postgresql://postgres@127.0.0.1:{self._port}/postgres"
        self._control("init", "-o", "-A trust -E UTF8 -U postgres --no-sync")

    def _control(self, *arguments: str) -> None:
        command = [PG_CTL, "-D", self._folder / "data", "-s", *arguments]
        subprocess.run(command, check=True, user=self._user, cwd=self._folder, timeout=180)

    def start(self) -> None:
        self._control("start", "-l", "log", "-o", f"-p {self._port} -h 127.0.0.1 -k {self._folder}")

    def stop(self) -> None:
        """With no checkpoint, as in a crash: the next start recovers from the write-ahead log."""
        self._control("stop", "-m", "immediate")
