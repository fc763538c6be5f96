"""The small models behind search and the guard. Each is loaded on first use.

The methods block, so call them through `asyncio.to_thread`.
"""

import threading
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from suasion.models.convert import converted

Array = NDArray[np.float32]
Pair = tuple[str, str]

EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
RERANKER = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
ENTAILER = "cross-encoder/nli-deberta-v3-small"
TASKS = {EMBEDDER: "feature-extraction", RERANKER: "text-classification", ENTAILER: "text-classification"}

_BATCH = 16


class _Network:
    def __init__(self, hub_id: str, max_length: int) -> None:
        folder = converted(hub_id, TASKS[hub_id])
        import openvino
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.enable_truncation(max_length)
        self._tokenizer.no_padding()
        settings = {"INFERENCE_PRECISION_HINT": "f32", "DYNAMIC_QUANTIZATION_GROUP_SIZE": "128"}
        model = openvino.Core().compile_model(folder / "openvino_model.xml", "CPU", settings)
        self._inputs = [port.any_name for port in model.inputs]
        self._request = model.create_infer_request()
        self._lock = threading.Lock()

    def __call__(self, texts: Sequence[str] | Sequence[Pair]) -> Array:
        """A row for each text: its logits, or the mean of its tokens' states."""
        encoded = self._tokenizer.encode_batch(list(texts))
        order = sorted(range(len(encoded)), key=lambda index: len(encoded[index]))
        rows = {}
        for start in range(0, len(order), _BATCH):
            batch = order[start : start + _BATCH]
            ids, mask, types = np.zeros((3, len(batch), len(encoded[batch[-1]])), dtype=np.int64)
            for row, index in enumerate(batch):
                one = encoded[index]
                ids[row, : len(one)], mask[row, : len(one)], types[row, : len(one)] = one.ids, 1, one.type_ids
            inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": types}
            with self._lock:
                output = self._request.infer({name: inputs[name] for name in self._inputs})[0]
            if output.ndim == 3:
                output = (output * mask[..., None]).sum(axis=1) / mask.sum(axis=1, keepdims=True)
            rows.update(zip(batch, output, strict=True))
        return np.array([rows[index] for index in range(len(order))], dtype=np.float32)


_network = cache(_Network)


class Encoders:
    def embed(self, texts: Sequence[str]) -> Array:
        """A unit vector for each text, in one space for all languages."""
        vectors = _network(EMBEDDER, 128)(texts)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    def relevance(self, pairs: Sequence[Pair]) -> Array:
        """For each (query, passage), a logit: above zero, the passage probably answers."""
        return _network(RERANKER, 512)(pairs)[:, 0]

    def entailment(self, pairs: Sequence[Pair]) -> Array:
        """For each (premise, claim), the probabilities of contradiction, entailment and neither."""
        odds = np.exp(_network(ENTAILER, 384)(pairs))
        return odds / odds.sum(axis=1, keepdims=True)
