"""What the operator wants: a goal, the offers that may be made, and the limits."""

import hashlib
import re
from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, PrivateAttr, StringConstraints, field_validator, model_validator

from suasion.errors import InputError
from suasion.files import MAX_SETTINGS_BYTES, Settings, read_text, read_yaml, validate
from suasion.language.detection import language_of
from suasion.language.packs import Language, Pack, Packs, packs_with, read_own
from suasion.language.sentences import is_finished
from suasion.language.words import addresses, without_addresses
from suasion.offers import Offer, Text
from suasion.prompts import read_overrides
from suasion.text import unknown

EXAMPLES = Path(__file__).parent / "examples"

# These come from the folder and its other files, never from campaign.yaml.
_FROM_FOLDER = ("folder", "prompts", "playbook", "languages")


def as_list(value: Any) -> Any:
    return list(filter(str.strip, re.split("[,，、]", value))) if isinstance(value, str) else value


def _refuse_misnamed(folder: Path) -> None:
    """Editors save playbook.yml or playbook.yaml.txt, whose rules would be left out in silence."""
    for path in folder.glob("*.*"):
        found = re.fullmatch(r"(campaign|playbook|documents)\.ya?ml(\.txt)?", path.name.lower())
        if found and not (folder / f"{found[1]}.yaml").exists():
            raise InputError(f"{path} is not read under that name; rename it to {found[1]}.yaml")


def examples() -> list[str]:
    return sorted(path.parent.name for path in EXAMPLES.glob("*/campaign.yaml"))


