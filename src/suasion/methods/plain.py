"""The papers' baseline: one prompt for the next line."""

from suasion.methods.base import Context, Draft, Method
from suasion.methods.passages import passages


class Plain(Method):
    async def draft(self, context: Context) -> Draft:
        facts = await passages(context)
        return await context.write(context.prompt("plain", facts=facts), sources=facts)
