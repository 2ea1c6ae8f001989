"""(word, synonym) pairs, and the paraphrased examples that they make (Ray et al., 5.1)."""

import dataclasses
import random
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from oov_jax.data.examples import Dataset, Example
from oov_jax.data.tables import read_table
from oov_jax.errors import OovJaxError
from oov_jax.text.tokens import tokenize

BENCHMARKS = ("atis", "geo", "job")
"""The benchmarks that have shipped pairs, which are model-labelled."""
_PARTS = ("dev", "test")


class Pair(NamedTuple):
    """A word and its synonym, as the tokenizer writes them. Either may be a phrase."""

    word: str
    synonym: str


def read_pairs(path: Path) -> list[Pair]:
    pairs = []
    for line, cells in read_table(path, Pair._fields):
        pair = Pair(*map(normalized, cells))
        for column in (column for column, words in pair._asdict().items() if not words):
            raise OovJaxError(f"{path}, line {line}: the {column} is missing; fill it in")
        pairs.append(pair)
    if not pairs:
        raise OovJaxError(f"{path} has a header and no pairs: add a row for each")
    return list(dict.fromkeys(pairs))


def shipped_pairs(data: str, part: str = "test") -> list[Pair]:
    """Return the `dev` third or the `test` rest; none for a data set that has no pairs."""
    if part not in _PARTS:
        raise OovJaxError(f"the pairs have no part {part!r}; choose from {', '.join(_PARTS)}")
    if data not in BENCHMARKS:
        return []
    rows = read_table(Path(__file__).with_name("para") / f"{data}.tsv", (*Pair._fields, "part"))
    return [Pair(word, synonym) for _, (word, synonym, its_part) in rows if its_part == part]


def invented_words(dataset: Dataset, seed: int) -> Iterator[str]:
    """Yield words without end, whose vectors say nothing, so that only an example teaches them."""
    rng, taken = random.Random(seed), {entry.phrase for entry in dataset.entries}
    taken.update(word for example in dataset.train for word in example.query.lower().split())
    while True:
        word = "".join(map(rng.choice, ("bfgkvz", "aiou", "lmnr", "bdgkp", "aiou", "bkpvx")))
        if word not in taken:
            taken.add(word)
            yield word


def normalized(text: str) -> str:
    return " ".join(tokenize(text).words)


def paraphrase(examples: Iterable[Example], pair: Pair) -> dict[int, Example]:
    """Put the synonym in each given query that has the word. Return those examples by index."""
    # Doubled spaces give each word its own, so that neighbouring matches don't overlap.
    word, synonym = (f" {side.replace(' ', '  ')} " for side in pair)
    changed = {}
    for index, example in enumerate(examples):
        spaced = f" {'  '.join(example.given_words)} "
        if word in spaced:
            given = " ".join(spaced.replace(word, synonym).split())
            changed[index] = dataclasses.replace(example, given=given)
    return changed
