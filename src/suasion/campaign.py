"""What the operator wants: a goal, the offers that may be made, and the limits."""

import hashlib
import re
from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, StringConstraints, field_validator, model_validator

from suasion.errors import InputError
from suasion.files import MAX_SETTINGS_BYTES, Settings, read_text, read_yaml, validate
from suasion.offers import Offer, Text
from suasion.prompts import read_overrides
from suasion.text import Language, language_of, unknown

EXAMPLES = Path(__file__).parent / "examples"

# These come from the folder and its other files, never from campaign.yaml.
_FROM_FOLDER = ("folder", "prompts", "playbook")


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
    """The texts that are shown word for word, in another language: by `how_to_...` key or offer id."""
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
        ways = ("how_to_accept", "how_to_cancel", "how_to_reach_a_person")
        return {key: getattr(self, key) for key in ways} | {offer.id: offer.text for offer in self.offers}

    def wording(self, key: str, language: Language) -> str:
        """The operator's words for a `how_to_...` key or an offer's id; empty if there are none."""
        return self.translations.get(language, {}).get(key) or self._wordings().get(key) or ""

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
        return campaign.model_copy(
            update={
                "name": campaign.name if "name" in campaign.model_fields_set else folder.name,
                "folder": folder,
                "prompts": read_overrides(folder / "prompts") if (folder / "prompts").is_dir() else {},
                "playbook": read_text(playbook, MAX_SETTINGS_BYTES) if playbook.is_file() else None,
            }
        )

    @property
    def version(self) -> str:
        """A hash of everything here. The documents are not part of it: they change under a conversation."""
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:16]

    @property
    def opening_language(self) -> Language:
        return self.language or language_of(self.goal)
