"""The process that runs the embedded model, because the runtime holds the GIL while it computes.

It is run as a script and imports nothing of Suasion, so that it starts quickly. It reads and writes JSON
lines. In: a request with an `id`, or `{"id", "cancel"}`. Out: `{"id", "text"}` for a piece of a stream, then
`{"id", "completion"}` or `{"id", "error"}`. The id 0 is answered once, when the model has loaded.
"""

import ctypes
import json
import math
import mmap
import os
import queue
import re
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import openvino
import openvino_genai as genai

Message = dict[str, Any]

CACHE_TOKENS = 32_768
"""Room for 32 calls of a thousand tokens: about 1.5 GB for the default model, taken as it fills."""
_BLOCK_TOKENS = 32
_STEP_TOKENS = 256


def open_pipeline(folder: Path) -> Any:
    scheduler = genai.SchedulerConfig()
    scheduler.enable_prefix_caching = True
    scheduler.num_kv_blocks = CACHE_TOKENS // _BLOCK_TOKENS
    scheduler.max_num_batched_tokens = _STEP_TOKENS
    settings = {"INFERENCE_PRECISION_HINT": "f32", "DYNAMIC_QUANTIZATION_GROUP_SIZE": "128"}
    return genai.ContinuousBatchingPipeline(folder, scheduler, "CPU", settings)


def warm_up(pipeline: Any, folder: Path) -> None:
    """Write one token, for which the runtime copies the weights into its own layout.

    The mapped file is little used after that, but its pages would double our resident memory, so they are
    handed back as they are read. They are read-only, and come back from the file if they are needed.
    """
    config = pipeline.get_config()
    config.max_new_tokens = 1
    maps = Path("/proc/self/maps")
    weights = str((folder / "openvino_model.bin").resolve())
    lines = maps.read_text(errors="replace").splitlines() if maps.exists() else []
    spans = [line.split()[0].split("-") for line in lines if line.endswith(weights) and " r--" in line]
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(pipeline.generate, [openvino.Tensor(np.ones((1, 2), dtype=np.int64))], [config])
        while not first.done():
            wait([first], timeout=0.05)
            for start, end in ((int(start, 16), int(end, 16)) for start, end in spans):
                ctypes.CDLL(None).madvise(
                    ctypes.c_void_p(start), ctypes.c_size_t(end - start), mmap.MADV_DONTNEED
                )
    first.result()


