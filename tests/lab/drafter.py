"""Stands in for a model that drafts scripted customers for the renewal example."""

import re
import zlib

from suasion.lab.drafting.steps import Step

_OFFERS = {"20%": "20% off", "One month": "month free", "training": "training"}
_FACTS = {
    "payroll": ("Tallyfern does not run payroll.", "not", "Tallyfern runs payroll.", "payroll"),
    "work offline": ("The app does not work offline.", "not", "The app works offline.", "offline"),
    "90 days": ("Export stays open for 90 days.", "90", "Export stays open for 14 days.", "14"),
    "5 minutes": ("Turning reminders on takes about 5 minutes.", "5", "Reminders take 2 days.", "2"),
    "can pause": ("You can pause your subscription.", "pause", "A pause costs $3.", "3"),
    "encrypted": ("Your data is encrypted.", "encrypted", "We sell your data.", "sell"),
    "no fee": ("You can cancel with no fee.", "no fee", "Cancelling costs $9.", "9"),
    "money-back": ("There is a money-back guarantee.", "guarantee", "none", "none"),
    "setup call": ("Every plan includes a setup call.", "setup", "none", "none"),
    "cheaper plan": ("You can move to a cheaper plan.", "cheaper", "none", "none"),
    "$8": ("Basic costs $8 a month.", "8", "none", "none"),
}


def step_of(schema):
    """By its keys, since a hosted model is not sent the schema's title."""
    keys = schema["properties"].keys()
    return next((step.__name__ for step in Step.__subclasses__() if step.model_fields.keys() == keys), None)


def drafted(step, prompt):
    """The answer to a step, by its name; None for any other request."""
    if step == "OfferStep":
        offer = re.search("The offer: (.*)", prompt)[1]
        key = next(key for sign, key in _OFFERS.items() if sign in offer)
        return {"claim": offer, "keys": [[key]]}
    if step == "FactStep":
        passage = re.search("The passage: (.*)", prompt)[1]
        claim, key, wrong, wrong_key = next((_FACTS[one] for one in _FACTS if one in passage), ["none"] * 4)
        return {"claim": claim, "keys": [key], "wrong": wrong, "wrong_keys": [wrong_key]}
    return {
        "LinesStep": {"says": "This is what troubles me.", "again": "It still does.", "eased": "Good."},
        "CoverStep": {"says": "Things have changed.", "again": "As I said.", "draws_out": ["How?", "Why?"]},
        "PersonStep": {
            "name": "Ann",
            "about": f"She is customer {zlib.crc32(prompt.encode())}.",
            "belief": "It is of little use.",
            "desire": "To save time.",
            "yes": "Yes, I will renew.",
            "no": "I will leave it there.",
        },
    }.get(step)
