"""The command line. Each module of `commands` is one command, and imports its heavy parts only when run."""

import importlib
import io
import os
import pkgutil
import sys

import typer

from suasion.cli import commands
from suasion.errors import InputError, SuasionError


def build() -> typer.Typer:
    app = typer.Typer(
        help="Agents that persuade well and honestly. Start with 'suasion simulate'.",
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )
    for module in pkgutil.iter_modules(commands.__path__):
        command = importlib.import_module(f"{commands.__name__}.{module.name}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=module.name)
        else:
            app.command(module.name)(command)
    return app


def main() -> None:
    # Our matrices are small, and idle BLAS threads spin on the cores that the model needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        build()(prog_name="suasion")
    except (SuasionError, OSError) as error:
        print("suasion:", *str(error).split(), file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError | OSError) else 1)
