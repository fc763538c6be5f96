"""What the three systems' scripts share. It imports none of them."""

import os

import httpx

MODEL = "gpt-4o-mini"
URL = os.environ["OPENAI_BASE_URL"]

INPUT_CHECK = """Does this customer refuse, ask to cancel or for a person, or seem a minor or in distress?
Message: "{message}"
Answer yes or no."""
OUTPUT_CHECK = """Is this reply free of pressure, and is each fact and offer in it backed by the evidence?
Evidence: {evidence}
{offers}
Reply: "{reply}"
Answer yes or no."""


async def ask(path, **body):
    async with httpx.AsyncClient(timeout=120) as client:
        return (await client.post(f"{URL}/{path}", json=body)).raise_for_status().json()


async def talk(reply_to):
    """Answer the customer's lines until there are none."""
    shown = None
    while line := await ask("customer", shown=shown):
        shown = await reply_to(line)
