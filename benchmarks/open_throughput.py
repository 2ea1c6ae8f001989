"""`open` from text to parses, beside ONNX Runtime's int8 MiniLM from text to pooled vectors.

python -m benchmarks.open_throughput runs/people/hwu_10 DATA/hwu_10/test.jsonl
"""

import argparse
import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

import oov_jax
from benchmarks.people.sets import read_rows
from benchmarks.reports import RESULTS, write_json
from benchmarks.timing import in_turns, latency, machine, ratio

_PEER = "Xenova/all-MiniLM-L6-v2"
_BATCH_SIZES = 16, 64
_ROUNDS, _ALONE = 3, 100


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


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("run")
    flags.add_argument("queries", type=Path, help="a file of one of the people's sets")
    flags.add_argument("--output", type=Path, default=RESULTS / "open_throughput.json")
    options = flags.parse_args()
    parser, peer = oov_jax.load(options.run), Peer()
    texts = [row.text for row in read_rows(options.queries)]

    works = {f"peer {size}": partial(peer.vectors, texts, size) for size in _BATCH_SIZES}
    times = in_turns({"open": partial(parser.parse_batch, texts), **works}, _ROUNDS)
    best = min(works, key=lambda name: float(np.median(times[name])))
    results = {
        "machine": machine(),
        "queries": len(texts),
        "queries_per_second": {name: round(len(texts) / np.median(t)) for name, t in times.items()},
        "open_over_peer": ratio(times[best], times["open"]),
        "one_query": {
            "open": latency(parser.parse, texts[:_ALONE]),
            "peer": latency(lambda text: peer.vectors([text], 1), texts[:_ALONE]),
        },
    }
    write_json(options.output, results)
    print(json.dumps(results, indent=2))


if __name__ == "__main__":
    main()
