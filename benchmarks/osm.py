"""The Operation Sequence Model on GEO-Aligned, and its cost on made-up text of growing size.

python -m benchmarks.osm --output benchmarks/results/osm.json
"""

import argparse
import json
import os
import platform
import random
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.aligned_rows import error_rate, load_aligned_rows
from oov_jax.osm.aligner import Aligner
from oov_jax.osm.derivation import derive
from oov_jax.osm.links import SentencePair
from oov_jax.osm.ngrams import MAX_ORDER
from oov_jax.osm.operation_model import ARPA_FILE, OperationModel, perplexity

_SHUFFLES = 10
_SIZES = (10_000, 30_000, 100_000)
_WORDS = 30_000


def alignment(language: str) -> dict[str, Any]:
    """Learned from the training questions alone, without their links."""
    rows = load_aligned_rows(language)
    aligner = Aligner.train([SentencePair(r.words, r.symbols) for r in rows if r.split == "train"])
    test = [row for row in rows if row.split == "test" and row.links is not None]
    found = aligner.align([SentencePair(row.words, row.symbols) for row in test])
    rate = error_rate(found, [row.links or () for row in test])
    return {"pairs": len(test), "error_rate": round(100 * rate, 1)}


def german_to_english() -> dict[str, Any]:
    rows = list(zip(load_aligned_rows("de"), load_aligned_rows("en"), strict=True))
    train, test = (
        [SentencePair(de.words, en.words) for de, en in rows if de.split == split]
        for split in ("train", "test")
    )
    novel = [pair for pair in test if pair not in train]
    models = {order: OperationModel.train(train, order=order) for order in range(1, MAX_ORDER + 1)}
    return {
        name: {
            "pairs": len(pairs),
            "perplexity": {n: round(perplexity(m.score(pairs)), 1) for n, m in models.items()},
            "true_order": {n: _true_order_wins(m, pairs) for n, m in models.items()},
        }
        for name, pairs in {"test": test, "novel": novel}.items()
    } | {"largest_difference_from_kenlm": _difference_from_kenlm(models[5], test)}


def _true_order_wins(model: OperationModel, pairs: Sequence[SentencePair]) -> float:
    """In percent. Each shuffle is another sentence, and is aligned anew; a tie is a loss."""
    rng, shuffled = random.Random(0), []
    for source, target in [*pairs] * _SHUFFLES:
        while (other := rng.sample(target, len(target))) == target:
            pass
        shuffled.append(SentencePair(source, other))
    true, false = ([score.log_prob for score in model.score(own)] for own in (pairs, shuffled))
    return round(100 * float(np.mean(np.tile(true, _SHUFFLES) > false)), 1)


def _difference_from_kenlm(model: OperationModel, pairs: Sequence[SentencePair]) -> float:
    import kenlm

    with tempfile.TemporaryDirectory() as folder:
        model.save(folder)
        peer = kenlm.Model(str(Path(folder, ARPA_FILE)))
    derivations = map(derive, pairs, model.aligner.align(pairs))
    theirs = [peer.score(" ".join(model.tokens(each.operations))) for each in derivations]
    return round(max(abs(np.subtract(theirs, [s.log_prob for s in model.score(pairs)]))), 6)


def cost(count: int) -> dict[str, Any]:
    """Of `oov-jax osm train` as a whole process, from text to ARPA file."""
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "source"), Path(folder, "target")
        _write_made_up(count, source, target)
        command = [sys.executable, "-m", "oov_jax", "osm", "train", str(source), str(target)]
        child = os.posix_spawn(sys.executable, [*command, "--model", folder], os.environ)
        _, status, usage = os.wait4(child, 0)
        if status:
            sys.exit("`oov-jax osm train` failed.")
        size = Path(folder, ARPA_FILE).stat().st_size
    return {
        "pairs": count,
        "cpu_seconds": round(usage.ru_utime + usage.ru_stime, 1),
        "peak_mb": round(usage.ru_maxrss / 1000),
        "arpa_mb": round(size / 1e6),
    }


def _write_made_up(count: int, source: Path, target: Path) -> None:
    """Sentences of 5 to 25 words by Zipf's law. Their translations drop some, and move others."""
    rng, shares = np.random.default_rng(0), (1 / np.arange(1, _WORDS + 1)).cumsum()
    with source.open("w") as sources, target.open("w") as targets:
        for length in rng.integers(5, 26, count):
            words = np.searchsorted(shares, rng.random(length) * shares[-1])
            moved = words[np.argsort(np.arange(length) + rng.normal(size=length))]
            print(*(f"s{word}" for word in words), file=sources)
            print(*(f"t{word}" for word in moved[rng.random(length) > 0.1]), file=targets)


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--output", type=Path, required=True)
    options = flags.parse_args()
    results = {
        "machine": f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores",
        # First, while this process is small: a child's peak memory starts at its parent's.
        "cost": [cost(size) for size in _SIZES],
        "alignment": {language: alignment(language) for language in ("en", "de")},
        "german_to_english": german_to_english(),
    }
    options.output.write_text(json.dumps(results, indent=1) + "\n")


if __name__ == "__main__":
    main()
