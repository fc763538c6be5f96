"""The paper's simulated persuadee, and its lenient judge of success."""

from collections.abc import Sequence

from suasion.dialogue import Message
from suasion.lab.people.base import Person, Reaction
from suasion.lab.scenarios import is_stated
from suasion.methods.base import reply_tokens


class RolePlayer(Person):
    """A model that is told its hidden state, and decides for itself what to say."""

    max_turns = 4

    async def react(self, messages: Sequence[Message]) -> Reaction:
        turn = sum(message.role == "persuader" for message in messages)
        prompt = self.prompt(
            "lab/persuadee", dialogue=messages, last=turn >= self.max_turns, stated=is_stated
        )
        output = await self.llm.text(
            "simulator", prompt, max_tokens=reply_tokens(self.language), temperature=0.5
        )
        return Reaction(self.in_role(output))


class PaperPerson(RolePlayer):
    async def react(self, messages: Sequence[Message]) -> Reaction:
        text = (await super().react(messages)).text
        persuaded = await self.is_persuaded([*messages, Message(role="persuadee", text=text)])
        return Reaction(text, "committed" if persuaded else None)

    async def is_persuaded(self, messages: Sequence[Message]) -> bool:
        verdict = await self.llm.choose(
            "judge", self.prompt("lab/success", dialogue=messages), ("True", "False")
        )
        return verdict.label == "True"
