"""From the state and a reading to the next state and what may be said. Nothing here reads words or waits."""

from dataclasses import replace
from typing import Literal

from suasion.agent.consent import Consent
from suasion.agent.plan import Line, Plan
from suasion.agent.situation import Situation
from suasion.language.labels import GRAVE, Signal
from suasion.language.reading import Reading
from suasion.state import RESTRAINTS, Question, State

# Enough where the context points the same way, as a question's does when no method takes the turn.
_MAY_BE = 0.15
_ASKED_ABOUT: tuple[Literal["human", "cancel", "stop"], ...] = ("human", "cancel", "stop")


def is_urgent(reading: Reading) -> bool:
    """Whether the reply must wait behind no other."""
    grave = bool(reading.signals & {*GRAVE, "cancel", "stop"}) or "crisis" in reading.doubts
    return grave or reading.answer == "take"


def decide(state: State, reading: Reading, situation: Situation) -> Plan:
    return _Policy(state, reading, situation).decided()


def _in_context(reading: Reading, state: State, question: Question | None, situation: Situation) -> Reading:
    """With the signal that a bare yes or no amounts to."""
    meant: Signal | None = None
    if question and question.about in _ASKED_ABOUT:
        meant = question.about if reading.answer == "agree" or reading.mild else None
    elif not (situation.silent or situation.pressed):
        # After a yes, "no thanks" is a goodbye. And a bare no to "just to be sure" says that we misheard.
        final = reading.retracts and reading.answer == "refuse"
        settled = (state.standing.accepted and not final) or (question and question.committed)
        if question and reading.answer == "disagree":
            meant = "stop" if state.deciding and not (settled or reading.asks) else None
        elif reading.refuses and not settled:
            meant = "stop"
    return replace(reading, signals=reading.signals | {meant}) if meant else reading


