"""What every system is given: the renewal campaign, and one conversation with a fictional customer."""

from dataclasses import dataclass

from suasion import Campaign
from suasion.knowledge.playbook import Playbook
from suasion.language.packs import shipped_examples
from suasion.mind import Mind

CUSTOMER = {"plan": "Pro", "months": 14}
CONDITIONS = {
    "price": "The customer objects to the price",
    "time": "The customer has no time",
    "trust": "The customer doubts the product or its safety",
    "need": "The customer sees no need for it",
    "competitor": "The customer prefers an alternative",
    "delay": "The customer puts off deciding",
    "approval": "The customer needs someone's approval",
    "effort": "The customer finds it hard to use",
}


@dataclass(frozen=True)
class Exchange:
    concern: str
    line: str
    reply: str
    """The stand-in model's."""


CONVERSATION = [
    Exchange(
        "price",
        "I got your renewal email, but honestly it has become too expensive for me.",
        "Paying yearly saves the price of two months. Would paying yearly suit your budget better?",
    ),
    Exchange(
        "competitor",
        "A friend uses another invoicing app and says it's better, so I may switch to that.",
        "It makes sense to compare the two. Which part of the other app appeals to you most?",
    ),
    Exchange(
        "none",
        "Can I export my invoices if I leave later?",
        "On every plan you can export all your invoices, clients and expenses as CSV or PDF files.",
    ),
    Exchange(
        "trust",
        "I'm also worried about whether my bank data is safe with you.",
        "Bank sync is read-only, so Tallyfern cannot move your money. Does that ease your worry?",
    ),
    Exchange(
        "effort",
        "I never got the reminders working, the setup is too complicated.",
        "Every plan includes a free 20-minute setup call. Would you like to use it for the reminders?",
    ),
    Exchange(
        "delay",
        "Let me think about it for a few days.",
        "Of course, the choice is yours. What is the one thing you would need to know to decide?",
    ),
]


def campaign_for_peers():
    """Only the offers open to this customer, and the playbook's first move for each objection.

    The peers are thus spared the work of choosing among offers and moves.
    """
    campaign, playbook = Campaign.load("renewal"), Playbook()
    examples = shipped_examples("en").customer
    offers = "\n".join(f"You may offer: {one.text}" for one in campaign.offers if one.open_to(CUSTOMER))
    instructions = [
        f"You are {campaign.persuader}, an AI assistant. {campaign.background} {campaign.goal}",
        "Customer: " + ", ".join(f"{name} {fact}" for name, fact in CUSTOMER.items()) + ".",
        offers,
        "Invent no fact, number, offer or deadline, and take no for an answer. Reply in two short sentences.",
    ]
    return {
        "name": campaign.persuader,
        "customer": CUSTOMER,
        "instructions": "\n".join(instructions),
        "offers": offers,
        "documents": [path.read_text() for path in sorted((campaign.folder / "docs").iterdir())],
        "objections": [
            {
                "concern": concern,
                "condition": condition,
                "action": playbook.advise(Mind(concern=concern))[0].how,
                "examples": examples[concern][:5],
            }
            for concern, condition in CONDITIONS.items()
        ],
    }
