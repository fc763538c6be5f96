"""The four businesses. The help centre's pages are not ours, so they are given by path."""

import shutil
from pathlib import Path

from suasion.lab.runs import SETTINGS_FILE, Run

HERE = Path(__file__).parent
NAMES = sorted(path.parent.name for path in HERE.glob("*/campaign.yaml"))


def campaigns(out: Path, help_centre: Path | None) -> dict[str, Path]:
    """Each business's folder. The help centre's is put together under `out`, if its pages are given."""
    found = {name: HERE / name for name in NAMES if (HERE / name / "docs").is_dir()}
    if help_centre:
        folder = found["help-centre"] = out / "campaigns" / "help-centre"
        shutil.copytree(HERE / "help-centre", folder, dirs_exist_ok=True)
        if not (folder / "docs").exists():
            (folder / "docs").symlink_to((help_centre / "docs").resolve(strict=True))
    return found


def runs_in(out: Path) -> dict[str, Run]:
    return {name: Run.load(out / name) for name in NAMES if (out / name / SETTINGS_FILE).exists()}
