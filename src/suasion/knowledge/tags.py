"""What a piece argues and which concern it answers, by its likeness to examples."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, RootModel

from suasion.campaign import as_list
from suasion.files import Settings, read_yaml, validate
from suasion.knowledge.examples import ExampleClassifier
from suasion.language.labels import OBSTACLES
from suasion.language.packs import PACKS
from suasion.models.encoders import Array, Encoders
from suasion.text import unknown

CORRECTIONS_FILE = "documents.yaml"

_ARGUMENTS = ("advantage", "feature", "cost", "evidence")
ARGUMENT_TAGS = frozenset(_ARGUMENTS)
TAGS: tuple[str, ...] = (*_ARGUMENTS, *OBSTACLES)

_EARNED = 0.35


@lru_cache(maxsize=8)
def _classifier(encoders: Encoders) -> ExampleClassifier[str]:
    return ExampleClassifier(read_yaml(PACKS.with_name("passages.yaml")), encoders)


def tags_of(lines: Sequence[str], vectors: Array, encoders: Encoders) -> list[set[str]]:
    """Each line's tags, from the vector that it already has."""
    classifier = _classifier(encoders)
    keys = {tag: [key for key in classifier.labels if tag in key.split()] for tag in TAGS}
    found = []
    for line, scores in zip(lines, classifier.scores(lines, vectors), strict=True):
        tags = {tag for tag in TAGS if sum(scores[key] for key in keys[tag]) >= _EARNED}
        # An embedding follows what is sold and all but ignores the sum beside it.
        priced = any(unicodedata.category(sign) == "Sc" for sign in set(line))
        found.append(tags | {"cost", "price"} if priced else tags)
    return found


def _known_tags(written: Any) -> Any:
    names = as_list(written)
    if not isinstance(names, list):
        return names
    tags = [tag for name in names if (tag := str(name).strip().lower())]
    for tag in tags:
        if tag not in TAGS:
            raise ValueError(unknown("tag", tag, TAGS))
    return tags


def _places(written: Any) -> Any:
    """A heading may hold commas, so one text is one place."""
    return [written] if isinstance(written, str) else written


class Correction(Settings):
    """What the operator says of a file or a section. A list that is given replaces the automatic one."""

    tags: Annotated[list[str] | None, BeforeValidator(_known_tags)] = None
    links: Annotated[list[str] | None, BeforeValidator(_places)] = None


Corrections = RootModel[dict[str, Correction]]


def read_corrections(folder: Path) -> Corrections:
    file = folder / CORRECTIONS_FILE
    return validate(Corrections, (read_yaml(file) if file.is_file() else None) or {}, file)
