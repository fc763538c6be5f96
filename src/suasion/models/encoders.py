"""The small models behind the gate, search and the guard. Each is loaded on first use.

The methods block, so call them through `asyncio.to_thread`.
"""

import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from suasion.errors import ModelError
from suasion.models.convert import converted

if TYPE_CHECKING:
    from tokenizers import CompiledTokenizer

Array = NDArray[np.float32]
Pair = tuple[str, str]

EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
READER = "sentence-transformers/paraphrase-multilingual-mpnet-base-v2"
RERANKER = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
ENTAILER = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
TASKS = {
    EMBEDDER: "feature-extraction",
    READER: "feature-extraction",
    RERANKER: "text-classification",
    ENTAILER: "text-classification",
}

# These come from XLM-R and have one vocabulary, whose tokenizer takes more memory than a small network.
_TOKENIZER_OF = {RERANKER: EMBEDDER, READER: EMBEDDER}
# OpenVINO keeps the working memory of its largest batch, so batches are bounded in tokens.
_BATCH_TOKENS = 768
# In bulk there are texts enough to fill a batch with those of all but the same length.
_BULK_BATCH_TOKENS = 384
_BULK_PADDING = 0.06
_LOADING, _REMEMBERING = threading.Lock(), threading.Lock()
_bulk = ContextVar("bulk", default=False)
# Short messages and the agent's own questions come again and again.
_meanings: LRUCache[str, Array] = LRUCache(4096)


@contextmanager
def in_bulk() -> Iterator[None]:
    """Inside, the same outputs come from a second copy of each network, whose lock no reply waits for."""
    token = _bulk.set(True)
    try:
        yield
    finally:
        _bulk.reset(token)


@cache
def _tokenizer(hub_id: str) -> "CompiledTokenizer":
    from tokenizers import Tokenizer

    return Tokenizer.from_file(str(converted(hub_id, TASKS[hub_id]) / "tokenizer.json")).compile()


class _Network:
    def __init__(self, hub_id: str, max_length: int, bulk: bool) -> None:
        folder = converted(hub_id, TASKS[hub_id])
        import openvino
        from tokenizers import Truncation

        self._tokenizer = _tokenizer(_TOKENIZER_OF.get(hub_id, hub_id))
        self._truncation = Truncation(max_length)
        settings = {
            "INFERENCE_PRECISION_HINT": "f32",
            "DYNAMIC_QUANTIZATION_GROUP_SIZE": "128",
            "ENABLE_CPU_PINNING": "NO",
        }
        if bulk:  # The other cores are for replies.
            settings["INFERENCE_NUM_THREADS"] = str(max(1, (os.cpu_count() or 1) // 2))
        self._bulk = bulk
        model = openvino.Core().compile_model(folder / "openvino_model.xml", "CPU", settings)
        self._inputs = [port.any_name for port in model.inputs]
        self._request = model.create_infer_request()
        self._lock = threading.Lock()

    def __call__(self, texts: Sequence[str] | Sequence[Pair]) -> Array:
        """A row for each text: its logits, or the mean of its tokens' states."""
        encoded = self._tokenizer.encode_batch(list(texts), padding=None, truncation=self._truncation)
        rows: dict[int, Array] = {}
        for batch in _batches([len(one) for one in encoded], self._bulk):
            ids, mask, types = np.zeros((3, len(batch), len(encoded[batch[0]])), dtype=np.int64)
            for row, index in enumerate(batch):
                one = encoded[index]
                ids[row, : len(one)], mask[row, : len(one)], types[row, : len(one)] = one.ids, 1, one.type_ids
            inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": types}
            with self._lock:
                output = self._request.infer({name: inputs[name] for name in self._inputs})[0]
            if output.ndim == 3:
                output = (output * mask[..., None]).sum(axis=1) / mask.sum(axis=1, keepdims=True)
            rows.update(zip(batch, output, strict=True))
        return np.array([rows[index] for index in range(len(encoded))], dtype=np.float32)


def _batches(lengths: list[int], bulk: bool) -> list[list[int]]:
    """Texts of like length together, longest first, because padding costs as much as words."""
    batches: list[list[int]] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True):
        width = lengths[batches[-1][0]] if batches else _BATCH_TOKENS
        tokens, padding = (_BULK_BATCH_TOKENS, _BULK_PADDING * width) if bulk else (_BATCH_TOKENS, 24)
        if not batches or (len(batches[-1]) + 1) * width > tokens or width - lengths[index] > padding:
            batches.append([])
        batches[-1].append(index)
    return batches


_loaded: dict[tuple[str, int, bool], _Network] = {}


def _network(hub_id: str, max_length: int) -> _Network:
    """Two threads never each load a copy, and one that is loaded is had without waiting for another."""
    key = (hub_id, max_length, _bulk.get())
    if key not in _loaded:
        with _LOADING:
            if key not in _loaded:
                _loaded[key] = _Network(*key)
    return _loaded[key]


@cache
def _entailer() -> _Network:
    """Exported from 16-bit weights, this model finds everything entailed, so the guard would pass lies."""
    network = _network(ENTAILER, 384)
    if network([("The shop is open.", "The shop is closed.")])[0].argmax() == 0:
        folder = converted(ENTAILER, TASKS[ENTAILER])
        raise ModelError(f"the entailment model was converted wrongly; delete {folder} and run this again")
    return network


def _unit_vectors(hub_id: str, texts: Sequence[str]) -> Array:
    vectors = _network(hub_id, 128)(texts)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors


class Encoders:
    def embed(self, texts: Sequence[str]) -> Array:
        """A unit vector for each text, in one space for all languages."""
        return _unit_vectors(EMBEDDER, texts)

    @staticmethod
    def meaning(texts: Sequence[str]) -> Array:
        """As `embed`, but from the larger model that the reader's weights were fitted on."""
        with _REMEMBERING:
            known = {text: _meanings[text] for text in texts if text in _meanings}
        if new := [text for text in dict.fromkeys(texts) if text not in known]:
            known.update(zip(new, _unit_vectors(READER, new), strict=True))
        with _REMEMBERING:
            _meanings.update(known)
        return np.array([known[text] for text in texts])

    def relevance(self, pairs: Sequence[Pair]) -> Array:
        """For each (query, passage), a logit: above zero, the passage probably answers."""
        return _network(RERANKER, 512)(pairs)[:, 0]

    def entailment(self, pairs: Sequence[Pair]) -> Array:
        """For each (premise, claim), the probabilities of contradiction, entailment and neither."""
        odds: Array = np.exp(_entailer()(pairs))[:, [2, 0, 1]]
        odds /= odds.sum(axis=1, keepdims=True)
        return odds
