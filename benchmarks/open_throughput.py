"""The `open` model's rate beside `argtransfer`'s, on queries of known words and on the others.

python -m benchmarks.open_throughput runs/atis_open runs/atis_argtransfer --output results.json
"""

import argparse
import json
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np

import oov_jax
from benchmarks.timing import in_turns, machine, ratio
from oov_jax.data.pairs import paraphrase
from oov_jax.data.para import shipped_pairs
from oov_jax.runs.folder import RunFolder

_KNOWN, _UNKNOWN, _ROUNDS = 8192, 256, 5


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("open")
    flags.add_argument("argtransfer")
    flags.add_argument("--output", type=Path, required=True)
    options = flags.parse_args()
    parsers = {name: oov_jax.load(getattr(options, name)) for name in ("open", "argtransfer")}
    dataset, data = RunFolder(options.open).dataset(), parsers["open"].config.data
    held_out = dataset.dev + dataset.test
    parses = parsers["argtransfer"].parse_batch(example.query for example in held_out)
    known = [parse.query for parse in parses if not parse.unknown_words]
    changed = (paraphrase(held_out, pair).values() for pair in shipped_pairs(data))
    unknown = [example.given for own in changed for example in islice(own, 3)]
    results: dict[str, Any] = {"machine": machine(), "data": data}
    for kind, texts, count in (("known", known, _KNOWN), ("unknown", unknown, _UNKNOWN)):
        batch = list(islice(cycle(texts), count))
        works = {name: partial(parser.parse_batch, batch) for name, parser in parsers.items()}
        times = in_turns(works, _ROUNDS)
        results[kind] = {
            "queries_per_second": {name: round(count / np.median(t)) for name, t in times.items()},
            "open_over_argtransfer": ratio(times["argtransfer"], times["open"]),
        }
    options.output.write_text(json.dumps(results, indent=1) + "\n")


if __name__ == "__main__":
    main()