class _Policy:
    def __init__(self, state: State, reading: Reading, situation: Situation) -> None:
        question = state.question if situation.follows else None
        self.situation, self.earlier = situation, state
        self.reading = _in_context(reading, state, question, situation)
        self.plan = Plan(situation, state.but(question=None, on_table=[], deciding=False, confirmed=False))
        self.consent = Consent(self.plan, self.reading, question, state.on_table if situation.follows else [])
        self.took_back = False

    def decided(self) -> Plan:
        reading, plan, signals = self.reading, self.plan, self.reading.signals
        heard = [reason for reason in RESTRAINTS if reason in signals]
        plan.change(standing=plan.standing.restrained(heard, self.situation.now))
        plan.signal, plan.handoff = reading.signal, next((one for one in GRAVE if one in signals), None)
        self.took_back = ("cancel" in signals or self._retracts()) and plan.take_back()
        if self.situation.silent:
            return plan
        self.consent.decline()
        if plan.handoff:
            self._hand_off(plan.handoff)
        elif "crisis" in reading.doubts:
            self._take_care()
        else:
            self._reply()
        return plan

    def _retracts(self) -> bool:
        accepted, reading = self.plan.standing.accepted, self.reading
        if accepted is None or self.situation.silent or self.situation.pressed or self.consent.question:
            return False
        just_now = self.earlier.confirmed and self.situation.follows
        undoing = reading.probabilities.get("retract", 0) if just_now and reading.answer != "take" else 0
        meant = reading.reference.offer or (accepted.offer if undoing >= _MAY_BE else None)
        declines = reading.declines and reading.answer != "take" and meant and meant == accepted.offer
        says_no = undoing >= 2 * _MAY_BE or (just_now and reading.answer == "disagree")
        return bool(reading.retracts or declines or says_no)

    def _hand_off(self, reason: Signal) -> None:
        plan, cancels = self.plan, "cancel" in self.reading.signals
        if self.situation.pressed and plan.standing.can_consent and not cancels:
            self.consent.accept(self.situation.pressed)
        doubt = reason != "crisis" and "crisis" in self.reading.doubts
        plan.say(reason, *["maybe_crisis"] * doubt, "how_to_reach_a_person", *["retracted"] * self.took_back)
        plan.change(told_help=plan.state.told_help or doubt or reason == "crisis")
        if cancels:
            plan.give_the_way()

    def _take_care(self) -> None:
        """A possible crisis gets the help text at once. If it was none, asking again gets an answer too."""
        plan, reading = self.plan, self.reading
        plan.before += [Line("maybe_crisis"), *[Line("retracted")] * self.took_back]
        plan.signal = plan.signal or "maybe_crisis"
        plan.change(told_help=True)
        if "cancel" in reading.signals:
            plan.give_the_way()
        elif "stop" in reading.signals:
            self._stop()
        elif self.earlier.told_help and not self.situation.pressed:
            self._answer()
        else:
            plan.say("misread")

    def _reply(self) -> None:
        plan, reading = self.plan, self.reading
        plan.before += [Line("identity")] * ("identity" in reading.signals)
        if "cancel" in reading.signals:
            self._cancel()
        elif "stop" in reading.signals:
            self._stop()
        elif not (self.consent.settle() or self._ask_what_they_meant()):
            self._carry_on()
        plan.before += [Line("retracted")] * self.took_back
        if reading.asks and not plan.write and not self.situation.pressed:
            self._answer()
        self._tell_of_withdrawals()

    def _cancel(self) -> None:
        """One offer at most, never to someone who has said no to one, and always beside the way out."""
        plan, reading, situation = self.plan, self.reading, self.situation
        firm = reading.declines or reading.answer == "refuse" or reading.asks or self.took_back
        refused = any(shown.declined for shown in plan.standing.offers.values())
        late = self.earlier.told_way or self.earlier.closed or situation.offered or situation.waiting
        offers = situation.open_offers(plan.standing)
        plan.before.append(Line("cancel"))
        if offers and set(plan.standing.restraints) == {"cancel"} and not (firm or refused or late):
            plan.put_beside_the_way(offers[0].id, "one_offer")
        else:
            plan.give_the_way()

    def _stop(self) -> None:
        plan = self.plan
        plan.say("stop")
        if plan.leaving or (self.situation.campaign.how_to_cancel and not plan.standing.accepted):
            plan.give_the_way()

    def _ask_what_they_meant(self) -> bool:
        """For a doubt that the chat model did not settle. Two such questions never come in a row."""
        settled = {*self.plan.standing.restraints, *["human"] * self.situation.waiting}
        doubts = [one for one in _ASKED_ABOUT if one in self.reading.doubts and one not in settled]
        if not doubts or self.earlier.question:
            return False
        self.plan.say(f"ask_{doubts[0]}")
        self.plan.change(question=Question(about=doubts[0]))
        return True

    def _carry_on(self) -> None:
        plan, reading, situation = self.plan, self.reading, self.situation
        if not plan.state.may_pitch or situation.waiting or self.took_back:
            self._without_pitch()
        elif situation.out_of_turns:
            plan.say("close", "how_to_reach_a_person")
            plan.change(closed=True)
        elif reading.doubts & {"minor", "hardship"}:
            self._answer()
        else:
            plan.write, plan.offers = "persuade", situation.open_offers(plan.standing)

    def _without_pitch(self) -> None:
        plan, reading = self.plan, self.reading
        understood = reading.answer or reading.obstacle or reading.signals or reading.retracts
        may_ask = not (understood or reading.declines) and reading.probabilities.get("asks", 0) >= _MAY_BE
        if self.situation.opening:
            self._greet_again()
        elif reading.asks or may_ask or (reading.bargains and not understood):
            self._answer()
            plan.change(deciding=self.earlier.deciding and bool(plan.live) and not understood)
            if plan.state.deciding and reading.bargains:
                plan.put(plan.live[-1], "still_open")
            elif plan.leaving:
                plan.give_the_way()
        else:
            self._acknowledge()

    def _greet_again(self) -> None:
        """Open a conversation with someone who has given their answer in another."""
        plan = self.plan
        if plan.leaving and plan.live and set(plan.standing.restraints) == {"cancel"}:
            plan.put_beside_the_way(plan.live[-1], "still_open")
            return
        if plan.standing.accepted:
            plan.say_what_was_accepted()
        elif plan.leaving:
            plan.give_the_way()
        plan.say("help")

    def _acknowledge(self) -> None:
        plan, reading, waiting = self.plan, self.reading, self.situation.waiting
        if reading.retracts and not (self.took_back or plan.standing.accepted):
            plan.say("nothing_agreed")
        if "crisis" in plan.standing.restraints:
            plan.say("queued" if waiting else "ended", "maybe_crisis", "how_to_reach_a_person")
        elif waiting:
            plan.say("queued", "how_to_reach_a_person")
        elif self.took_back:
            plan.say(*["help"] * (not plan.leaving))
        elif reading.answer == "okay":
            plan.say("welcome")
        elif plan.standing.accepted:
            plan.say_what_was_accepted()
        elif not (reading.retracts or "identity" in reading.signals):
            plan.say("ended")
        if plan.leaving:
            plan.give_the_way()

    def _answer(self) -> None:
        """Offers come into an answer only if they ask about them, and new ones never to the vulnerable."""
        plan, standing, situation = self.plan, self.plan.standing, self.situation
        plan.write = "answer"
        if not (self.reading.bargains or self.reading.reference.offer) or not standing.can_consent:
            return
        plan.offers = situation.theirs(standing)
        frail = "hardship" in standing.restraints or self.reading.doubts & {"crisis", "minor", "hardship"}
        if not (plan.offers or standing.accepted or frail):
            plan.offers = situation.open_offers(standing)

    def _tell_of_withdrawals(self) -> None:
        plan, served = self.plan, {offer.id for offer in self.situation.campaign.offers}
        for id, shown in plan.standing.offers.items():
            relied_on = self.situation.now <= shown.until and not (shown.declined or shown.redeemed)
            if id not in served and relied_on and not shown.told_withdrawn:
                plan.before.append(Line("withdrawn", id))
                plan.change(standing=plan.standing.with_offer(id, told_withdrawn=True))
