"""The command line. Each module of `commands` is one command, and imports its heavy parts only when run."""

import importlib
import io
import os
import pkgutil
import sys
from copy import copy

import typer
from typer.core import TyperGroup

from suasion.cli import commands
from suasion.errors import InputError, SuasionError

_EVERYWHERE = ("--method", "--model", "--base-url", "--db")


def _accept_everywhere(group: TyperGroup) -> None:
    """Even a command with no use for the common options takes them, so a script can pass them to all."""
    common = [option for option in group.commands["chat"].params if option.opts[0] in _EVERYWHERE]
    for command in group.commands.values():
        own = {name for parameter in command.params for name in parameter.opts}
        for option in common:
            if option.opts[0] not in own:
                command.params.append(unused := copy(option))
                vars(unused).update(hidden=True, expose_value=False)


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
    group = typer.main.get_group(build())
    _accept_everywhere(group)
    try:
        sys.exit(group(sys.argv[1:] or ["--help"], prog_name="suasion", standalone_mode=False) or 0)
    except typer.TyperException as error:
        print("suasion:", *error.format_message().split(), "See --help.", file=sys.stderr)
        sys.exit(2)
    except typer.Abort:
        sys.exit(130)
    except (SuasionError, OSError) as error:
        print("suasion:", *str(error).split(), file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError | OSError) else 1)
