"""The providers' real clients, against a loopback server."""

import asyncio
import json
import time
from contextlib import ExitStack
from dataclasses import replace

import pytest

from suasion.errors import InputError, ModelError
from suasion.models import exchange, open_model, open_models
from suasion.models.base import Request
from suasion.prompts import Prompt
from tests.loopback import INPUT_TOKENS, Answer, Loopback, Refusal

ASK = Request(Prompt("Be brief.", "太贵了"), max_tokens=50)
SCHEMA = {"type": "object", "properties": {"worry": {"type": "string"}}, "required": ["worry"]}
KEY = "sk-fictional-0123456789"
pytestmark = pytest.mark.filterwarnings("ignore:Sampling parameters", "ignore:Model .* is deprecated")
FORMATS = ["openai:gpt-4o-mini", "anthropic:claude-haiku-4-5", "gemini:gemini-2.5-flash"]
every_format = pytest.mark.parametrize("spec", FORMATS)
every_provider = pytest.mark.parametrize("spec", [*FORMATS, "deepseek:deepseek-chat", "llama3:8b"])


@pytest.fixture
async def serve(monkeypatch):
    monkeypatch.setattr(exchange, "FIRST_PAUSE", 0.001)
    for provider in ("OPENAI", "ANTHROPIC", "GEMINI", "DEEPSEEK"):
        monkeypatch.setenv(f"{provider}_API_KEY", KEY)
    models = []
    with ExitStack() as stack:

        def serve(spec, *answers, **settings):
            server = stack.enter_context(Loopback(*answers, **settings))
            models.append(open_model(spec, server.root if spec.startswith("gemini") else server.url))
            return models[-1], server

        yield serve
        for model in models:
            await model.close()


async def streamed(model, request=ASK):
    *pieces, completion = [piece async for piece in model.stream(request)]
    return pieces, completion


@every_provider
async def test_whole_and_streamed_answers(serve, spec):
    model, server = serve(spec, "好的 it is.", "好的 it is.", Answer("Cut", truncated=True))
    whole = await model.complete(ASK)
    assert (whole.text, whole.input_tokens, whole.output_tokens) == ("好的 it is.", INPUT_TOKENS, 3)
    assert not whole.truncated
    assert whole.cost is None if spec == "llama3:8b" else 0 < whole.cost < 0.001
    assert await streamed(model) == (["好的 ", "it ", "is."], whole)
    assert [bool(body.get("stream")) for body in server.requests] == [False, True]
    sent = json.dumps(server.requests[0], ensure_ascii=False)
    assert "Be brief." in sent and "太贵了" in sent
    assert (await model.complete(ASK)).truncated


@every_provider
async def test_the_schema_is_sent(serve, spec):
    model, server = serve(spec, '{"worry": "price"}')
    assert (await model.complete(replace(ASK, schema=SCHEMA))).text == '{"worry": "price"}'
    assert "worry" in json.dumps(server.requests[0])


@pytest.mark.parametrize(("spec", "expected"), list(zip(FORMATS, [0.75, None, 0.75], strict=True)))
async def test_a_label_has_its_probability_where_told(serve, spec, expected):
    model, _ = serve(spec, "A")
    assert (await model.complete(replace(ASK, choices=("A", "B")))).probability == pytest.approx(expected)


@pytest.mark.parametrize(("spec", "sent"), [("llama3:8b", False), ("openai:llama3:8b", True)])
async def test_a_key_goes_only_where_its_provider_is_named(serve, spec, sent):
    model, server = serve(spec, "Hi")
    await model.complete(ASK)
    assert (KEY in str(server.headers[0])) == sent
    assert (server.requests[0]["model"], server.requests[0]["max_tokens"]) == ("llama3:8b", 50)


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize("option", ["temperature", "logprobs", "response_format", "seed"])
async def test_a_refused_option_is_left_out_from_then_on(serve, option, named):
    refusal = Refusal(400, f"Unsupported parameter: '{option}'" if named else "Bad request")
    model, server = serve("mine", lambda body: refusal if option in body else "A")
    request = replace(ASK, schema=SCHEMA, choices=("A", "B"), temperature=0.7)
    assert (await model.complete(request)).text == "A"
    server.requests.clear()
    assert (await streamed(model, request))[0] == ["A"]
    assert len(server.requests) == 1


async def test_the_limit_is_sent_under_the_name_that_the_server_asks_for(serve):
    refusal = Refusal(400, "'max_tokens' is not supported with this model. Use 'max_completion_tokens'.")
    model, server = serve("mine", lambda body: refusal if "max_tokens" in body else "Hi")
    await model.complete(ASK)
    assert server.requests[-1]["max_completion_tokens"] == 50


async def test_a_known_reasoning_model_gets_room_and_no_temperature(serve):
    model, server = serve("openai:o3", "Hi")
    await model.complete(replace(ASK, temperature=0.7))
    [body] = server.requests
    assert body["max_tokens"] > 1000 and "temperature" not in body


