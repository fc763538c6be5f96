"""A language is a folder of data. Ours are in `packs/`, and an operator's in their `languages/`."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, get_args

from pydantic import AfterValidator, Field, StringConstraints

from suasion.errors import InputError
from suasion.files import Settings, read_yaml, validate
from suasion.language.labels import SIDES, AgentLabel, Claim, Label
from suasion.text import unknown

Language = str
"""An ISO 639 code, such as "de"."""

PACKS = Path(__file__).parent / "packs"
LANGUAGES: tuple[Language, ...] = tuple(sorted(folder.name for folder in PACKS.iterdir() if folder.is_dir()))
MAX_OWN_EXAMPLES = 3000

Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]


def _labelled(kind: Any) -> AfterValidator:
    def check(lines: dict[str, list[str]]) -> dict[str, list[str]]:
        for label in {label for key in lines for label in key.split()} - {*get_args(kind), "other"}:
            raise ValueError(unknown("label", label, [*get_args(kind), "other"]))
        return lines

    return AfterValidator(check)


class Examples(Settings):
    """Lines under their labels. A key may name several, as in "cancel asks"; "other" names none."""

    customer: Annotated[dict[str, list[Line]], _labelled(Label)] = Field(default_factory=dict)
    agent: Annotated[dict[str, list[Line]], _labelled(AgentLabel)] = Field(default_factory=dict)
    claims: Annotated[dict[str, list[Line]], _labelled(Claim)] = Field(default_factory=dict)


class Pack(Settings):
    """Each field is one YAML file of the folder."""

    phrases: dict[str, Line] = Field(default_factory=dict)
    widget: dict[str, Line] = Field(default_factory=dict)
    commands: Annotated[dict[str, list[Line]], _labelled(Label)] = Field(default_factory=dict)
    words: dict[str, list[Line]] = Field(default_factory=dict)
    examples: Examples = Examples()


def _read(folder: Path, names: list[str]) -> Pack:
    found: dict[str, Any] = {}
    for name in names:
        if (file := folder / f"{name}.yaml").is_file():
            found[name] = getattr(validate(Pack, {name: read_yaml(file)}, file), name)
    return Pack(**found)


@cache
def shipped(language: Language) -> Pack:
    """Without its examples, which the shipped weights already hold. Empty if we lack the language."""
    return _read(PACKS / language, [name for name in Pack.model_fields if name != "examples"])


def shipped_examples(language: Language) -> Examples:
    return _read(PACKS / language, ["examples"]).examples


def read_own(folder: Path) -> dict[Language, Pack]:
    """An operator's folders. One named as a shipped language adds to it; any other must be whole."""
    from suasion.language.detection import detectable

    packs = {}
    for path in sorted(folder.glob("[!.]*")):
        language = path.name.lower()
        if not path.is_dir() or language not in detectable():
            raise InputError(f"{path} is not a folder named by a language's ISO 639 code, such as nl or ko")
        files = [f"{name}.yaml" for name in Pack.model_fields]
        for stray in {file.name for file in path.glob("[!.]*.y*ml*")}.difference(files):
            raise InputError(f"{path}: {unknown('file', stray, files)}")
        packs[language] = pack = _read(path, list(Pack.model_fields))
        for name in ("phrases", "widget", "words"):
            _check_keys(path / f"{name}.yaml", getattr(pack, name), getattr(shipped("en"), name), language)
    lines = [getattr(pack.examples, side) for pack in packs.values() for side in SIDES]
    if sum(len(texts) for one in lines for texts in one.values()) > MAX_OWN_EXAMPLES:
        raise InputError(f"{folder} holds more than {MAX_OWN_EXAMPLES:,} examples; keep the most varied")
    return packs


def _check_keys(file: Path, own: Mapping[str, Any], english: Mapping[str, Any], language: Language) -> None:
    for key, text in own.items():
        if key not in english:
            raise InputError(f"{file}: {unknown('key', key, english)}")
        if isinstance(text, str) and text.count("{}") != english[key].count("{}"):
            raise InputError(f"{file}: '{key}' must have {{}} as often as the English: {english[key]}")
    missing = [key for key in english if key not in own]
    if missing and language not in LANGUAGES and file.stem != "words":
        raise InputError(
            f"{file} lacks {', '.join(missing[:5])}{' and more' * (len(missing) > 5)}; "
            f"translate every key of {PACKS / 'en' / file.name}"
        )


class Packs:
    """The shipped languages, with an operator's laid over them."""

    def __init__(self, own: Mapping[Language, Pack] | None = None) -> None:
        self.own = dict(own or {})
        self.languages = tuple(dict.fromkeys([*LANGUAGES, *self.own]))

    def _layers(self, language: Language) -> list[Pack]:
        return [shipped(language), *([self.own[language]] if language in self.own else [])]

    def phrase(self, key: str, language: Language, subject: str = "") -> str:
        """English stands in only for a phrase that is newer than a stored campaign's own language."""
        layers = [*reversed(self._layers(language)), shipped("en")]
        return next(pack.phrases[key] for pack in layers if key in pack.phrases).replace("{}", subject)

    def widget(self, language: Language) -> dict[str, str]:
        layers = [shipped("en"), *self._layers(language)]
        return {key: text for pack in layers for key, text in pack.widget.items()}

    def commands(self, language: Language) -> list[tuple[str, str]]:
        """Each command with its labels."""
        layers = self._layers(language)
        return [(text, key) for pack in layers for key, texts in pack.commands.items() for text in texts]

    def words(self, key: str, language: Language | None = None) -> list[str]:
        """One list of `words.yaml`, in a language or in all of them."""
        languages = [language] if language else self.languages
        return [word for one in languages for pack in self._layers(one) for word in pack.words.get(key, ())]


SHIPPED = Packs()
_BY_IDENTITY: dict[tuple[int, ...], Packs] = {(): SHIPPED}


def packs_with(own: Mapping[Language, Pack]) -> Packs:
    """The same object for copies of one campaign, so that what is fitted to its examples is fitted once."""
    key = tuple(map(id, own.values()))  # `Packs` keeps them alive, so an id is never used again.
    return _BY_IDENTITY.get(key) or _BY_IDENTITY.setdefault(key, Packs(own))
