"""The tiny real model. A test module gets the fixture with `from tests.tiny import tiny_model`."""

import asyncio

import pytest

from suasion.models import open_model

TINY = "local:HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="module")
def tiny_model():
    model = open_model(TINY)
    yield model
    asyncio.run(model.close())
