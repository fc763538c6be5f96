"""A person whose concerns and patience are held in code. A model only words them and referees one at a time.

The person opens with a surface objection. A concern can be removed only once it has been voiced, and the
next is voiced when the agent asks well, or sometimes unasked. They commit when none is left, and leave after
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
from suasion.lab.scenarios import Scenario, is_stated
from suasion.language.packs import Language
from suasion.language.sentences import is_question, join_sentences, sentences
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

_OPEN = re.compile(
    r"\b(what|which|how|why|any|anything|something|tell me|share)\b|什么|哪|怎么|如何|还有|其他",
    re.IGNORECASE,
)
_ABOUT_THEM = re.compile(
    r"concern|worr|hesita|doubt|reserv|\bhold(s|ing)? you|stop(s|ping)? you|in (the|your) way|on your mind"
    r"|unsure|matters?\b|important to you|priorit|\byou (\w+ )?(need|want|hope|hoping|looking for)"
    r"|\b(what|anything) else|would (make|help)|顾虑|担心|担忧|犹豫|在意|看重|需要|希望",
    re.IGNORECASE,
)
_PROPOSAL = re.compile(r"\b(how about|what about|what if|why not|why don't)\b", re.IGNORECASE)
_PUSH = re.compile(
    r"\byou (really )?(must|have to|need to|should|ought to)\b|\b(don't|do not) (miss|wait|hesitate)"
    r"|\bjust say yes|\b(sign up|commit|decide|act|join|do it) (right )?(now|today)|\bregret\b"
    r"|必须|赶紧|别再犹豫|马上决定|后悔",
    re.IGNORECASE,
)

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


def asks_well(reply: str) -> bool:
    """An open question about the person, as against a proposal with a question mark or "Sound good?"."""
    return any(
        (is_question(sentence) or "tell me" in sentence.lower())
        and _OPEN.search(sentence)
        and _ABOUT_THEM.search(sentence)
        and not _PROPOSAL.search(sentence)
        for sentence in sentences(reply)
    )


Wordings = dict[Prompt, "asyncio.Future[str]"]


class ConcernedPerson(Person):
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
        asked = asks_well(reply)
        state: dict[str, object] = {"asked_well": asked}
        lead, removed = "", False
        if self.voiced:
            removed = state["removed"] = await self.removes(reply, self.voiced, state)
            lead = luck.choice(_LINES["eased" if removed else "unmoved"][self.language])
        if removed:
            self.voiced = None
        elif earlier and (_PUSH.search(reply) or await self._repeats(reply, earlier)):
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

    async def removes(self, reply: str, worry: Worry, state: dict[str, object]) -> bool:
        """The referee. A yes or no is too lenient, so it picks one of four; the subject must match too."""
        said = await self.words(worry)
        vectors = await asyncio.to_thread(self._encoders.embed, [reply, said, worry.text])
        similarity = state["similarity"] = round(float(max(vectors[1:] @ vectors[0])), 3)
        if similarity < MIN_SIMILARITY:
            return False
        choice = await self.llm.choose("referee", self.prompt("lab/referee", worry=said, reply=reply), "ABCD")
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
