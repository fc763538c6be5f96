"""A server on this machine that speaks the documented formats of OpenAI, Anthropic and Gemini.

    with Loopback(lambda body: "Hello", delay=0.1) as server:
        model = open_model("any-name", server.url)

The answers are given in turn and the last is repeated. Each is text, an `Answer`, a `Refusal`, or a function
from the request's body to one of these. The server keeps the bodies in `requests`, and their `headers`.
"""

import asyncio
import json
import math
import re
import socket
import threading
from dataclasses import dataclass, field

import uvicorn
from starlette.requests import Request
from starlette.responses import JSONResponse, StreamingResponse

INPUT_TOKENS = 11


@dataclass
class Answer:
    text: str
    thinking: str = ""
    truncated: bool = False
    probability: float = 0.75
    delay: float = 0.0
    drop_after: int | None = None
    """The stream ends after this many words, with no closing event."""

    @property
    def words(self):
        return re.findall(r"\s*\S+\s*", self.text)[: self.drop_after]


@dataclass
class Refusal:
    status: int
    message: str = "it went wrong"
    headers: dict = field(default_factory=dict)
    code: str | None = None


def _openai(body, answer):
    head = {"id": "chatcmpl-1", "created": 1750000000, "model": body["model"]}
    finish = "length" if answer.truncated else "stop"
    count = len(answer.words)
    usage = {"prompt_tokens": INPUT_TOKENS, "completion_tokens": count, "total_tokens": INPUT_TOKENS + count}
    opening = {"role": "assistant", **({"reasoning_content": answer.thinking} if answer.thinking else {})}
    choice = {"index": 0, "message": {**opening, "content": answer.text}, "finish_reason": finish}
    if body.get("logprobs"):
        token = {
            "token": answer.text,
            "logprob": math.log(answer.probability),
            "bytes": None,
            "top_logprobs": [],
        }
        choice["logprobs"] = {"content": [token]}

    def chunk(delta, reason=None):
        choices = [{"index": 0, "delta": delta, "finish_reason": reason}]
        return {**head, "object": "chat.completion.chunk", "choices": choices}

    events = [chunk(opening), *(chunk({"content": word}) for word in answer.words)]
    closing = [chunk({}, finish), {**chunk({}), "choices": [], "usage": usage}, "[DONE]"]
    return {**head, "object": "chat.completion", "choices": [choice], "usage": usage}, events, closing


def _anthropic(body, answer):
    stop = {"stop_reason": "max_tokens" if answer.truncated else "end_turn", "stop_sequence": None}
    usage = {"input_tokens": INPUT_TOKENS, "output_tokens": len(answer.words)}
    head = {"id": "msg_1", "type": "message", "role": "assistant", "model": body["model"], "usage": usage}
    events = [
        {"type": "message_start", "message": {**head, "content": [], "stop_reason": None}},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
        *(
            {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": word}}
            for word in answer.words
        ),
    ]
    closing = [
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": stop, "usage": {"output_tokens": len(answer.words)}},
        {"type": "message_stop"},
    ]
    return {**head, **stop, "content": [{"type": "text", "text": answer.text}]}, events, closing


def _gemini(body, answer):
    usage = {"promptTokenCount": INPUT_TOKENS, "candidatesTokenCount": len(answer.words)}
    finish = {"finishReason": "MAX_TOKENS" if answer.truncated else "STOP"}
    if body["generationConfig"].get("responseLogprobs"):
        token = {"token": answer.text, "logProbability": math.log(answer.probability)}
        finish["logprobsResult"] = {"chosenCandidates": [token]}

    def chunk(text, **rest):
        candidate = {"content": {"role": "model", "parts": [{"text": text}]}, **rest}
        return {"candidates": [candidate], "usageMetadata": usage, "modelVersion": body["model"]}

    return chunk(answer.text, **finish), [chunk(word) for word in answer.words], [chunk("", **finish)]


async def _sent(events):
    for event in events:
        name = f"event: {event['type']}\n" if "type" in event else ""
        yield f"{name}data: {event if isinstance(event, str) else json.dumps(event)}\n\n"


class Loopback:
    def __init__(self, *answers, delay=0.0):
        self.answers, self.delay = list(answers), delay
        self.requests, self.headers = [], []
        self.in_flight = self.most_in_flight = 0
        self._socket = socket.create_server(("127.0.0.1", 0), backlog=2048)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.root = f"http://127.0.0.1:{self._socket.getsockname()[1]}"
        self.url = f"{self.root}/v1"
        config = uvicorn.Config(
            self._serve, interface="asgi3", lifespan="off", ws="none", log_config=None, log_level="critical"
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([self._socket],), daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._server.should_exit = self._server.force_exit = True
        self._thread.join()
        self._socket.close()

    async def _serve(self, scope, receive, send):
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        try:
            response = await self._respond(Request(scope, receive))
            await response(scope, receive, send)
        finally:
            self.in_flight -= 1

    async def _respond(self, request):
        body, path = await request.json(), request.url.path
        if gemini := re.fullmatch(r"/v1beta/models/(.+):(streamG|g)enerateContent", path):
            speak, body = _gemini, {**body, "model": gemini[1], "stream": gemini[2] != "g"}
        else:
            speak = {"/v1/chat/completions": _openai, "/v1/messages": _anthropic}.get(path)
        self.requests.append(body)
        self.headers.append(request.headers)
        answer = self.answers.pop(0) if len(self.answers) > 1 else self.answers[0]
        if not speak:
            answer = Refusal(404, "no such page")
        answer = answer(body) if callable(answer) else answer
        if isinstance(answer, Refusal):
            error = {"message": answer.message, "type": "api_error", "code": answer.code or answer.status}
            return JSONResponse({"type": "error", "error": error}, answer.status, answer.headers)
        answer = Answer(answer) if isinstance(answer, str) else answer
        await asyncio.sleep(self.delay + answer.delay)
        whole, events, closing = speak(body, answer)
        if not body.get("stream"):
            return JSONResponse(whole)
        events += closing if answer.drop_after is None else []
        return StreamingResponse(_sent(events), media_type="text/event-stream")
