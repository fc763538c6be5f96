"""The command line. Each module of `commands` is one command, and imports its heavy parts only when run."""

import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Iterator
from copy import copy
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from suasion.cli import commands
from suasion.cli.terminal import printable
from suasion.errors import InputError, SuasionError

_EVERYWHERE = ("--method", "--model", "--base-url", "--db")


def _leaves(group: TyperGroup) -> Iterator[Any]:
    for command in group.commands.values():
        yield from _leaves(command) if isinstance(command, TyperGroup) else [command]


def _accept_everywhere(group: TyperGroup) -> None:
    """Even a command with no use for the common options takes them, so a script can pass them to all."""
    common = [option for option in group.commands["chat"].params if option.opts[0] in _EVERYWHERE]
    for command in _leaves(group):
        own = {name for parameter in command.params for name in parameter.opts}
        for option in common:
            if option.opts[0] not in own:
                command.params.append(unused := copy(option))
                vars(unused).update(hidden=True, expose_value=False)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("suasion", version("suasion"))
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Agents that persuade well and honestly. Start with 'suasion simulate'."""


def build() -> typer.Typer:
    app = typer.Typer(
        callback=_root, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False
    )
    for module in pkgutil.iter_modules(commands.__path__):
        command = importlib.import_module(f"{commands.__name__}.{module.name}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=module.name)
        else:
            app.command(module.name)(command)
    return app


def parser() -> TyperGroup:
    group = typer.main.get_group(build())
    _accept_everywhere(group)
    return group


def main() -> None:
    # Our matrices are small, and idle BLAS threads spin on the cores that the model needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    group, arguments = parser(), sys.argv[1:]
    if not arguments or (len(arguments) == 1 and isinstance(group.commands.get(arguments[0]), TyperGroup)):
        arguments.append("--help")
    try:
        sys.exit(group(arguments, prog_name="suasion", standalone_mode=False) or 0)
    except typer.TyperException as error:
        command = context.command_path if (context := getattr(error, "ctx", None)) else "suasion"
        cause = error.format_message().rstrip(".")
        print("suasion:", *cause.split(), f"(see '{command} --help')", file=sys.stderr)
        sys.exit(2)
    except typer.Abort:
        sys.exit(130)
    except (SuasionError, OSError) as error:
        print("suasion:", *map(printable, str(error).split()), file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError | OSError) else 1)
