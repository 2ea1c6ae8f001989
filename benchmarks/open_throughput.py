"""`open` from text to parses, beside ONNX Runtime's int8 MiniLM from text to pooled vectors.

python -m benchmarks.open_throughput runs/people/hwu_10 DATA/hwu_10/test.jsonl
"""

import argparse
import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

import oov_jax
from benchmarks.people.sets import read_rows
from benchmarks.reports import RESULTS, percent, write_json
from benchmarks.timing import in_turns, latencies, machine, matrix_peak, ratio
from oov_jax import devices
from oov_jax.default_model.model import OpenModel
from oov_jax.default_model.outputs import architecture_of
from oov_jax.runs.folder import RunFolder

_PEER = "Xenova/all-MiniLM-L6-v2"
_BATCH_SIZES = 16, 64
_ROUNDS, _ALONE = 5, 150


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
        "one_query": latencies(**{name: (work, alone) for name, work in one.items()}),
    }


def stages(parser: oov_jax.Parser, texts: Sequence[str], rounds: int) -> dict[str, Any]:
    """The student and the whole network without text, and what the student gains with text."""
    model = parser.model
    assert isinstance(model, OpenModel)
    readings, student = model.read(texts, given=False), model.runner.student
    runners = {"network": model.runner} | ({"student": student} if student else {})
    shares = [readings[at :: model.threads] for at in range(model.threads)]
    works = {n: partial(devices.in_threads, r.run, shares, len(shares)) for n, r in runners.items()}
    results: dict[str, Any] = {
        "precision": architecture_of(model.network).precision,
        "queries_per_second": {
            name: round(len(texts) / np.median(times))
            for name, times in in_turns(works, rounds).items()
        },
    }
    if student:
        early = zip(readings, student.run(readings), strict=True)
        results["student_settles"] = percent(model.settles(r, own) for r, own in early if own)
        params = {name: own for name, own in model.network.params.items() if name != "student"}
        parsers = {"with": parser, "without": oov_jax.Parser(replace(model.network, params=params))}
        times = in_turns({n: partial(p.parse_batch, texts) for n, p in parsers.items()}, rounds)
        results["gain_of_student"] = ratio(times["without"], times["with"])
        subwords = float(np.mean([len(reading.subwords) for reading in readings]))
        results["student_at_peak"] = round(_rate_at_peak(model, subwords, rounds))
    return results


def _rate_at_peak(model: OpenModel, subwords: float, rounds: int) -> float:
    """Queries a second, if the student were only its layers' products, at their highest rate."""
    architecture, shape = architecture_of(model.network), model.network.shape
    weights = architecture.first_layer * shape.size * (4 * shape.size + 2 * shape.inner_size)
    operations, work = matrix_peak(architecture.precision)
    return operations / min(in_turns({"": work}, rounds)[""]) / (2 * weights * subwords)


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
    results = {"machine": machine(), **against_peer(parser, texts, _ROUNDS)}
    results["stages"] = stages(parser, texts, _ROUNDS)
    write_json(options.output, results)
    print(json.dumps(results, indent=2))


if __name__ == "__main__":
    main()
