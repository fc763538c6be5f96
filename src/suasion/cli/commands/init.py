import shlex
import shutil
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from suasion.errors import InputError


def command(
    folder: Annotated[Path, Argument(metavar="DIR", help="Where to write the campaign.")],
    example: Annotated[
        str | None, Option(help="Copy a whole example: renewal, renewal-zh, donation or counselling.")
    ] = None,
) -> None:
    """Write a campaign to edit."""
    from suasion.campaign import EXAMPLES, examples
    from suasion.text import unknown

    if example is None:
        files = {
            folder / "campaign.yaml": EXAMPLES / "starter.yaml",
            folder / "checks.yaml": EXAMPLES / "starter-checks.yaml",
        }
    elif example in examples():
        source = EXAMPLES / example
        files = {folder / file.relative_to(source): file for file in source.rglob("*") if file.is_file()}
    else:
        raise InputError(unknown("example", example, examples()))
    for target in sorted(files):
        if target.exists():
            raise InputError(f"{target} exists already; name a new folder")
    (folder / "docs").mkdir(parents=True, exist_ok=True)
    for target, file in files.items():
        shutil.copyfile(file, target)
    print(f"Wrote {folder / 'campaign.yaml'}. Edit it, put your documents in {folder / 'docs'}, then run:")
    place = shlex.quote(str(folder))
    print(f"  suasion documents {place}  # what was read from them")
    print(f"  suasion simulate {place}   # the agent with a simulated customer")
    print(f"  suasion verify {place}     # the conversations in checks.yaml")