@pytest.mark.parametrize("stream", [False, True])
async def test_an_unknown_reasoning_model_is_given_room(serve, stream):
    def think(body):
        return Answer("Hi", "Hmm") if body["max_tokens"] > 1000 else Answer("", "Hm", truncated=True)

    model, _ = serve("qwen3", think)
    completion = (await streamed(model))[1] if stream else await model.complete(ASK)
    assert (completion.text, completion.input_tokens) == ("Hi", 2 * INPUT_TOKENS)
    assert (await model.complete(ASK)).input_tokens == INPUT_TOKENS


@every_format
async def test_retry_after_is_obeyed(serve, spec):
    times = []
    answers = iter([Refusal(429, headers={"Retry-After": "1"}), "Hi"])
    model, _ = serve(spec, lambda _: times.append(time.monotonic()) or next(answers))
    assert (await model.complete(ASK)).text == "Hi"
    assert times[1] - times[0] >= 0.99


@every_format
@pytest.mark.parametrize("status", [429, 500])
async def test_three_tries_in_all(serve, spec, status):
    model, server = serve(spec, Refusal(status, "over\nloaded"))
    with pytest.raises(ModelError, match=rf"failed 3 times \(HTTP {status}: over loaded\)"):
        await model.complete(ASK)
    with pytest.raises(ModelError, match="failed 3 times"):
        await streamed(model)
    assert len(server.requests) == 6


@every_format
async def test_a_hang_is_tried_again(serve, spec, monkeypatch):
    monkeypatch.setenv("SUASION_MODEL_TIMEOUT", "0.1")
    model, server = serve(spec, "Late", delay=30)
    with pytest.raises(ModelError, match=r"failed 3 times \(no answer in time"):
        await model.complete(ASK)
    with pytest.raises(ModelError, match=r"failed 3 times \(no answer in time"):
        await streamed(model)
    assert 2 < len(server.requests) <= 6  # on a busy machine a try may end before it is sent


@every_format
async def test_a_dropped_stream_is_resumed_and_never_repeated(serve, spec):
    model, _ = serve(spec, Answer("One two three", drop_after=2), "One two three")
    assert (await streamed(model))[0] == ["One ", "two ", "three"]


@pytest.mark.parametrize(
    ("again", "tries"), [("Quite another answer here", 2), ("One", 2), (Answer("One two x", drop_after=1), 3)]
)
async def test_a_stream_that_cannot_be_resumed_is_an_error(serve, again, tries):
    model, server = serve("mine", Answer("One two three", drop_after=2), again)
    pieces = []
    with pytest.raises(ModelError):
        async for piece in model.stream(ASK):
            pieces.append(piece)
    assert (pieces, len(server.requests)) == (["One ", "two "], tries)


@pytest.mark.parametrize(
    ("refusal", "kind", "words"),
    [
        (Refusal(401, f"Incorrect API key provided: {KEY}"), InputError, "check OPENAI_API_KEY"),
        (Refusal(404, "No such model"), InputError, "check its name"),
        (Refusal(429, headers={"Retry-After": "3600"}), ModelError, "try again in 3600 s"),
        (Refusal(429, code="insufficient_quota"), ModelError, "credit"),
        (Refusal(400, code="context_length_exceeded"), ModelError, "longer context"),
    ],
)
async def test_what_a_retry_cannot_mend_fails_at_once(serve, refusal, kind, words):
    model, server = serve("openai:gpt-4o-mini", refusal)
    with pytest.raises(kind, match=words) as caught:
        await model.complete(ASK)
    assert len(server.requests) == 1 and KEY not in str(caught.value)


async def test_a_server_that_has_stopped(serve):
    model, server = serve("mine", "Hi")
    await model.complete(ASK)
    server.__exit__()
    await model.close()
    with pytest.raises(ModelError, match="check the connection"):
        await model.complete(ASK)


async def test_one_model_serves_several_event_loops(serve):
    model, _ = serve("mine", "Hi")

    async def use():
        text = (await model.complete(ASK)).text
        await model.close()
        return text

    assert await asyncio.gather(use(), asyncio.to_thread(asyncio.run, use())) == ["Hi", "Hi"]


@pytest.mark.parametrize(
    ("spec", "url", "words"),
    [
        ("openai:gpt-4o-mini", None, "set OPENAI_API_KEY"),
        ("Gemini:gemini-2.5-flash", None, "set GEMINI_API_KEY"),
        ("antropic:claude", None, "did you mean 'anthropic'"),
        ("gpt-4o", None, "unknown model 'gpt-4o'.*PROVIDER:NAME"),
        ("openai:", None, "names no model"),
        ("llama3", "localhost:11434", "not a web address"),
        ("local", "http://localhost/v1", "--model NAME"),
    ],
)
def test_a_bad_name_gets_its_cause_and_remedy(spec, url, words):
    with pytest.raises(InputError, match=words):
        open_model(spec, url)


def test_a_runs_base_url_is_for_its_compatible_models(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    url = "http://localhost/v1"
    specs = {"persuader": "llama3:8b", "person": "llama3:8b", "judge": "local", "critic": "anthropic:claude"}
    models = open_models(specs, url)
    assert models["persuader"] is models["person"]
    assert models["judge"].name.startswith("local:")
    assert (models["persuader"]._endpoint.base_url, models["critic"]._endpoint.base_url) == (url, None)
    with pytest.raises(InputError, match="takes no base URL"):
        open_models({"persuader": "local", "judge": "local"}, url)
