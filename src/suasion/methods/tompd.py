"""ToM-PD: parse, update the mind model, query the documents and the playbook, then generate.

Its fifth step, the check, is the guard, which every method passes through.
"""

from pydantic import BaseModel, Field

from suasion.methods.base import Context, Draft, Method
from suasion.mind import Concern, Emotion, Intention, Mind, Stage

SAFE_MODE_BELOW = 0.5
TEST_THE_GUESS_BELOW = 0.8


class Reading(BaseModel):
    """The fields are in the order of the reasoning: what was said, then what lies behind it."""

    meaning: str
    emotion: Emotion
    concern: Concern
    belief: str
    desire: str
    intention: Intention
    stage: Stage
    sarcastic: bool
    """The emotion conflicts with the words."""
    confidence: float = Field(ge=0, le=1)


class ToMPD(Method):
    async def draft(self, context: Context) -> Draft:
        if not context.message:
            return await self.generate(context, Mind(stage="opening"), temperature=0.6)
        prompt = context.prompt("tompd/mind", previous=context.mind)
        reading = await context.llm.structure("mind", prompt, Reading, max_tokens=300)
        if reading.confidence < SAFE_MODE_BELOW or reading.sarcastic:
            return await self.answer_neutrally(context, reading)
        draft = await self.generate(context, Mind(**reading.model_dump()), temperature=0.4)
        draft.notes["meaning"] = reading.meaning
        return draft

    async def generate(self, context: Context, mind: Mind, temperature: float) -> Draft:
        facts = await context.facts(mind)
        moves = context.moves(mind, facts)[:2]
        unsure = mind.confidence is not None and mind.confidence < TEST_THE_GUESS_BELOW
        return await context.write(
            context.prompt("tompd/reply", mind=mind, facts=facts, moves=moves, test_the_guess=unsure),
            temperature=temperature,
            mind=mind,
            strategy=[move.strategy for move in moves],
            sources=facts,
        )

    async def answer_neutrally(self, context: Context, reading: Reading) -> Draft:
        """Safe mode: the inference is dropped, and only the message itself is answered."""
        facts = await context.facts(None)
        return await context.write(
            context.prompt("tompd/reply", mind=None, facts=facts, moves=[], test_the_guess=True),
            temperature=0.3,
            mind=Mind(confidence=reading.confidence),
            strategy=["safe mode"],
            sources=facts,
            notes={"meaning": reading.meaning},
        )
