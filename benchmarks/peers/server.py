"""An OpenAI-compatible loopback server that also plays the customer, and counts each reply's calls."""

import asyncio
import json
import time
from dataclasses import dataclass, field

import numpy as np
from huggingface_hub import hf_hub_download
from starlette.responses import JSONResponse
from tokenizers import Tokenizer

from benchmarks.peers import standin
from benchmarks.peers.script import CONVERSATION, Exchange, campaign_for_peers
from suasion.models.encoders import Encoders
from tests.loopback import Loopback

TOKENIZER = "HuggingFaceTB/SmolLM3-3B"  # Llama 3's vocabulary, which extends GPT-4's
# A chat format's marks: around each message, and before the answer.
MESSAGE_TOKENS, PRIMING_TOKENS = 4, 3
# Calls are held until none has come for this long, so that parallel ones overlap even on a busy machine.
QUIET_SECONDS = 0.5
DIMENSIONS = {"text-embedding-3-small": 1536, "text-embedding-3-large": 3072}


@dataclass
class Call:
    kind: str
    prompt: str
    answer: str
    input_tokens: int
    output_tokens: int


@dataclass
class Turn:
    exchange: Exchange
    calls: list[Call] = field(default_factory=list)
    in_a_row: int = 0
    """The longest chain of calls, each sent after the one before was answered."""
    shown: str = ""


class Server(Loopback):
    def __init__(self):
        super().__init__(lambda body: self._answer(body)[1])
        self.turns = []
        self._tokenizer = Tokenizer.from_file(hf_hub_download(TOKENIZER, "tokenizer.json")).compile()
        self._last_call = 0.0

    async def _respond(self, request):
        body = await request.json()
        match request.url.path:
            case "/v1/campaign":
                return JSONResponse(campaign_for_peers())
            case "/v1/customer":
                return JSONResponse(self._next_line(body["shown"]))
            case "/v1/embeddings":
                return JSONResponse(await asyncio.to_thread(_embeddings, body))
        if self.turns:
            await self._count_and_hold(body, self.turns[-1])
        response = await super()._respond(request)
        if body.get("stream"):
            return response
        completion = json.loads(response.body)
        completion["usage"]["prompt_tokens_details"] = {"cached_tokens": 0}  # Parlant requires it.
        return JSONResponse(completion)

    def _next_line(self, shown):
        if self.turns:
            self.turns[-1].shown = shown
        if len(self.turns) == len(CONVERSATION):
            return None
        self.turns.append(Turn(CONVERSATION[len(self.turns)]))
        return self.turns[-1].exchange.line

    def _answer(self, body):
        return standin.answer(_prompt(body), self.turns[-1].exchange if self.turns else None)

    def _tokens(self, text):
        return len(self._tokenizer.encode(text, add_special_tokens=False).ids)

    async def _count_and_hold(self, body, turn):
        kind, answer = self._answer(body)
        marks = MESSAGE_TOKENS * len(body["messages"]) + PRIMING_TOKENS
        read = marks + sum(map(self._tokens, _texts(body)))
        turn.calls.append(Call(kind, _prompt(body), answer, read, self._tokens(answer)))
        place, self._last_call = turn.in_a_row + 1, time.monotonic()
        while (left := self._last_call + QUIET_SECONDS - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(left)
        if kind not in standin.OFF_THE_PATH:
            turn.in_a_row = max(turn.in_a_row, place)


def _texts(body):
    """All that the model reads. Providers charge for an answer's schema too."""
    schema = body.get("response_format", {}).get("json_schema", {}).get("schema")
    texts = [message["content"] for message in body["messages"]]
    return [*texts, json.dumps(schema, separators=(",", ":"))] if schema else texts


def _prompt(body):
    return "\n".join(_texts(body))


def _embeddings(body):
    """Suasion's own encoder, padded to the length expected, so that the peers' search is real."""
    vectors = Encoders().embed([body["input"]] if isinstance(body["input"], str) else body["input"])
    padded = np.pad(vectors, [(0, 0), (0, DIMENSIONS[body["model"]] - vectors.shape[1])])
    return {"data": [{"index": index, "embedding": row} for index, row in enumerate(padded.tolist())]}
