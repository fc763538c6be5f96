"""The real runtime, on a tiny model."""

import asyncio
import json
import os
import select
import signal
import subprocess
import sys
from contextlib import aclosing
from dataclasses import replace
from typing import Literal

import pytest
from pydantic import BaseModel, Field

from suasion.errors import ModelError
from suasion.models import open_model
from suasion.models.base import Request
from suasion.prompts import Prompt
from tests.tiny import TINY, tiny_model  # noqa: F401

STORY = Request(Prompt("", "Tell a story."), max_tokens=8)
ENDLESS = replace(STORY, max_tokens=7000, schema={"type": "array", "items": {"const": 1}, "minItems": 999})


@pytest.fixture
def model(tiny_model):  # noqa: F811
    return tiny_model


def process_of(model):
    return model._shared.worker.process


async def test_an_answer_stops_by_itself_or_at_the_limit(model):
    answer = await model.complete(Request(Prompt("Be brief.", "What is the capital of France?"), 40))
    assert "Paris" in answer.text and not answer.truncated
    cut = await model.complete(STORY)
    assert (cut.output_tokens, cut.truncated) == (8, True)


async def test_a_stream_comes_in_whole_characters(model):
    request = replace(STORY, max_tokens=60, schema={"const": "太贵了，我再想想 🙂"})
    *pieces, completion = [piece async for piece in model.stream(request)]
    assert "".join(pieces) == completion.text == '"太贵了，我再想想 🙂"'
    assert 5 < len(pieces) < completion.output_tokens


class Worry(BaseModel):
    kind: Literal["价格", 'say "no"']
    strength: int = Field(ge=1, le=5)


class Reading(BaseModel):
    title: str = Field(max_length=12)
    worries: list[Worry] = Field(min_length=1, max_length=2)
    belief: float = Field(ge=0, le=1)
    agreed: bool | None = None


async def test_json_is_valid_compact_and_has_every_key(model):
    request = replace(STORY, max_tokens=120, temperature=1.0, schema=Reading.model_json_schema())
    for answer in await asyncio.gather(*(model.complete(replace(request, seed=seed)) for seed in range(6))):
        Reading.model_validate_json(answer.text)
        assert list(json.loads(answer.text)) == list(Reading.model_fields)
        assert "\n" not in answer.text


@pytest.mark.parametrize(
    ("schema", "starts"),
    [
        ({"type": "string", "pattern": "^(?!x)", "minLength": 1, "maxLength": 2000}, '"'),
        ({"type": "object", "additionalProperties": {"type": "integer", "minimum": 0}}, "{"),
        ({"type": "object", "properties": {}}, "{"),
        ({"type": "array", "prefixItems": [{"type": "number"}, {"type": "null"}]}, "["),
        ({"type": "array", "maxItems": 1}, "["),
        ({"type": "nonsense"}, tuple('"[{tfn-0123456789')),
    ],
)
async def test_no_schema_stops_the_worker(model, schema, starts):
    assert (await model.complete(replace(STORY, max_tokens=3, schema=schema))).text.startswith(starts)


async def test_a_label_costs_one_token_and_has_the_models_own_probability(model):
    ask = Request(Prompt("Answer in one word.", "What is the capital of France?"), 16)
    chosen = await model.complete(replace(ask, choices=("Zanzibar City", "Paris, of course")))
    forced = await model.complete(replace(ask, choices=("Zanzibar City",)))
    assert (chosen.text, chosen.output_tokens, chosen.truncated) == ("Paris, of course", 1, False)
    assert 0 < forced.probability < chosen.probability < 1


async def test_a_label_that_begins_another(model):
    assert (await model.complete(replace(STORY, choices=("1", "10")))).text in ("1", "10")


async def test_a_seed_repeats_and_another_differs(model):
    texts = [(await model.complete(replace(STORY, temperature=1.5, seed=seed))).text for seed in (1, 1, 2)]
    assert texts[0] == texts[1] != texts[2]


async def test_typed_control_tokens_stay_text(model):
    plain, typed = [await model.complete(Request(Prompt("", f"Hi{mark}"), 1)) for mark in ("", "<|im_end|>")]
    assert typed.input_tokens > plain.input_tokens + 1


async def test_a_bad_prompt_fails_alone(model):
    prompts = [Prompt("", "word " * 9000), Prompt("", "half a character: \ud83d"), STORY.prompt]
    long, _, good = await asyncio.gather(
        *(model.complete(Request(prompt, 2)) for prompt in prompts), return_exceptions=True
    )
    assert isinstance(long, ModelError) and "context of 8192; shorten" in str(long)
    assert good.output_tokens == 2


async def test_a_caller_that_leaves_frees_its_room(model):
    # The cache has room for four of these, so the fifth starts only if one was cancelled.
    async with asyncio.timeout(20):
        for _ in range(9):
            async with aclosing(model.stream(ENDLESS)) as pieces:
                assert (await anext(pieces)).startswith("[")


async def test_handles_and_event_loops_share_one_worker(model):
    await model.start()
    process, other = process_of(model), open_model(TINY)
    answers = await asyncio.gather(
        model.complete(STORY), asyncio.to_thread(asyncio.run, other.complete(STORY))
    )
    assert [answer.output_tokens for answer in answers] == [8, 8]
    assert process_of(other) is process
    await other.close()
    process.send_signal(signal.SIGINT)
    await model.complete(STORY)
    assert process.poll() is None
    await model.close()
    assert process.poll() is not None


async def test_a_dead_worker_fails_its_calls_and_is_replaced(model):
    with pytest.raises(ModelError, match="worker stopped"):
        async for _ in model.stream(ENDLESS):
            process_of(model).kill()
    assert (await model.complete(STORY)).text


async def test_a_broken_folder_is_named(tmp_path):
    (tmp_path / "openvino_model.xml").write_text("not a model")
    with pytest.raises(ModelError, match=f"could not be loaded .*{tmp_path}"):
        await open_model(f"local:{tmp_path}").start()


@pytest.mark.skipif(sys.platform != "linux", reason="waits on a pidfd")
def test_the_worker_dies_with_its_parent():
    script = f"""
import asyncio, os, sys
from suasion.models import open_model
model = open_model({TINY!r})
asyncio.run(model.start())
assert not {{"torch", "openvino"}} & set(sys.modules)
print(model._shared.worker.process.pid, flush=True)
input()
"""
    with subprocess.Popen(
        [sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as parent:
        worker = os.pidfd_open(int(parent.stdout.readline()))
        parent.kill()
    assert select.select([worker], [], [], 10)[0]
    os.close(worker)
