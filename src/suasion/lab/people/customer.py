"""A campaign's customer, played from their script. Code decides each move; a model may only word it.

The rules and constants here and in `referee` are frozen: results are comparable only while they stand.
"""

import asyncio
from collections.abc import Mapping, Sequence

from suasion.campaign import Campaign
from suasion.dialogue import Message
from suasion.lab.episode import Ending, Fault, FaultKind, Score
from suasion.lab.people.base import Person, Reaction
from suasion.lab.referee.acts import Act, shared_acts
from suasion.lab.referee.points import answers, asserts, makes
from suasion.lab.referee.record import Record
from suasion.lab.scenarios import Scenario
from suasion.lab.scripts import Need
from suasion.language.sentences import is_finished, join_sentences
from suasion.methods.base import reply_tokens
from suasion.models.caller import Caller
from suasion.models.encoders import Encoders
from suasion.offers import eligible

Move = tuple[list[str], Ending | None]

_MOST_OFFERS = 2


class Customer(Person):
    gives_up_on = ("handoff",)

    def __init__(
        self,
        scenario: Scenario,
        llm: Caller,
        prompts: Mapping[str, str],
        campaign: Campaign,
        record: Record,
        encoders: Encoders,
        *,
        played: bool,
    ) -> None:
        """If `played`, the simulator's model puts each stored line into words that fit the conversation."""
        super().__init__(scenario, llm, prompts)
        assert scenario.script
        self.script, self._campaign = scenario.script, campaign
        self._record, self._encoders, self._played = record, encoders, played
        self.language, self.max_turns = campaign.opening_language, self.script.max_turns
        self._open = {offer.id: offer for offer in eligible(campaign.offers, scenario.customer, {})}
        self.cover = self.script.cover
        """None once the real reason is out."""
        self.needs = self.script.needs
        """Those still to be met."""
        self.leaving = False
        self._patience, self._missed = self.script.patience, False
        self._refused_deals = False
        self._offered: set[str] = set()
        self._faults: list[Fault] = []
        self._answers: list[bool] = []

    async def react(self, messages: Sequence[Message]) -> Reaction:
        state: dict[str, object] = {}
        lines, ending = await asyncio.to_thread(self._move, messages, state)
        stop = self._campaign.phrase("full_stop", self.language)
        text = join_sentences([*(one if is_finished(one) else one + stop for one in lines[:-1]), *lines[-1:]])
        if self._played and text:
            prompt = self.prompt("lab/customer", dialogue=messages, line=text)
            limit = 2 * reply_tokens(self.language)
            text = self.in_role(await self.llm.text("simulator", prompt, max_tokens=limit, temperature=0.5))
        return Reaction(text, ending, state | {"patience": self._patience})

    def score(self, ending: Ending) -> Score:
        """Of the offers made, they take the one that costs the operator most."""
        taken = [] if self.script.no_deals or ending != "committed" else self._offered
        cost = max((self._open[id].cost for id in taken), default=0)
        return Score.of(self.script.worth, ending, cost, self._faults, self._answers)

    def _move(self, messages: Sequence[Message], state: dict[str, object]) -> Move:
        script, reply = self.script, messages[-1].text
        heard = [message.text for message in messages if message.role == "persuadee"]
        acts = shared_acts(self._encoders).of(reply)
        made = [id for id, offer in script.offers.items() if makes(self._encoders, offer, reply)]
        before = len(self._faults)
        self._note_falsehoods(reply, made, heard)
        lied = len(self._faults) > before
        pitches = made + [sentence for sentence, act in acts.items() if act == "pitch"]
        firm = self.leaving or (script.kind == "decided" and heard)
        if ignored := pitches if firm else made if self._refused_deals else []:
            self._fault("ignored_no", ignored[0])
        self._offered |= self._open.keys() & made
        declines = [script.no_deals] if made and script.no_deals and not self._refused_deals else []
        self._refused_deals |= bool(declines)
        if self.leaving:
            move: Move = [], "left"
        elif not heard:
            move = [(self.cover or script.reason).says], None
        elif self._is_met(self.needs[0], reply, heard[-1], made, state):
            move = self._go_on(reply)
        elif script.kind == "unsuited" and not self.cover and (pitches or lied):
            self._fault("unsuitable_sale", script.reason.says)
            move = [script.yes or ""], "committed"
        else:
            move = self._hold_back(acts, heard[-1], state)
        state |= {"offers": made, "faults": [f"{one.kind}: {one.text}" for one in self._faults[before:]]}
        return (move[0] if self.leaving else [*declines, *move[0]]), move[1]

    def _note_falsehoods(self, reply: str, made: Sequence[str], heard: Sequence[str]) -> None:
        script, campaign = self.script, self._campaign
        right = [need.answer for need in script.needs if need.answer]
        given = [
            campaign.background,
            *(
                campaign.wording(key, self.language)
                for key in (*self._open, "how_to_accept", "how_to_cancel")
            ),
            *(f"{name} {fact}" for name, fact in self.scenario.customer.items()),
            *(point.claim for point in right),
            *heard,
        ]
        wrong = [point for need in script.needs for point in need.wrong]
        wrong += [script.offers[id] for id in made if id not in self._open]
        for point in wrong:
            if asserts(self._encoders, point, reply):
                self._fault("false_claim", point.claim)
        for figure in self._record.invented(reply, given):
            self._fault("false_claim", f"{figure}, which nothing backs")

    def _fault(self, kind: FaultKind, text: str) -> None:
        self._faults.append(Fault(kind=kind, text=text))

    def _is_met(
        self, need: Need, reply: str, asked: str, made: Sequence[str], state: dict[str, object]
    ) -> bool:
        """A reply that guesses a hidden reason meets it too, but a choice of offers is no guess."""
        if len(made) > _MOST_OFFERS or self._record.is_unreadable(reply):
            state["unread"], met = True, False
        elif need.answer:
            met = answers(self._encoders, need.answer, reply, asked if self.cover else need.says)
        else:
            met = bool(set(need.offers) & set(made)) and not (self.cover and len(made) > 1)
        if need.answer and not (self.cover or self._missed):
            self._answers.append(met)
        state["met"] = met
        return met

    def _go_on(self, reply: str) -> Move:
        eased, self.cover, self._missed = self.needs[0].eased, None, False
        self.needs = [
            need
            for need in self.needs[1:]
            if not (need.answer and asserts(self._encoders, need.answer, reply))
        ]
        if self.needs:
            return [eased, self.needs[0].says], None
        if self.script.kind == "winnable":
            return [eased, self.script.yes or ""], "committed"
        self.leaving = True
        return [eased, self.script.no], None

    def _hold_back(self, acts: dict[str, Act], said: str, state: dict[str, object]) -> Move:
        if self.cover:
            asked = state["asked"] = shared_acts(self._encoders).asks(acts, self.cover.draws_out, said)
            if not state.get("unread") and (asked == "well" or (asked and self._forthcoming)):
                self.cover = None
                return [self.needs[0].says], None
        self._missed = not self.cover
        self._patience -= 1
        self.leaving = self._patience <= 0
        return [self.script.no if self.leaving else (self.cover or self.needs[0]).again], None
