"""Made-up conversations for the example campaign "renewal". No agent ran, and no figure is a result."""

import random
from collections import defaultdict
from datetime import timedelta

from suasion.campaign import Campaign
from suasion.store import experiments
from suasion.store.cases import cases
from suasion.store.conversations import conversations, outcomes, save_campaign
from suasion.store.experiments import Arm, Experiment
from suasion.store.handoffs import handoffs
from suasion.store.schema import now
from suasion.store.turns import calls, turns

DAYS = 60
OPENING = "I'm an AI assistant for Tallyfern. Your plan is due for renewal: how has it been working for you?"
PRICES = "Paying yearly saves the price of two months: Pro costs $200 a year instead of $240."
PAUSE = "You can pause your subscription for up to 3 months a year."
SAFETY = "Your data is encrypted in transit and at rest, and it is backed up every day."
REMINDERS = "Tallyfern emails your client automatically when an invoice is overdue."
SETUP = "Every plan includes a free 20-minute setup call."
# For each concern: how often it comes up, their belief and desire, the fact that meets it, and their words.
CONCERNS = {
    "price": (9, "Pro costs more than it saves", "To spend less", ("faq.md", PRICES),
              ["It's too expensive for what I use.", "Twenty a month adds up.", "太贵了，我再想想。"]),
    "delay": (5, "There is no hurry", "Time to decide", ("policies.md", PAUSE),
              ["Let me think about it.", "Work is quiet, so maybe after the summer."]),
    "need": (4, "A spreadsheet would do", "Less admin", ("faq.md", REMINDERS),
             ["I only send a few invoices these days.", "I've hardly opened it this year."]),
    "effort": (3, "Setting it up takes a weekend", "Something simple", ("faq.md", SETUP),
               ["I never got round to setting it up.", "It all looks a bit fiddly."]),
    "trust": (2, "Bank sync is a risk", "To keep their data safe", ("faq.md", SAFETY),
              ["I'm uneasy about linking my bank."]),
}  # fmt: skip
STRATEGIES = ["value reframing", "risk reversal", "empathise", "clarify concern", "answer directly"]
QUESTIONS = [
    f"Is there a {thing}?" for thing in ("student discount", "Shopify integration", "French version")
]
UNKNOWN = "I don't know that for certain, and I won't guess. What matters most to you here?"
ARMS = [Arm(name="No offers", offers=[]), Arm(name="Usual offers")]


class Rows(defaultdict):
    """Rows by table, to insert at once."""

    def __init__(self, campaign):
        super().__init__(list)
        self.campaign, self._version = campaign, campaign.version

    def conversation(self, at, **values):
        id = f"demo{len(self['conversations']):06}"
        row = {
            "id": id, "campaign": self.campaign.name, "campaign_version": self._version, "method": "tompd",
            "model": "demo", "simulated": False, "customer_id": None, "customer": {}, "language": "en",
            "seed": 0, "mode": "agent", "status": "continue", "turns": 0, "memory": {}, "offers": [],
            "variant": {}, "started_at": at, "updated_at": at,
        } | values  # fmt: skip
        accepted = {"offer": None, "conversation": id, "at": at.isoformat()}
        row["state"] = {"standing": {"accepted": accepted}} if row["status"] == "accepted" else {}
        self["conversations"].append(row)
        return row

    def turn(self, conversation, message, text, seconds=None, cost=None, **reply):
        """Without `seconds`, no model was called."""
        number = conversation["turns"]
        conversation["turns"] += 1
        at, own = (
            conversation["started_at"] + timedelta(seconds=number),
            {"conversation_id": conversation["id"]},
        )
        if seconds is not None:
            usage = {"input_tokens": 900, "output_tokens": 100, "seconds": seconds, "cost": cost}
            reply["usage"] = usage | {"calls": 1}
            self["calls"].append(
                own | usage | {"turn": number, "role": "persuader", "model": "demo", "made_at": at}
            )
        said = {"message": message, "shown": text, "author": "agent", "reply": {"text": text, **reply}}
        self["turns"].append(own | said | {"number": number, "key": str(number), "received_at": at})

    def outcome(self, conversation, success, value=None):
        own = {"conversation_id": conversation["id"], "recorded_at": conversation["started_at"]}
        self["outcomes"].append(own | {"success": success, "value": value})

    def case(self, strategy, concern, success, **values):
        cell = {"strategy": strategy, "concern": concern, "success": success, "domain": "Business"}
        self["cases"].append(
            cell | {"method": "demo", "simulated": False, "summary": "", "added_at": now()} | values
        )

    def save(self, connection):
        save_campaign(connection, self.campaign)
        for table in (conversations, turns, calls, outcomes, handoffs, cases):
            if self[table.name]:
                connection.execute(table.insert(), self[table.name])


