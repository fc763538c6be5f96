"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from suasion.errors import InputError

DEFAULT_CAMPAIGN = "renewal"

CampaignArgument = Annotated[str, Argument(help="A campaign's folder, or the name of an example.")]
MethodOption = Annotated[
    str | None,
    Option("--method", envvar="SUASION_METHOD", help="A method's name, or FILE.py:CLASS for your own."),
]
ModelOption = Annotated[
    str, Option("--model", envvar="SUASION_MODEL", help="local, local:HUB_ID_OR_FOLDER or PROVIDER:NAME.")
]
RoleModelOption = Annotated[
    list[str] | None, Option("--role-model", metavar="ROLE=MODEL", help="Another model for one role.")
]
BaseUrlOption = Annotated[
    str | None, Option("--base-url", envvar="SUASION_BASE_URL", help="An OpenAI-compatible server.")
]
DbOption = Annotated[
    str | None,
    Option(
        "--db", envvar="SUASION_DB", help="An SQLite file or a PostgreSQL URL. Default: your data folder."
    ),
]
KnowledgeOption = Annotated[
    Path | None, Option("--knowledge", help="Experience to start from, as 'learn --out' writes it.")
]
JsonOption = Annotated[bool, Option("--json", help="Print JSON lines, for scripts.")]
SeedOption = Annotated[int, Option("--seed", help="The seed of every random choice.")]
CustomerOption = Annotated[
    list[str] | None, Option("--customer", metavar="FACT=VALUE", help="A fact about the customer.")
]


def pairs(given: list[str] | None, option: str) -> dict[str, str]:
    """The values of a repeated KEY=VALUE option."""
    split = [pair.partition("=") for pair in given or ()]
    for key, equals, _ in split:
        if not equals or not key.strip():
            raise InputError(f"{option} takes NAME=VALUE, not '{key}{equals}'")
    return {key.strip(): value.strip() for key, _, value in split}
