"""Every prompt is a Jinja template: the system message, a line of `---`, then the user message.

A template's name is its path here without `.jinja`, such as `ma2p/perception`. What never changes comes
first, so that a prefix cache hits. Files that start with `_` are included by the others.
"""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from jinja2 import DictLoader, StrictUndefined, TemplateError
from jinja2.sandbox import SandboxedEnvironment

from suasion.errors import InputError
from suasion.files import MAX_SETTINGS_BYTES, read_text
from suasion.text import one_line, unknown

_DIVIDER = re.compile(r"^---[ \t]*$", re.MULTILINE)


@dataclass(frozen=True)
class Prompt:
    system: str
    user: str


def _read(folder: Path) -> dict[str, str]:
    return {
        path.relative_to(folder).with_suffix("").as_posix(): read_text(path, MAX_SETTINGS_BYTES)
        for path in sorted(folder.rglob("*.jinja"))
    }


@cache
def packaged() -> dict[str, str]:
    return _read(Path(__file__).parent)


def read_overrides(folder: Path) -> dict[str, str]:
    """A user's templates, each named as the packaged one that it replaces."""
    if not folder.is_dir():
        raise InputError(f"there is no folder {folder}")
    overrides = _read(folder)
    for name, source in overrides.items():
        if name not in packaged():
            raise InputError(f"{folder}: {unknown('prompt', name, packaged())}")
        try:
            SandboxedEnvironment().parse(source)
        except TemplateError as error:
            raise InputError(f"{folder / name}.jinja: {error}") from error
    return overrides


def hashes(overrides: Mapping[str, str]) -> dict[str, str]:
    sources = {**packaged(), **overrides}
    return {name: hashlib.sha256(source.encode()).hexdigest()[:12] for name, source in sources.items()}


@lru_cache(maxsize=64)
def _environment(overrides: tuple[tuple[str, str], ...]) -> SandboxedEnvironment:
    sources = packaged() | dict(overrides)
    # The source is split, not the result, so that no one's text can move itself into the system message.
    for name, source in list(sources.items()):
        *system, sources[f"{name}:user"] = _DIVIDER.split(source, maxsplit=1)
        sources[f"{name}:system"] = "".join(system)
    environment = SandboxedEnvironment(
        loader=DictLoader(sources),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters["line"] = lambda value: one_line(str(value))
    return environment


def render(name: str, overrides: Mapping[str, str] | None = None, /, **values: Any) -> Prompt:
    environment = _environment(tuple((overrides or {}).items()))
    try:
        system, user = (environment.get_template(f"{name}:{part}") for part in ("system", "user"))
        return Prompt(system.render(values).strip(), user.render(values).strip())
    except TemplateError as error:
        raise InputError(f"the prompt '{name}' cannot be filled in: {error}") from error
