"""`open` from text to parses, beside ONNX Runtime's int8 MiniLM from text to pooled vectors.

python -m benchmarks.open_throughput runs/people/hwu_10 DATA/hwu_10/test.jsonl
"""

import argparse
import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from flax import traverse_util
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

import oov_jax
from benchmarks.people.sets import read_rows
from benchmarks.reports import RESULTS, percent, write_json
from benchmarks.timing import in_turns, latency, machine, matrix_peak, ratio
from oov_jax import devices
from oov_jax.default_model.model import OpenModel
from oov_jax.default_model.outputs import architecture_of

_PEER = "Xenova/all-MiniLM-L6-v2"
_BATCH_SIZES = 16, 64
_ROUNDS, _ALONE = 3, 150
_MATRICES = "kernel", "input", "recurrent"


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


def against_peer(parser: oov_jax.Parser, texts: Sequence[str], rounds: int) -> dict[str, Any]:
    peer = Peer()
    works = {f"peer {size}": partial(peer.vectors, texts, size) for size in _BATCH_SIZES}
    times = in_turns({"open": partial(parser.parse_batch, texts), **works}, rounds)
    best = min(works, key=lambda name: float(np.median(times[name])))
    alone = texts[:: max(1, len(texts) // _ALONE)]
    one: dict[str, Any] = {"open": parser.parse, "peer": lambda text: peer.vectors([text], 1)}
    return {
        "queries": len(texts),
        "queries_per_second": {name: round(len(texts) / np.median(t)) for name, t in times.items()},
        "open_over_peer": ratio(times[best], times["open"]),
        "one_query": {name: latency(work, alone) for name, work in one.items()},
    }


def paths(parser: oov_jax.Parser, texts: Sequence[str], rounds: int) -> dict[str, Any]:
    """Each network on all the queries, without their text. Padding counts as waste."""
    model = parser.model
    assert isinstance(model, OpenModel)
    readings, network = model.read(texts, given=False), model.network
    runners = {"network": (model.runner, network.params)}
    if model.student:
        runners["student"] = model.student.runner, network.student
    shares = [readings[at :: model.threads] for at in range(model.threads)]
    works = {
        n: partial(devices.in_threads, r.run, shares, len(shares)) for n, (r, _) in runners.items()
    }
    precision = architecture_of(network).precision
    peak_flops, peak = matrix_peak(precision)
    times = in_turns({**works, "peak": peak}, rounds)
    results: dict[str, Any] = {
        "precision": precision,
        "peak_gflops": round(peak_flops / np.median(times["peak"]) / 1e9),
    }
    for name, (runner, params) in runners.items():
        # Each weight of a matrix is used once for each subword, but for the tables.
        flat = traverse_util.flatten_dict(params).items()
        weights = sum(a.size for path, a in flat if path[-1] in _MATRICES and "summary" not in path)
        useful = 2 * weights * sum(n for r in readings if (n := len(r.subwords)) <= runner.longest)
        results[name] = {
            "queries_per_second": round(len(texts) / np.median(times[name])),
            "share_of_peak": ratio(useful / times[name], peak_flops / times["peak"]),
        }
    if model.student:
        results["student"]["answers"] = percent(map(bool, model.student.run(readings)))
    return results


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("run")
    flags.add_argument("queries", type=Path, help="a file of one of the people's sets")
    flags.add_argument("--output", type=Path, default=RESULTS / "open_throughput.json")
    options = flags.parse_args()
    parser, texts = oov_jax.load(options.run), [row.text for row in read_rows(options.queries)]
    results = {"machine": machine(), **against_peer(parser, texts, _ROUNDS)}
    results["paths"] = paths(parser, texts, _ROUNDS)
    write_json(options.output, results)
    print(json.dumps(results, indent=2))


if __name__ == "__main__":
    main()
