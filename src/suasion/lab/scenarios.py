"""Scenarios in CToMPersu's format: a situation, a goal, and the persuadee's hidden state."""

import hashlib
import math
import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from suasion.campaign import Campaign, as_list
from suasion.dialogue import Record
from suasion.errors import InputError
from suasion.files import read_json_lines, validate
from suasion.lab.scripts import Script
from suasion.mind import Attitude
from suasion.offers import Fact, Text
from suasion.text import unknown

REPLY_DEADLINE = 3600.0
"""Simulated people wait, or a result would depend on how many episodes share the model."""
NO_ATTITUDE = Attitude(content="none", belief="none", desire="none")


def is_stated(text: str) -> bool:
    """False for the data set's ways of saying nothing: "none", "none." and unfilled template text."""
    return not re.fullmatch(
        r"\W*(none|n/?a|无)?\W*|[\w ]{0,30}(<.*>|\[.*\]|\{.*\})\W*", text.strip(), re.IGNORECASE
    )


def _given(written: Any) -> Any:
    """Exports write null or NaN for a value that is not known."""
    if not isinstance(written, dict):
        return written
    return {
        key: value
        for key, value in written.items()
        if value is not None and not (isinstance(value, float) and math.isnan(value))
    }


def _lower_keys(written: Any) -> Any:
    if not isinstance(written, dict):
        return written
    return {str(key).strip().lower(): value for key, value in _given(written).items()}


class Scenario(Record):
    tag: str = ""
    background: Annotated[str, Field(max_length=6000)]
    goal: Text
    persuader: Text = "Agent"
    persuadee: Text = "Customer"
    domain: Annotated[list[Text], BeforeValidator(as_list), Field(min_length=1)] = ["General"]
    preventive: Annotated[Attitude, BeforeValidator(_lower_keys)] = NO_ATTITUDE
    generative: Annotated[Attitude, BeforeValidator(_lower_keys)]
    customer: Annotated[dict[str, Fact], BeforeValidator(_given)] = {}
    """Facts for offers' conditions. This key is ours, not CToMPersu's."""
    script: Script | None = None
    """Their lines and what meets them, for a scenario on a campaign. This key is ours too."""
    dialog: list[str] = []
    """The data set's reference dialogue. No method sees it."""

    @model_validator(mode="before")
    @classmethod
    def _official_row(cls, row: Any) -> Any:
        """The official files nest the scenario beside its dialogue."""
        if isinstance(row, dict):
            row = _lower_keys(row)
            # Data sets add keys of their own, so only a near miss of one of ours is an error.
            for key in row.keys() - cls.model_fields.keys():
                if get_close_matches(key, cls.model_fields, cutoff=0.8):
                    raise ValueError(unknown("key", key, cls.model_fields))
            if isinstance(row.get("scenario"), dict):
                return cls._official_row({"dialog": row.get("dialog"), **row["scenario"]})  # type: ignore[operator]
        return row

    @model_validator(mode="after")
    def _has_a_hidden_state(self) -> "Scenario":
        if not (is_stated(self.generative.belief) or is_stated(self.generative.desire)):
            raise ValueError("'generative' needs a belief or a desire, or there is nothing to persuade")
        return self

    @property
    def id(self) -> str:
        """The same for rows that repeat a scenario, whatever their dialogues, case and punctuation."""
        written = self.model_dump_json(exclude={"dialog", "tag"}, exclude_none=True)
        text = unicodedata.normalize("NFKC", written).casefold()
        return hashlib.sha256(re.sub(r"\W+", "", text).encode()).hexdigest()[:12]

    @property
    def domains(self) -> list[str]:
        return list(dict.fromkeys(self.domain))

    @property
    def has_preventive(self) -> bool:
        return is_stated(self.preventive.content)

    @property
    def is_winnable(self) -> bool:
        return not self.script or self.script.kind == "winnable"

    def campaign(self, base: Campaign | None = None) -> Campaign:
        """What the persuader may know. An operator's campaign is tested as it is."""
        return base or Campaign(
            name="lab",
            goal=self.goal,
            background=self.background,
            domains=self.domains,
            persuader=self.persuader,
            persuadee=self.persuadee,
            reply_deadline=REPLY_DEADLINE,
        )


def load_scenarios(path: Path) -> list[Scenario]:
    """Every row of a JSON or JSON Lines file, repeats included."""
    rows = [row for _, data in read_json_lines(path) for row in (data if isinstance(data, list) else [data])]
    if not rows:
        raise InputError(f"{path} holds no scenarios")
    return [validate(Scenario, row, f"{path}, scenario {number}") for number, row in enumerate(rows, 1)]


def campaign_beside(file: Path) -> Campaign:
    if not (file.parent / "campaign.yaml").is_file():
        raise InputError(f"{file} holds the customers of a campaign; name its folder with --campaign")
    return Campaign.load(file.parent)


def check_scripts(scenarios: Iterable[Scenario], campaign: Campaign, file: Path) -> None:
    """A customer whom this campaign could never satisfy would count against every method."""
    docs = campaign.folder and campaign.folder / "docs"
    for number, scenario in enumerate(scenarios, 1):
        if script := scenario.script:
            sources = [need.source for need in script.needs if need.source]
            missing = [
                f"{docs / name} is missing" for name in sources if docs and not (docs / name).is_file()
            ]
            for problem in (*script.misfits(campaign, scenario.customer), *missing):
                raise InputError(f"{file}, scenario {number}, does not fit {campaign.name}: {problem}")


def distinct(scenarios: Iterable[Scenario], *, without: Iterable[Scenario] = ()) -> list[Scenario]:
    """Each scenario once, and none that is in `without`, which keeps a test set out of a warm-up."""
    seen = {scenario.id for scenario in without}
    kept = []
    for scenario in scenarios:
        if scenario.id not in seen:
            seen.add(scenario.id)
            kept.append(scenario)
    return kept
