"""The imported pages in docs/.

Each file holds a digest of itself, so there is no list of them that an interruption could leave out of step.
A file whose text or name no longer fits is the operator's, and is never written or removed.
"""

import difflib
import hashlib
import json
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from suasion.dialogue import Record
from suasion.errors import InputError
from suasion.files import read_text, write_text
from suasion.knowledge.website.addresses import file_names, resolve
from suasion.knowledge.website.fetching import MAX_PAGE_BYTES, NoPageError
from suasion.knowledge.website.pages import Page

Status = Literal["added", "changed", "unchanged", "removed", "kept", "yours", "skipped", "failed"]

_FRONT_MATTER = re.compile(r"\A---\n(?:.+\n)+?---\n")
_URL = re.compile(r"""(?m)^url: *["']?([^\s"]+?)["']? *$""")
_STAMP = re.compile(r"(?m)^imported: *(\w+) *\n")


class Change(Record):
    """What an import did about one address."""

    status: Status
    url: str
    file: str | None = None
    why: str | None = None
    diff: list[str] = []
    """The lines that went and came, each after its "-" or "+"."""


class _Copy(NamedTuple):
    name: str
    url: str
    text: str
    """Without its stamp."""
    stamp: str

    @property
    def untouched(self) -> bool:
        return self.stamp == _digest(self.text) and self.name in file_names(self.url)


def _digest(text: str) -> str:
    return "sha256_" + hashlib.sha256(text.encode()).hexdigest()[:16]


def _text(page: Page) -> str:
    """A JSON string is YAML too, and stays on its line whatever a title holds."""
    title = json.dumps("".join(filter(str.isprintable, page.title)), ensure_ascii=False)
    return f"---\nurl: {json.dumps(page.url)}\ntitle: {title}\n---\n\n{page.markdown}\n"


def _diff(old: str, new: str) -> list[str]:
    lines = list(difflib.unified_diff(old.splitlines(), new.splitlines(), n=0, lineterm=""))[2:]
    return [line for line in lines if line.startswith(("-", "+")) and line[1:].strip()]


class Copies:
    def __init__(self, docs: Path, *, dry_run: bool) -> None:
        self._docs, self._dry_run = docs.resolve(), dry_run
        names = sorted(path.relative_to(self._docs).as_posix() for path in self._docs.rglob("*.md"))
        found = [copy for name in names if "/." not in f"/{name}" and (copy := self._read(name))]
        # Where the operator has made a second copy of a page, ours is the one to keep up to date.
        self._names = {copy.url: copy.name for copy in sorted(found, key=lambda copy: copy.untouched)}
        self._freed: set[str] = set()

    @property
    def addresses(self) -> list[str]:
        return list(self._names)

    def _read(self, name: str) -> _Copy | None:
        path = self._docs / name
        try:
            text = read_text(path, 10 * MAX_PAGE_BYTES) if path.is_file() else ""
        except InputError:
            return None
        head = found[0] if (found := _FRONT_MATTER.match(text)) else ""
        url, stamp = _URL.search(head), _STAMP.search(head)
        if url and stamp and (address := resolve(url[1])):
            return _Copy(name, address, _STAMP.sub("", text, count=1), stamp[1])
        return None

    def _is_linked(self, name: str) -> bool:
        """A link could lead a write out of docs/."""
        return Path(os.path.realpath(self._docs / name)) != self._docs / name

    def _name_for(self, url: str) -> str:
        if url in self._names:
            return self._names[url]
        plain, distinct = file_names(url)
        return distinct if plain in self._names.values() else plain

    def save(self, page: Page) -> Change:
        name, text = self._name_for(page.url), _text(page)
        # Read now, since the operator may have edited it while the import ran.
        there = name not in self._freed and os.path.lexists(self._docs / name)
        old = self._read(name) if there else None
        if self._is_linked(name):
            return Change(status="yours", url=page.url, file=name, why="it or its folder is a link")
        if there and not (old and old.untouched and old.url == page.url):
            changed = "; the page has changed since" if old and old.stamp != _digest(text) else ""
            why = f"you have edited it{changed}" if old else "a file of yours has the page's name"
            return Change(status="yours", url=page.url, file=name, why=why)
        self._names[page.url] = name
        if old and old.text == text:
            return Change(status="unchanged", url=page.url, file=name)
        if not self._dry_run:
            write_text(self._docs / name, text.replace("\n---\n", f"\nimported: {_digest(text)}\n---\n", 1))
        diff = _diff(old.text, text) if old else []
        return Change(status="changed" if old else "added", url=page.url, file=name, diff=diff)

    def settle(self, url: str, error: NoPageError) -> Change:
        """Remove the copy of a page that has gone, and keep that of one that could not be read."""
        old, why = self._read(self._names[url]) if url in self._names else None, str(error)
        if error.kind == "failed":
            kept = "; the old copy is kept" if old else ""
            return Change(status="failed", url=url, file=old.name if old else None, why=why + kept)
        if old is None:
            return Change(status="skipped", url=url, why=why)
        if not old.untouched or self._is_linked(old.name):
            return Change(status="yours", url=url, file=old.name, why=f"you have edited it, but now {why}")
        if error.kind == "closed":
            return Change(status="kept", url=url, file=old.name, why=why)
        name = self._names.pop(url)
        if self._dry_run:
            self._freed.add(name)
        else:
            (self._docs / name).unlink(missing_ok=True)
            with suppress(OSError):  # Only an empty folder goes.
                for folder in Path(name).parents[:-1]:
                    (self._docs / folder).rmdir()
        return Change(status="removed", url=url, file=name, why=why)
