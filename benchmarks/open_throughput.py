"""`open` from text to parses, beside ONNX Runtime's int8 MiniLM from text to pooled vectors.

python -m benchmarks.open_throughput runs/people/hwu_10 DATA/hwu_10/test.jsonl
"""

import argparse
import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

import oov_jax
from benchmarks.people.sets import read_rows
from benchmarks.reports import RESULTS, write_json
from benchmarks.timing import in_turns, latencies, machine, ratio
from oov_jax import devices
from oov_jax.default_model.model import OpenModel
from oov_jax.default_model.outputs import architecture_of
from oov_jax.default_model.running import SHORT_ROW, USUAL_ROW
from oov_jax.models.linear import FEW_ROWS
from oov_jax.models.transformer import TransformerShape
from oov_jax.runs.folder import RunFolder

_PEER = "Xenova/all-MiniLM-L6-v2"
_BATCH_SIZES = 16, 64
_ROUNDS, _ALONE = 5, 150
_DTYPES = {"float32": "float32", "int8": "int32"}
"""The type of the sums, by that of the factors."""


class Peer:
    def __init__(self) -> None:
        self._tokenizer = Tokenizer.from_file(hf_hub_download(_PEER, "tokenizer.json"))
        self._tokenizer.enable_padding()
        model = hf_hub_download(_PEER, "onnx/model_quantized.onnx")
        self._session = onnxruntime.InferenceSession(model)

    def vectors(self, texts: Sequence[str], batch_size: int) -> list[np.ndarray]:
        """In batches of like length."""
        texts = sorted(texts, key=len)
        return [
            self._pooled(texts[at : at + batch_size]) for at in range(0, len(texts), batch_size)
        ]

    def _pooled(self, texts: Sequence[str]) -> np.ndarray:
        encoded = self._tokenizer.encode_batch(texts)
        ids = np.array([each.ids for each in encoded])
        mask = np.array([each.attention_mask for each in encoded])
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        states = self._session.run(None, inputs)[0]
        return (states * mask[..., None]).sum(1) / mask.sum(1, keepdims=True)


def against_peer(
    parser: oov_jax.Parser, peer: Peer, texts: Sequence[str], rounds: int
) -> dict[str, Any]:
    works = {f"peer {size}": partial(peer.vectors, texts, size) for size in _BATCH_SIZES}
    times = in_turns({"open": partial(parser.parse_batch, texts), **works}, rounds)
    best = min(works, key=lambda name: float(np.median(times[name])))
    alone = texts[:: max(1, len(texts) // _ALONE)]
    one: dict[str, Any] = {"open": parser.parse, "peer": lambda text: peer.vectors([text], 1)}
    return {
        "queries": len(texts),
        "queries_per_second": {name: round(len(texts) / np.median(t)) for name, t in times.items()},
        "open_over_peer": ratio(times[best], times["open"]),
        "one_query": latencies(**{name: (work, alone) for name, work in one.items()}),
    }


def limit(parser: oov_jax.Parser, peer: Peer, texts: Sequence[str], rounds: int) -> dict[str, Any]:
    """Time nothing but the transformer's products in XLA, which no work on the rest can beat."""
    model = parser.model
    assert isinstance(model, OpenModel)
    subwords = sum(len(reading.subwords) for reading in model.read(texts, given=False))
    rows, alone = USUAL_ROW * model.runner.rows, texts[:: max(1, len(texts) // _ALONE)]
    works: dict[str, Any] = {"peer": partial(peer.vectors, texts, _BATCH_SIZES[-1])}
    one: dict[str, Any] = {"peer": lambda text: peer.vectors([text], 1)}
    for dtype in _DTYPES:
        batch, calls = _products(model.network.shape, rows, dtype), range(round(subwords / rows))
        works[dtype] = partial(devices.in_threads, batch, calls, model.threads)
        one[dtype] = _products(model.network.shape, SHORT_ROW, dtype)
    times = in_turns(works, rounds)
    return {
        "precision": architecture_of(model.network).precision,
        "products_over_peer": {dtype: ratio(times["peer"], times[dtype]) for dtype in _DTYPES},
        "one_query": latencies(**{name: (work, alone) for name, work in one.items()}),
    }


def _products(shape: TransformerShape, rows: int, dtype: str) -> Callable[[object], Any]:
    """Make the products of `rows` subwords, with the smaller factor on the faster side."""
    size, inner = shape.size, shape.inner_size
    matrices = [(3 * size, size), (size, size), (inner, size), (size, inner)] * shape.layers
    pairs = [(jnp.ones((n, m), dtype), jnp.ones((rows, m), dtype)) for n, m in matrices]
    pairs = [(weights, x.T) if rows <= FEW_ROWS else (x, weights.T) for weights, x in pairs]
    multiply = partial(jnp.matmul, preferred_element_type=_DTYPES[dtype])
    products = jax.jit(lambda pairs: [multiply(*pair) for pair in pairs])
    return lambda _: jax.block_until_ready(products(pairs))


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("run")
    flags.add_argument("queries", type=Path, help="a file of one of the people's sets")
    flags.add_argument("--output", type=Path, default=RESULTS / "open_throughput.json")
    flags.add_argument("--precision", choices=("auto", "float32", "bfloat16"), default="auto")
    options = flags.parse_args()
    trained = RunFolder(options.run).load()
    config = trained.config.replace(precision=options.precision)
    parser = oov_jax.Parser(replace(trained, config=config))
    texts = [row.text for row in read_rows(options.queries)]
    peer = Peer()
    results = {"machine": machine(), **against_peer(parser, peer, texts, _ROUNDS)}
    results["limit"] = limit(parser, peer, texts, _ROUNDS)
    write_json(options.output, results)
    print(json.dumps(results, indent=2))


if __name__ == "__main__":
    main()
