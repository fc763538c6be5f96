"""What a capable team would build: the dialogue, the offers and the best passages in one prompt."""

from suasion.methods.base import Context, Draft, Method
from suasion.methods.passages import passages


class Rag(Method):
    async def draft(self, context: Context) -> Draft:
        facts = await passages(context)
        offers = sorted(context.offers, key=lambda offer: offer.cost)
        prompt = context.prompt("rag", facts=facts, open_offers=offers)
        return await context.write(prompt, temperature=0.2, sources=facts)


class GuardedRag(Rag):
    """The lab runs `rag` bare, as a team would have it, and this behind the gate and the guard."""

    name = "rag-guarded"