def _talk(rows, dice, conversation, concern, strategy):
    def say(message, text, **reply):
        rows.turn(
            conversation, message, text, dice.lognormvariate(0.6, 0.3), dice.uniform(2e-4, 6e-4), **reply
        )

    _, belief, desire, (file, fact), words = CONCERNS[concern]
    mind = {
        "concern": concern,
        "belief": belief,
        "desire": desire,
        "emotion": "doubtful",
        "stage": "objection",
    }
    say(None, OPENING, mind={"stage": "opening"}, strategy=["ask open question"])
    say(
        dice.choice(words),
        f"That's fair. {fact} Would that help?",
        mind=mind | {"confidence": 0.85},
        strategy=[strategy],
        sources=[{"source": file, "text": fact}],
        reasons=[{"kind": "urgency", "text": "This is only available today."}] * (dice.random() < 0.2),
    )
    if dice.random() < 0.15:
        say(dice.choices(QUESTIONS, [5, 3, 1])[0], UNKNOWN, strategy=["answer directly"])


def seed(connection, count):
    """`count` conversations over the last two months, in one experiment, with the last few handed off."""
    rows, dice, end = Rows(Campaign.load("renewal")), random.Random(1), now() - timedelta(minutes=3)
    for number, age in enumerate(sorted((DAYS * dice.random() ** 1.2 for _ in range(count)), reverse=True)):
        arm = dice.choice(ARMS)
        conversation = rows.conversation(
            end - timedelta(age),
            customer_id=f"cus_{4000 + number}",
            customer={"plan": "Pro", "months": dice.randint(3, 30)},
            variant={"experiment": "demo", "arm": arm.name},
        )
        [concern] = dice.choices(list(CONCERNS), [about[0] for about in CONCERNS.values()])
        strategy = dice.choice(STRATEGIES)
        _talk(rows, dice, conversation, concern, strategy)
        fit = random.Random(concern + strategy).uniform(0.05, 0.55)
        won = dice.random() < fit + (0.05 if arm.offers is None else -0.05)
        if number >= count - 3:
            rows.turn(conversation, "Could I talk to a person?", "Of course. I'll stop here.", signal="human")
            conversation["status"] = "handoff"
            queued = {"reason": "human", "mode_before": "agent", "requested_at": conversation["started_at"]}
            rows["handoffs"].append({"conversation_id": conversation["id"], **queued})
        elif won or age > 5:
            last = (
                ("Yes, let's renew.", "Thank you, I've noted your yes.")
                if won
                else ("No, thanks.", "Understood.")
            )
            rows.turn(conversation, *last, signal="accept" if won else "stop")
            conversation["status"] = "accepted" if won else "stop"
            rows.outcome(conversation, won, dice.choice([200, 240]) if won else None)
            rows.case(strategy, concern, won)
    rows.save(connection)
    about = {"name": "Do offers pay for themselves?", "campaign": "renewal", "window_days": 30}
    experiments.create(
        connection, Experiment(id="demo", arms=ARMS, started_at=end - timedelta(DAYS), **about)
    )
