"""What the file system says of a campaign's docs/: which files there are, and which are being written."""

import os
import stat
import zipfile
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_NOT_DOCUMENTS = (".", "~$", "Thumbs.db", "desktop.ini", "__MACOSX")


class Stamp(NamedTuple):
    size: int
    modified: int
    inode: int
    changed: int
    """In nanoseconds. Unlike `modified`, no program can set it back."""


def stamp_of(path: str | Path) -> Stamp | None:
    try:
        status = os.stat(path)  # noqa: PTH116  (This runs for every file on every search.)
    except OSError:
        return None
    return Stamp(status.st_size, status.st_mtime_ns, status.st_ino, status.st_ctime_ns)


def walk(folder: str | Path, problems: list[str], prefix: str = "") -> Iterator[tuple[str, Stamp]]:
    """Each file's name under `folder`, and its stamp. What cannot be read is added to `problems`."""
    try:
        entries = [entry for entry in os.scandir(folder) if not entry.name.startswith(_NOT_DOCUMENTS)]
    except FileNotFoundError:
        return
    except OSError as error:
        problems.append(f"cannot read {folder}: {error.strerror}")
        return
    # A browser saves a page's styles, pictures and advertisements in a folder beside it.
    saved = {f"{Path(one.name).stem}_files" for one in entries if one.name.endswith((".html", ".htm"))}
    for entry in entries:
        if entry.name in saved:
            continue
        try:
            if entry.is_dir(follow_symlinks=False):
                yield from walk(entry.path, problems, f"{prefix}{entry.name}/")
            elif not entry.is_file():
                problems.append(f"{entry.path} is not a file or a plain folder; copy what it stands for here")
            elif stamp := stamp_of(entry.path):
                yield prefix + entry.name, stamp
        except OSError as error:
            problems.append(f"cannot read {entry.path}: {error.strerror}")


def being_written(paths: Collection[Path]) -> set[Path]:
    """Those that a program has open for writing. Only Linux tells, and only of programs that we may see."""
    writing = set(_open_for_writing()) if paths else set()
    # An office program keeps its file open between saves, and such a file is whole once it has its directory.
    return {path for path in paths if os.path.realpath(path) in writing and not zipfile.is_zipfile(path)}


def _open_for_writing() -> Iterator[str]:
    for process in filter(str.isdigit, _names("/proc")):
        for descriptor in _names(f"/proc/{process}/fd"):
            link = Path(f"/proc/{process}/fd/{descriptor}")
            with suppress(OSError):
                if link.lstat().st_mode & stat.S_IWUSR:
                    yield str(link.readlink())


def _names(folder: str) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208
    except OSError:
        return []
