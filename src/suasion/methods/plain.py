"""The baseline: one prompt for the next line."""

from suasion.methods.base import Context, Draft, Method


class Plain(Method):
    async def draft(self, context: Context) -> Draft:
        return await context.write(context.prompt("plain"))
