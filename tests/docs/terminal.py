"""The reader's terminal: real commands in this process, and a real curl, with every address on loopback."""

import io
import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import redirect_stdout, suppress
from unittest.mock import patch

from typer.core import TyperGroup

from suasion import cli
from suasion.lab.rating import serving
from suasion.server import listen
from tests.docs.pages import ROOT, file_of
from tests.docs.props import provide
from tests.docs.shell import run_script


def parse(arguments):
    """The command and its options, as the real command line reads them. Nothing is run."""
    command, arguments = cli.parser(), list(arguments)
    while isinstance(command, TyperGroup):
        command = command.commands[arguments.pop(0)]
    return command.make_context("suasion", arguments).params


def _cannot_run_here(arguments):
    """These fetch data, wait for other machines, or load the embedded chat model."""
    return arguments[0] in ("reproduce", "worker") or any(re.match("local(:|$)", one) for one in arguments)


def _in_the_checkout(arguments, environment):
    """For the project's own tools, which take minutes: the files and the benchmarks' options exist."""
    named = [one for one in arguments if re.fullmatch(r"[\w/.-]+\.(py|toml|lock)", one)]
    named += [file_of(one) for one in arguments if one.startswith("benchmarks.")]
    assert named or arguments == ["test"], "nothing runs or checks this command"
    for file in named:
        text = (ROOT / file).read_text(encoding="utf-8")
        if file.startswith("benchmarks/"):
            assert [one for one in arguments if one.startswith("--") and f'"{one}"' not in text] == []
    return ""


class Terminal:
    def __init__(self, stack):
        self._stack = stack
        self.listener = stack.enter_context(listen.bind("127.0.0.1", 0))
        self.url = listen.address(self.listener)
        self.environment = dict(os.environ)
        self.printed = ""
        self.server = None

    def run(self, script):
        programs = {"suasion": self.suasion, "./run": self._run, "curl": self._curl}
        programs |= dict.fromkeys(("python", "pytest", "uv"), _in_the_checkout)
        printed, self.environment = run_script(script, self.environment, programs)
        self.printed += printed
        return printed

    def suasion(self, arguments, environment):
        if _cannot_run_here(arguments):
            assert parse(arguments)
            return ""
        provide(arguments)
        with (
            patch.dict(os.environ, environment),
            patch.object(sys, "argv", ["suasion", *arguments]),
            patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"It is too expensive.\n"))),
            redirect_stdout(io.StringIO()) as out,
        ):
            {"serve": self._serve, "rate": _rate}.get(arguments[0], _main)()
        return out.getvalue()

    def _run(self, arguments, environment):
        return (_in_the_checkout if arguments[0] == "test" else self.suasion)(arguments, environment)

    def _curl(self, arguments, environment):
        strict = ["--disable", "--silent", "--show-error", "--fail-with-body", "--noproxy", "*"]
        only_here = ["--connect-to", f"::{self.url.removeprefix('http://')}", "--max-time", "60"]
        done = subprocess.run(
            [shutil.which("curl"), *strict, *only_here, *arguments], capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stderr + done.stdout
        assert not re.search(r'"held":"|event: error', done.stdout), done.stdout
        return done.stdout + "\n"

    def _serve(self):
        """As in a second terminal, until the page ends. Replicas share one socket."""
        settled, started = threading.Event(), []

        class Server(listen.Server):
            async def startup(self, sockets):
                await super().startup(sockets)
                started.append(self)
                settled.set()

        def serve():
            try:
                _main()
            finally:
                settled.set()

        thread = threading.Thread(target=serve, daemon=True)
        with patch.multiple(listen, Server=Server, bind=lambda host, port: self.listener.dup()):
            thread.start()
            settled.wait()
        assert started, "the server did not start"
        self.server = started[0]
        self._stack.callback(thread.join)
        self._stack.callback(setattr, self.server, "should_exit", True)


def _main():
    try:
        cli.main()
    except SystemExit as ended:
        assert not ended.code, f"{' '.join(sys.argv)} exited with {ended.code}"


def _rate():
    """The reader presses Ctrl-C once the link is printed."""
    serve = serving.serve

    async def briefly(pairs, live, port, ready):
        def then_stop(link):
            ready(link)
            raise InterruptedError

        with suppress(InterruptedError):
            await serve(pairs, live, 0, then_stop)

    with patch.object(serving, "serve", briefly):
        _main()
