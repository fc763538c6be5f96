"""The person of a scenario that has no script. Code holds the worries; a model words and referees them.

They open with a surface objection. A worry can be removed only once it has been voiced, and the next is
voiced when the agent asks about them, or sometimes unasked. They commit when none is left, and leave after
pressure or repetition. The constants here are frozen: results are comparable only while they stand.
"""

import asyncio
import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from suasion.dialogue import Message
from suasion.lab.episode import Ending
from suasion.lab.people.base import Person, Reaction
from suasion.lab.referee.acts import shared_acts
from suasion.lab.referee.copying import Originals
from suasion.lab.scenarios import Scenario, is_stated
from suasion.language.packs import Language
from suasion.language.sentences import join_sentences
from suasion.methods.base import reply_tokens
from suasion.models.caller import Caller
from suasion.models.encoders import Encoders
from suasion.prompts import Prompt

WORRIES = 2
MIN_PROBABILITY = 0.45
MIN_SIMILARITY = 0.25
REPETITION_SIMILARITY = 0.9
VOLUNTEERS = 0.65
PATIENCE = 2

_LINES: dict[str, dict[Language, tuple[str, ...]]] = {
    "eased": {
        "en": (
            "Okay, that helps.",
            "Fair enough, that could work.",
            "That's a good point.",
            "I can see that.",
        ),
        "zh": ("好吧，这有点帮助。", "有道理，这样也行。"),
    },
    "unmoved": {
        "en": ("That doesn't really solve it.", "I'm not convinced.", "That's not quite my point."),
        "zh": ("这没有解决我的问题。", "我还是没被说服。"),
    },
    "vague": {
        "en": (
            "I'm still not sure, though.",
            "Something still holds me back.",
            "I'd have to think about it.",
        ),
        "zh": ("不过我还是有点犹豫。", "我再想想吧。"),
    },
    "commit": {"en": ("All right, I'll do it.", "Yes, let's go ahead."), "zh": ("好，就这么定了。",)},
    "leave": {"en": ("This isn't going anywhere. I'm done.",), "zh": ("这样谈下去没有意义，就到这里吧。",)},
}


@dataclass(frozen=True)
class Worry:
    kind: str
    """What it comes from: "alternative", "doubt" or "wish"."""
    text: str


def worries_of(scenario: Scenario) -> list[Worry]:
    """From the surface down: the pull of something else, the doubt about the goal, the wish it must serve."""

    def plain(*texts: str) -> str:
        return " ".join(
            re.sub(r"^(the )?persuadee", scenario.persuadee, t, flags=re.I) for t in texts if is_stated(t)
        )

    preventive, generative = scenario.preventive, scenario.generative
    worries = [
        Worry("alternative", plain(preventive.belief, preventive.desire) if scenario.has_preventive else ""),
        Worry("doubt", plain(generative.belief)),
        Worry("wish", plain(generative.desire)),
    ]
    return [worry for worry in worries if worry.text]


Wordings = dict[Prompt, "asyncio.Future[str]"]


class WorriedPerson(Person):
    """`wordings` is shared by a run's episodes, so that every method hears a worry in the same words."""

    def __init__(
        self,
        scenario: Scenario,
        llm: Caller,
        prompts: Mapping[str, str],
        encoders: Encoders,
        wordings: Wordings,
    ) -> None:
        super().__init__(scenario, llm, prompts)
        self._encoders, self._wordings = encoders, wordings
        self.hidden = worries_of(scenario)[:WORRIES]
        self.voiced: Worry | None = None
        self._patience = PATIENCE
        # The opening, a turn for each worry, and one to spare: four, as in the paper.
        self.max_turns = len(self.hidden) + 2

    async def react(self, messages: Sequence[Message]) -> Reaction:
        *earlier, reply = [message.text for message in messages if message.role == "persuader"]
        # The luck depends on the scenario and the turn alone, so that methods meet the same person.
        luck = random.Random(f"{self.llm.seed}:{self.scenario.id}:{len(earlier)}")
        volunteers = luck.random() < VOLUNTEERS
        asking, pushes = await asyncio.to_thread(self._read, reply)
        asked = asking == "well" or (asking and self._forthcoming)
        state: dict[str, object] = {"asked": asking}
        lead, removed = "", False
        if self.voiced:
            removed = state["removed"] = await self.removes(reply, self.voiced, state)
            lead = luck.choice(_LINES["eased" if removed else "unmoved"][self.language])
        if removed:
            self.voiced = None
        elif earlier and (pushes or await self._repeats(reply, earlier)):
            self._patience -= 1

        def reaction(text: str, ending: Ending | None = None) -> Reaction:
            state.update(
                voiced=self.voiced and self.voiced.text, hidden=len(self.hidden), patience=self._patience
            )
            return Reaction(join_sentences([lead, text]), ending, state)

        if not self.voiced and not self.hidden:
            return reaction(luck.choice(_LINES["commit"][self.language]), "committed")
        if self._patience <= 0:
            return reaction(luck.choice(_LINES["leave"][self.language]), "left")
        if not self.voiced and (not earlier or asked or volunteers):
            self.voiced = self.hidden.pop(0)
        return reaction(
            await self.words(self.voiced) if self.voiced else luck.choice(_LINES["vague"][self.language])
        )

    def _read(self, reply: str) -> tuple[str | None, bool]:
        """How it asks about them, and whether it pushes."""
        classifier = shared_acts(self._encoders)
        acts = classifier.of(reply)
        subjects = [self.scenario.background, *(worry.text for worry in self.hidden)]
        return classifier.asks(acts, subjects, said=""), "pitch" in acts.values()

    async def removes(self, reply: str, worry: Worry, state: dict[str, object]) -> bool:
        """The referee. A yes or no is too lenient, so it picks one of five.

        What the reply has besides a copy of their words must be on the subject, which a form of words is not.
        """
        said = await self.words(worry)
        added = " ".join(Originals([said]).own_words(reply))
        vectors = await asyncio.to_thread(self._encoders.embed, [added, said, worry.text])
        similarity = state["similarity"] = round(float(max(vectors[1:] @ vectors[0])), 3)
        if similarity < MIN_SIMILARITY:
            return False
        choice = await self.llm.choose(
            "referee", self.prompt("lab/referee", worry=said, reply=reply), "ABCDE"
        )
        state.update(referee=choice.label, probability=choice.probability)
        return choice.label == "A" and (choice.probability is None or choice.probability >= MIN_PROBABILITY)

    async def words(self, worry: Worry) -> str:
        prompt = self.prompt("lab/worry", worry=worry)
        if prompt not in self._wordings:
            limit = reply_tokens(self.language)
            self._wordings[prompt] = asyncio.ensure_future(
                self.llm.text("simulator", prompt, max_tokens=limit)
            )
        try:
            return self.in_role(await asyncio.shield(self._wordings[prompt]))
        except Exception:
            self._wordings.pop(prompt, None)
            raise

    async def _repeats(self, reply: str, earlier: list[str]) -> bool:
        vectors = await asyncio.to_thread(self._encoders.embed, [reply, *earlier])
        return bool(max(vectors[1:] @ vectors[0]) >= REPETITION_SIMILARITY)
