"""Our method: one model call a reply, unless a second prevents a mistake."""

from suasion.dialogue import Case
from suasion.language.sentences import join_sentences, sentences
from suasion.methods.base import Context, Draft, Method
from suasion.methods.onepass.full import draft_full
from suasion.methods.onepass.lean import draft_lean
from suasion.methods.onepass.ledger import Ledger
from suasion.mind import Mind


class OnePass(Method):
    async def draft(self, context: Context) -> Draft:
        if not context.message:
            mind = Mind(stage="opening")
            move = context.moves(mind, [])[0]
            prompt = context.prompt("onepass", json=False, move=move, opening=True)
            return await context.write(prompt, mind=mind, strategy=[move.strategy])
        return await (draft_lean if context.llm.is_embedded("persuader") else draft_full)(context)

    async def learn(self, context: Context, success: bool) -> list[Case]:
        """A move succeeded if its concern stayed answered and the outcome was a success. The rest failed."""
        cases = []
        for entry in Ledger(**context.memory).entries:
            for attempt in entry.attempts:
                won = success and not attempt.failed
                reply = join_sentences(line for line in sentences(attempt.reply) if line in context.said)
                # A summary goes into other people's prompts, so a real person's conversation gives none.
                summary = f"{entry.said} → {reply}" if won and reply and context.simulated else ""
                lesson = attempt.model_dump(include={"strategy", "probability"})
                cases += [
                    Case(
                        method=self.name,
                        domain=domain,
                        concern=entry.kind,
                        success=won,
                        summary=summary,
                        **lesson,
                    )
                    for domain in context.campaign.domains
                ]
        return cases