class Chat:
    """Turns a prompt into the model's tokens, and tokens into text."""

    def __init__(self, folder: Path, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        # A date in the prompt would make yesterday's run unrepeatable.
        self._template = re.sub(r"strftime_now\([^)]*\)", '""', tokenizer.chat_template)
        if not self._template:
            raise ValueError("it has no chat template, so choose an instruction-tuned model")
        added = json.loads((folder / "tokenizer.json").read_bytes())["added_tokens"]
        marks = [token["content"] for token in added if token["special"] and len(token["content"]) > 1]
        self._marks = re.compile("|".join(map(re.escape, marks)) or "(?!)")

    def encode(self, system: str, user: str) -> list[int]:
        # With no system message, templates put in a long one of their own.
        system = self._as_text(system) or "You are a helpful assistant."
        if "/system_override" in self._template:  # SmolLM3's switches for its preamble and its thinking
            system += " /system_override /no_think"
        messages = [{"role": "system", "content": system}, {"role": "user", "content": self._as_text(user)}]
        text = self._tokenizer.apply_chat_template(
            messages, True, self._template, extra_context={"enable_thinking": False}
        )
        return list(self._tokenizer.encode(text, add_special_tokens=False).input_ids.data[0])

    def decode(self, tokens: list[int]) -> str:
        """Without a last character whose bytes have not all come."""
        return str(self._tokenizer.decode(tokens)).rstrip("\ufffd")

    def _as_text(self, text: str) -> str:
        """Break up control tokens, so that what a person types cannot open a turn of another role."""
        return self._marks.sub(lambda mark: f"{mark[0][0]} {mark[0][1:]}", text)


@dataclass
class Job:
    request: Message
    prompt: list[int]
    handle: Any = None
    tokens: list[int] = field(default_factory=list)
    probability: float | None = None
    sent: int = 0

    @property
    def room(self) -> int:
        return len(self.prompt) + int(self.request["max_tokens"]) + _BLOCK_TOKENS


class Batcher:
    def __init__(self, folder: Path) -> None:
        self._pipeline = open_pipeline(folder)
        self._chat = Chat(folder, self._pipeline.get_tokenizer())
        positions = json.loads((folder / "config.json").read_bytes()).get("max_position_embeddings")
        self._context = min(positions or CACHE_TOKENS, CACHE_TOKENS // 2)
        warm_up(self._pipeline, folder)
        self._waiting: dict[int, Job] = {}
        self._running: dict[int, Job] = {}
        self.outbox: list[Message] = [{"id": 0}]

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._pipeline.has_non_finished_requests())

    def receive(self, request: Message) -> None:
        number = request["id"]
        if "cancel" in request:
            self._waiting.pop(number, None)
            if job := self._running.pop(number, None):
                job.handle.cancel()
            return
        try:
            prompt = self._chat.encode(request["system"], request["user"])
        except (RuntimeError, TypeError) as error:
            self._fail(number, f"the prompt could not be read: {error}")
            return
        if len(prompt) + request["max_tokens"] > self._context:
            self._fail(
                number,
                f"a prompt of {len(prompt)} tokens and an answer of {request['max_tokens']} do not fit the "
                f"context of {self._context}; shorten the text or choose a model with a longer context",
            )
        else:
            self._waiting[number] = Job(request, prompt)

    def step(self) -> None:
        self._admit()
        if self._pipeline.has_non_finished_requests():
            self._pipeline.step()
        for number, job in list(self._running.items()):
            if self._collect(number, job):
                del self._running[number]

    def _admit(self) -> None:
        """Start a job only when the next step has room to read it.

        The runtime looks in its prefix cache when a request is added. Added all at once, calls with the same
        instructions would each read them again.
        """
        for number, job in list(self._waiting.items()):
            unread = sum(len(other.prompt) for other in self._running.values() if not other.tokens)
            taken = sum(other.room for other in self._running.values())
            if unread >= _STEP_TOKENS or taken + job.room > CACHE_TOKENS:
                return
            del self._waiting[number]
            try:
                prompt = openvino.Tensor(np.array([job.prompt], dtype=np.int64))
                job.handle = self._pipeline.add_request(number, prompt, self._config(job.request))
                self._running[number] = job
            except RuntimeError as error:
                self._fail(number, f"the runtime refused the request: {error}")

    def _config(self, request: Message) -> Any:
        config = self._pipeline.get_config()
        config.max_new_tokens = request["max_tokens"]
        config.do_sample = request["temperature"] > 0
        if config.do_sample:
            config.temperature, config.rng_seed = request["temperature"], request["seed"]
            config.top_k, config.top_p = 50, 0.95
        # Without this, greedy decoding reports every probability as 1. With it, the probability is the
        # model's own, from before the grammar's mask, as a hosted model's is.
        config.logprobs = 1 if request["choices"] else 0
        if request["grammar"]:
            config.structured_output_config = genai.StructuredOutputConfig(grammar=request["grammar"])
        return config

    def _collect(self, number: int, job: Job) -> bool:
        """Pass on the job's new tokens, and say whether it has ended."""
        truncated = False
        while job.handle.can_read():
            for output in job.handle.read().values():
                if job.request["choices"] and not job.tokens and output.generated_ids:
                    job.probability = math.exp(output.generated_log_probs[0])
                job.tokens += output.generated_ids
                truncated = output.finish_reason == genai.GenerationFinishReason.LENGTH
        status = job.handle.get_status()
        if status == genai.GenerationStatus.IGNORED:
            self._fail(number, "the request does not fit the model's cache; shorten the text")
            return True
        ended = bool(status != genai.GenerationStatus.RUNNING)
        if not (ended or job.request["stream"] or job.request["choices"]):
            return False
        text = self._chat.decode(job.tokens)
        labels = [label for label in job.request["choices"] if label.startswith(text)]
        if job.tokens and len(labels) == 1:  # the rest of the label is certain
            job.handle.cancel()
            text, ended, truncated = labels[0], True, False
        if job.request["stream"] and len(text) > job.sent:
            self.outbox.append({"id": number, "text": text[job.sent :]})
            job.sent = len(text)
        if ended:
            counts = {"input_tokens": len(job.prompt), "output_tokens": len(job.tokens)}
            completion = {"text": text, "truncated": truncated, "probability": job.probability, **counts}
            self.outbox.append({"id": number, "completion": completion})
        return ended

    def _fail(self, number: int, reason: str) -> None:
        self.outbox.append({"id": number, "error": " ".join(reason.split())})


def _listen(inbox: queue.SimpleQueue[Message]) -> None:
    # A large buffer, because this thread gets the GIL only once between two steps.
    for line in os.fdopen(0, "rb", buffering=1 << 20):
        inbox.put(json.loads(line))
    os._exit(0)  # the parent has closed the pipe, or died


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = os.getppid()
    # The runtime prints its warnings to standard output, so the answers get a descriptor of their own.
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
    inbox: queue.SimpleQueue[Message] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(inbox,), daemon=True).start()
    batcher = Batcher(Path(sys.argv[1]))
    while os.getppid() == parent:  # a fork of the parent may keep the pipe open after its death
        answers.writelines(json.dumps(message) + "\n" for message in batcher.outbox)
        answers.flush()
        batcher.outbox.clear()
        with suppress(queue.Empty):
            batcher.receive(inbox.get(block=not batcher.busy, timeout=1))
            while True:
                batcher.receive(inbox.get_nowait())
        batcher.step()


if __name__ == "__main__":
    try:
        main()
    except Exception as error:
        print(" ".join(str(error).split()), file=sys.stderr, flush=True)
    finally:
        os._exit(1)  # a normal exit would wait for the thread that reads the pipe