class Campaign(Settings):
    goal: Text
    name: Annotated[str, StringConstraints(min_length=1, max_length=100)] = "campaign"
    """What conversations and documents are stored under; by default the folder's name."""
    background: Annotated[str, StringConstraints(strip_whitespace=True, max_length=6000)] = ""
    domains: Annotated[list[Text], BeforeValidator(as_list), Field(min_length=1)] = ["General"]
    persuader: Text | None = None
    """The agent's name."""
    persuadee: Text | None = None
    """The person's name, or who they are."""
    organisation: Text | None = None
    language: Language | None = None
    """The language of the opening; by default the goal's."""
    next_step: Text | None = None
    """The concrete thing to ask for, such as "book a free 20-minute call"."""
    how_to_accept: Text | None = None
    how_to_cancel: Text | None = None
    how_to_reach_a_person: Text | None = None
    offers: list[Offer] = Field(default_factory=list)
    translations: dict[Language, dict[str, Text]] = Field(default_factory=dict)
    """The texts that are shown word for word, in another language: by their key or their offer's id."""
    max_turns: int | None = Field(default=None, ge=1)
    """After this many persuading turns, the opening included, the agent closes politely."""
    history_tokens: int = Field(default=1500, ge=200)
    """How much of the dialogue a prompt holds. The default fits a model with a 4k context."""
    reply_deadline: float | None = Field(default=None, gt=0, le=3600)
    """Seconds until the server sends a holding message: by default 30, or 120 on the embedded model."""
    attribution_days: int = Field(default=30, ge=1, le=3650)
    """For how long after a conversation starts an outcome given by customer id is credited to it."""
    retention_days: int | None = Field(default=None, ge=1, le=36500)
    """The server removes a conversation's words this long after its last turn. By default it keeps them."""

    folder: Path | None = Field(default=None, exclude=True)
    prompts: dict[str, str] = Field(default_factory=dict)
    """Templates that replace the packaged ones, by name."""
    playbook: str | None = None
    """The text of playbook.yaml."""
    languages: dict[Language, Pack] = Field(default_factory=dict)
    """The folders in languages/."""
    _stored_as: dict[str, str] = PrivateAttr(default_factory=dict)

    @field_validator("domains")
    @classmethod
    def _distinct_domains(cls, domains: list[str]) -> list[str]:
        return list(dict.fromkeys(domains))

    @field_validator("offers")
    @classmethod
    def _distinct_offers(cls, offers: list[Offer]) -> list[Offer]:
        for id, count in Counter(offer.id for offer in offers).items():
            if count > 1:
                raise ValueError(f"the id '{id}' is used twice; give each offer its own")
        return offers

    @model_validator(mode="after")
    def _known_translations(self) -> Self:
        for texts in self.translations.values():
            for key in texts.keys() - self._wordings().keys():
                raise ValueError(f"translations: {unknown('text', key, self._wordings())}")
        return self

    def _wordings(self) -> dict[str, str | None]:
        ways = ("next_step", "how_to_accept", "how_to_cancel", "how_to_reach_a_person")
        return {key: getattr(self, key) for key in ways} | {offer.id: offer.text for offer in self.offers}

    def wording(self, key: str, language: Language) -> str:
        """The operator's words for `next_step`, a `how_to_...` key or an offer's id; empty if none."""
        return self.translations.get(language, {}).get(key) or self._wordings().get(key) or ""

    def is_worded_in(self, key: str, language: Language) -> bool:
        """Whether `wording` can stand in a reply in this language without mixing two."""
        return key in self.translations.get(language, {}) or self.is_in(self.wording(key, language), language)

    def is_in(self, text: str, language: Language) -> bool:
        """For a text of the operator's. One that is only an address is in every language."""
        wordless = not any(map(str.isalpha, without_addresses(text)))
        return wordless or language == language_of(text, self.own_language, self.packs)

    def phrase(self, key: str, language: Language, subject: str = "") -> str:
        """One of the agent's fixed phrases. Where it ends on `subject`, it ends as a sentence does."""
        text = self.packs.phrase(key, language, subject)
        unfinished = subject and text.endswith(subject) and not (is_finished(text) or addresses(subject))
        return text + self.packs.phrase("full_stop", language) if unfinished else text

    def disclosure(self, language: Language) -> str:
        name = (self.organisation or "").rstrip(".")
        return self.phrase("disclosure_for" if name else "disclosure", language, name)

    @property
    def packs(self) -> Packs:
        return packs_with(self.languages)

    def check_language(self, language: Language, where: str = "language") -> None:
        if language not in self.packs.languages:
            known = ", ".join(self.packs.languages)
            raise InputError(
                f"{where}: '{language[:20]}' is not one of {known}; add a folder for it in languages/"
            )

    @classmethod
    def load(cls, place: str | Path) -> Self:
        """Read a campaign's folder. Where there is no such folder, `place` may name a packaged example."""
        path = Path(place).expanduser()
        if not path.exists() and str(place) in examples():
            path = EXAMPLES / place
        file = path if path.is_file() else path / "campaign.yaml"
        if file.name == "campaign.yaml":
            _refuse_misnamed(file.parent)
        if not file.is_file():
            raise InputError(
                f"there is no {file}; write one with 'suasion init {place}', "
                f"or name an example: {', '.join(examples())}"
            )
        written = read_yaml(file) or {}
        campaign = validate(cls, written, file)
        for key in campaign.model_fields_set.intersection(_FROM_FOLDER):
            raise InputError(f"{file}: '{key}' is read from the campaign's folder; remove the key")
        folder = file.resolve().parent
        playbook = folder / "playbook.yaml"
        campaign = campaign.model_copy(
            update={
                "name": campaign.name if "name" in campaign.model_fields_set else folder.name,
                "folder": folder,
                "prompts": read_overrides(folder / "prompts") if (folder / "prompts").is_dir() else {},
                "playbook": read_text(playbook, MAX_SETTINGS_BYTES) if playbook.is_file() else None,
                "languages": read_own(folder / "languages"),
            }
        )
        for language in filter(None, [campaign.language, *campaign.translations]):
            campaign.check_language(language, str(file))
        return campaign

    @property
    def version(self) -> str:
        """A hash of everything here. The documents are not part of it: they change under a conversation."""
        digest = hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:16]
        return self._stored_as.get(digest, digest)

    @classmethod
    def stored(cls, body: object, version: str) -> "Campaign":
        """It keeps the version that its documents are stored under, though a release has added keys since."""
        campaign = cls.model_validate(body)
        if (digest := campaign.version) != version:
            campaign._stored_as = {digest: version}
        return campaign

    @property
    def opening_language(self) -> Language:
        return self.language or self.own_language

    @property
    def own_language(self) -> Language:
        return language_of(self.goal, self.language or "en", self.packs)
