"""Parsing a file into pieces and their terms, here or in a process of its own.

A parser holds the GIL, and a large file can take it minutes and gigabytes. So a server runs this module as
a script, which reads pickled paths and answers each with what `parse` returns.
"""

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from suasion.errors import InputError
from suasion.knowledge.pieces import Piece
from suasion.knowledge.terms import terms
from suasion.text import one_line

_NICENESS = 10


class Parsed(NamedTuple):
    pieces: list[Piece]
    terms: bytes
    term_counts: list[int]


def problem_of(path: Path, error: Exception) -> str:
    """One line for the operator on why a file is left out."""
    if isinstance(error, InputError):
        return str(error)
    cause = error.strerror if isinstance(error, OSError) else f"{type(error).__name__}: {error}"
    return f"cannot read {path}: {one_line(str(cause))[:200]}"


def parse(path: Path) -> Parsed | str:
    """The file's pieces, or the problem with it."""
    from suasion.knowledge.formats import read_pieces

    try:
        pieces = read_pieces(path)
        found = [terms(f"{path.stem} {piece.text()}").astype("<u4") for piece in pieces]
    except Exception as error:  # No one file may keep the others from being searched.
        return problem_of(path, error)
    return Parsed(pieces, b"".join(one.tobytes() for one in found), [len(one) for one in found])


class ParserProcess:
    """`parse` in another process, which starts on first use. A `patient` one gives way to all other work."""

    def __init__(self, *, patient: bool) -> None:
        self._niceness = _NICENESS if patient else 0
        self._process: subprocess.Popen[bytes] | None = None

    def __call__(self, path: Path) -> Parsed | str:
        process = self._process = self._process or subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import answer; answer({self._niceness})"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
            start_new_session=True,  # Ctrl-C is for the server, which then ends this.
        )
        assert process.stdin
        assert process.stdout
        try:
            pickle.dump(path, process.stdin)
            process.stdin.flush()
            parsed: Parsed | str = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.close()
            return f"the process that read {path} was stopped, perhaps for lack of memory; split the file"
        return parsed

    def kill(self) -> None:
        """Any thread may call this."""
        if process := self._process:
            _kill(process)

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                _kill(process)


def _kill(process: subprocess.Popen[bytes]) -> None:
    """With the process that reads a PDF for it, which could go on for minutes."""
    if hasattr(os, "killpg") and process.returncode is None:  # Until it is waited for, its number is its own.
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()


def answer(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a parser prints must not land among the answers.
    paths: queue.SimpleQueue[Path] = queue.SimpleQueue()

    def listen() -> None:
        """The input ends when the server does, however it does, and even in the middle of a file."""
        with suppress(EOFError):
            while True:
                paths.put(pickle.load(sys.stdin.buffer))
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        pickle.dump(parse(paths.get()), answers)
        answers.flush()
