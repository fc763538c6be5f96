"""An agent on a scripted model and stand-in encoders."""

from suasion import Agent, Campaign
from tests.scripted import Scripted, example_of
from tests.standin import StandInEncoders

ENCODERS = StandInEncoders()
PRO = {"plan": "Pro", "months": 14}
LINES = [
    "What would you like to talk about first?",
    "Which part of it matters most for your work?",
    "Could we look at one small step together?",
    "How would you feel about trying it on a quiet day?",
]


def obliging(**by_title):
    """A model that fits any schema, with `by_title` for chosen ones, and never says the same twice."""
    count = iter(range(10_000))

    def answer(request):
        if request.schema:
            return example_of(request.schema) | by_title.get(request.schema["title"], {})
        turn = next(count)
        return LINES[turn % len(LINES)].replace("?", " then" * (turn // len(LINES)) + "?")

    return Scripted(answer)


def agent_for(store, model, campaign="renewal", method="plain", **options):
    loaded = Campaign.load(campaign) if not isinstance(campaign, Campaign) else campaign
    return Agent(loaded, method=method, model=model, db=store, encoders=ENCODERS, **options)
