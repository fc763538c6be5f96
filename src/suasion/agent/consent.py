"""A yes is recorded only where it can mean one thing. Otherwise the agent asks, naming that thing."""

from dataclasses import dataclass

from suasion.agent.plan import Line, Plan
from suasion.language.reading import Reading, Reference
from suasion.state import Acceptance, Question


@dataclass
class Consent:
    plan: Plan
    reading: Reading
    question: Question | None
    """The agent's own, if this message can answer it."""
    on_table: list[str]
    """The offers that the reply before this message stated."""

    def decline(self) -> None:
        """An offer that is turned down is not brought up again, though it holds if they ask for it."""
        reading, plan, meant = self.reading, self.plan, []
        if self._only_declines:
            meant = [reading.reference.offer] if reading.reference.offer else self.on_table or plan.live
        elif reading.answer in ("disagree", "refuse") and (self.question or reading.invited == "offer"):
            meant = self.on_table
        for id in set(meant).intersection(plan.live):
            plan.change(standing=plan.standing.with_offer(id, declined=True))

    def settle(self) -> bool:
        """Deal with a yes or a no to an offer or the next step. False if the message is neither."""
        reading, question, said = self.reading, self.question, self.reading.reference
        if self.plan.situation.pressed:
            self.accept(self.plan.situation.pressed)
        elif reading.retracts or self._too_faint:
            return False
        elif reading.answer in ("disagree", "refuse") or (self._only_declines and reading.answer != "commit"):
            return question is not None and not self.plan.leaving and self._no(question)
        elif reading.answer == "commit":
            self._commit(said)
        elif reading.answer == "take" and (said.offer or not said.exact):
            return self._take_named(said)
        elif reading.answer in ("take", "agree") or (reading.mild and not (question and question.buried)):
            return self._yes()
        else:
            return False
        return True

    def _no(self, question: Question) -> bool:
        plan, reading = self.plan, self.reading
        if question.about == "offer" and reading.answer == "disagree" and plan.live and not self._accepted:
            plan.put(plan.live[-1], "confirm_offer", committed=question.committed)
        elif reading.asks or reading.obstacle:
            return False
        elif question.committed:
            self._step(exact=False)  # The no may be to all of it.
        else:
            plan.say("noted" if self._accepted else "carry_on")
        return True

    def _yes(self) -> bool:
        """A yes that names nothing means what was asked, if only one thing was."""
        reading, question, live = self.reading, self.question, self.plan.live
        said, asked = reading.reference, reading.invitation
        if said.offer and (
            question or reading.invited or len(self.on_table) > 1 or not reading.after_question
        ):
            return self._take_named(said)
        if question and question.offer:
            # "Yes, I'm sure" after the way to cancel may be a yes to cancelling.
            takes = reading.answer == "take" and not reading.may_only_agree
            plain = reading.firm or takes or not question.buried
            self._offer(question.offer, exact=said.exact and plain)
        elif question:
            if question.about != "step":
                return False
            self._step(exact=said.exact)
        elif self._accepted:
            return False
        elif reading.invited == "offer" and (meant := asked.offer or next(reversed(self.on_table), None)):
            only = self.on_table == [meant] or asked.offer in self.on_table
            self._offer(meant, exact=said.exact and asked.exact and only)
        elif asked.offer in live and asked.offer in self.on_table:
            self._offer(asked.offer, exact=False)
        elif reading.invited == "step":
            exact = said.exact and asked.exact and self.plan.situation.follows
            self._commit(Reference(step=asked.step or said.step, exact=exact))
        elif reading.answer == "take":
            return self._take_named(said)
        elif live and (reading.invited or self._takes_up(live)):
            self._offer(live[-1], exact=False)
        else:
            return False
        return True

    def _takes_up(self, live: list[str]) -> bool:
        """Whether a yes follows offers that came with no question, or with a choice between them."""
        unasked = len(self.on_table) > 1 or not self.reading.after_question
        return self.reading.answer == "agree" and unasked and any(id in live for id in self.on_table)

    def _take_named(self, said: Reference) -> bool:
        asked = self.question.offer if self.question else None
        plan = self.plan
        # With nothing else in question, "I'll take it" is a change of mind about one that they turned down.
        theirs = plan.live or ([] if self.reading.after_question else plan.situation.holding(plan.standing))
        if meant := said.offer or asked or next(reversed(theirs), None):
            self._offer(meant, exact=said.exact and said.offer is not None)
        return bool(meant)

    def _commit(self, said: Reference) -> None:
        """A yes to the next step. An offer that is open to them is neither assumed nor dropped."""
        plan, asked = self.plan, self.question is not None and self.question.about == "step"
        if said.offer and not self._only_declines:
            self._offer(said.offer, exact=said.exact and not self.reading.declines)
        elif plan.live and not (self._accepted or self._barred or asked or self.reading.may_decline):
            plan.put(plan.live[-1], "with_offer", committed=True)
        else:
            self._step(exact=said.exact and (asked or (said.step and not plan.live)))

    @property
    def _too_faint(self) -> bool:
        """A hint of a yes is worth a question only if something was just put to them."""
        reading, question = self.reading, self.question
        acknowledges = question is not None and question.buried and reading.answer == "agree"
        return reading.faint and (acknowledges or not (question or reading.invited or self.on_table))

    @property
    def _only_declines(self) -> bool:
        """Of two offers, they may turn one down in taking the other."""
        choosing = ("take", "commit") if len(self.plan.standing.offers) > 1 else ("take",)
        return self.reading.declines and self.reading.answer not in choosing

    @property
    def _accepted(self) -> Acceptance | None:
        return self.plan.standing.accepted

    @property
    def _barred(self) -> bool:
        return not self.plan.standing.can_consent

    def _offer(self, id: str, *, exact: bool) -> None:
        # Giving up one offer for another is asked about, however plainly it was said.
        swaps = self._accepted and self._accepted.offer and not (self.question and self.question.offer == id)
        if (exact and not swaps) or self._barred or id not in self.plan.situation.holding(self.plan.standing):
            self.accept(id)
        else:
            self.plan.put(id, "confirm_offer")

    def _step(self, *, exact: bool) -> None:
        if exact or self._accepted or self._barred:
            self.accept(None)
        else:
            self.plan.say("confirm_step", "go_ahead")
            self.plan.change(question=Question(about="step"), deciding=self.plan.leaving)

    def accept(self, id: str | None) -> None:
        """Record a yes to an offer or, with None, to the next step. Or say why it cannot be."""
        plan, situation = self.plan, self.plan.situation
        if id and plan.standing.offers[id].redeemed:
            plan.say(Line("noted_offer", id))
        elif id is None and self._accepted:
            plan.say_what_was_accepted()
        elif self._barred:
            plan.say("cannot_accept", "how_to_reach_a_person")
        elif id and id not in situation.holding(plan.standing):
            plan.say(Line("expired" if situation.now > plan.standing.offers[id].until else "withdrawn", id))
            plan.change(standing=plan.standing.with_offer(id, told_withdrawn=True))
            if plan.leaving:
                plan.give_the_way()
        else:
            plan.take_back()
            standing = plan.standing.with_offer(id, redeemed=True, declined=False) if id else plan.standing
            acceptance = Acceptance(offer=id, conversation=situation.conversation, at=situation.now)
            plan.change(standing=standing.but(accepted=acceptance), confirmed=True)
            plan.say(Line("accept_offer", id) if id else "accept_step", "how_to_accept")
            plan.offer, plan.signal = id, plan.handoff or "accept"
