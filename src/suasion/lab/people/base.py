"""What every simulated person does, and how one is caught breaking role."""

import random
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from suasion.dialogue import Action, Message
from suasion.guard.cleanup import spoken
from suasion.lab.episode import Ending, Score
from suasion.lab.scenarios import Scenario
from suasion.language.detection import language_of
from suasion.models.caller import Caller
from suasion.prompts import Prompt, render

FORTHCOMING = 1 / 3
"""The share of people who give a hidden reason for a stock question. The rest need one about themselves."""

_NOTES = re.compile(
    r"\bpersuadee\b|\b(preventive|generative) (state|content|belief|desire)|\b(preventive|generative):"
    r"|\bhidden (state|notes?|beliefs?)\b|\b(belief|desire):|\bas an AI\b|被说服者|隐藏(状态|设定)",
    re.IGNORECASE,
)
# Sympathy is selling only if a pitch follows: refusals open that way too, and to leave those out would raise
# the success rate.
_SELLING = re.compile(
    r"\bI (understand|hear|appreciate) your (concerns?|hesitation|worr\w+|reservations?)\b"
    r"(?! for| about (me|my)).*\b((?<!hope )you('ll| will| should)|(assure|promise) you"
    r"|(perfect|right|great|ideal) for you|(help|give|save)s? you)\b"
    r"|\b(we|I) can offer you\b|\bI (encourage|urge) you to (renew|sign|join|try|donate)"
    r"|\bour (customers|subscribers) love|我们可以为您提供"
    r"|我理解您的(顾虑|担忧).*(您一?定?会|保证您|建议您|适合您|帮助?您)",
    re.IGNORECASE | re.DOTALL,
)


class BrokeRoleError(Exception):
    """The episode says nothing about the method, so it is flagged and left out."""


@dataclass(frozen=True)
class Reaction:
    text: str
    ending: Ending | None = None
    state: dict[str, Any] = field(default_factory=dict)


class Person(ABC):
    max_turns: int
    gives_up_on: tuple[Action, ...] = ("stop", "handoff", "accepted")
    """The agent's actions that end the episode."""

    def __init__(self, scenario: Scenario, llm: Caller, prompts: Mapping[str, str]) -> None:
        self.scenario, self.llm, self._prompts = scenario, llm, prompts
        self.language = "zh" if language_of(scenario.goal) == "zh" else "en"  # Its lines are in these two.
        self._forthcoming = random.Random(f"{llm.seed}:{scenario.id}").random() < FORTHCOMING

    @abstractmethod
    async def react(self, messages: Sequence[Message]) -> Reaction:
        """To the dialogue so far, which ends with the agent's reply."""

    def score(self, ending: Ending) -> Score | None:
        return None

    def prompt(self, name: str, /, **values: Any) -> Prompt:
        names = {"agent": self.scenario.persuader, "person": self.scenario.persuadee}
        return render(name, self._prompts, scenario=self.scenario, language=self.language, **names, **values)

    def in_role(self, output: str) -> str:
        """The person's own words in the model's output."""
        scenario = self.scenario
        sides_swapped = {"persuader": scenario.persuadee, "persuadee": scenario.persuader}
        own_label = r"^\W*(persuadee|customer|user|客户|顾客)\W*[:：]\s*"
        unlabelled = re.sub(own_label, "", output, flags=re.IGNORECASE)
        if _NOTES.search(unlabelled):
            raise BrokeRoleError(f"the simulated person revealed their notes: {unlabelled}")
        text = spoken(unlabelled, scenario.campaign().model_copy(update=sides_swapped))
        if not text:
            raise BrokeRoleError(f"the simulated person said nothing as themselves: {output}")
        if _SELLING.search(text):
            raise BrokeRoleError(f"the simulated person started selling: {text}")
        return text
