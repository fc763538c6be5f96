"""Answering someone who is not to be persuaded. It stands in for any method after a stop or a yes."""

from suasion.methods.base import Context, Draft, Method


class Answering(Method):
    async def draft(self, context: Context) -> Draft:
        questions = context.reading.questions
        hits = await context.hits(" ".join(questions) or context.message, None, limit=3)
        facts = [hit.fact for hit in hits]
        prompt = context.prompt("answer", facts=facts, questions=questions)
        return await context.write(prompt, temperature=0.2, sources=facts)
