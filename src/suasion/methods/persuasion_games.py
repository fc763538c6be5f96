"""An adaptation of Persuasion Games (Karande et al. 2024): classify, map, retrieve, write, fact-check.

The campaign's documents stand in for the original's product data. The prompts and the map are our own.
"""

from typing import Literal

from pydantic import BaseModel

from suasion.dialogue import Reason
from suasion.methods.base import Context, Draft, Method
from suasion.methods.factcheck import is_supported, merged, retrieve
from suasion.mind import Emotion, Mind

Resistance = Literal[
    "none", "distrust", "counterargument", "own choice", "inquiry", "self-pity", "hesitance", "refusal"
]

STRATEGIES: dict[Resistance, str] = {
    "none": "call to action",
    "distrust": "credibility appeal",
    "counterargument": "rational appeal",
    "own choice": "appeal to their values",
    "inquiry": "inform",
    "self-pity": "emotional appeal",
    "hesitance": "foot in the door",
    "refusal": "appeal to their values",
}
_UPSET: tuple[Emotion, ...] = ("worried", "annoyed")


class Analysis(BaseModel):
    emotion: Emotion
    resistance: Resistance


def strategies_for(analysis: Analysis) -> list[str]:
    """The resistance picks the argument. Someone who is upset is heard out first."""
    return [*(["reassurance"] if analysis.emotion in _UPSET else []), STRATEGIES[analysis.resistance]]


class PersuasionGames(Method):
    name = "persuasion-games"

    async def draft(self, context: Context) -> Draft:
        analysis = None
        if context.message:
            prompt = context.prompt("persuasion_games/analysis")
            analysis = await context.llm.structure("analyst", prompt, Analysis, max_tokens=60)
        strategies = strategies_for(analysis) if analysis else ["rapport"]
        facts = await retrieve(context, context.message)
        prompt = context.prompt(
            "persuasion_games/reply", analysis=analysis, strategies=strategies, facts=facts
        )
        draft = await context.write(
            prompt,
            mind=Mind(emotion=analysis.emotion) if analysis else None,
            strategy=strategies,
            sources=facts,
            notes={"resistance": analysis.resistance} if analysis else {},
        )
        text = str(draft.text)
        if text and not await is_supported(context, text, merged([facts, await retrieve(context, text)])):
            draft.text = await context.rewrite(prompt, [Reason(kind="unsupported", text=text)])
            draft.notes["unsupported"] = [text]
        return draft
