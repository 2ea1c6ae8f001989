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


class Pair(NamedTuple):
    """Either side may be a phrase. Both are written as the tokenizer gives them."""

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


def invented_words(dataset: Dataset, seed: int) -> Iterator[str]:
    """Without end. Their vectors say nothing, so only an example can tell what they mean."""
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
    """By their index, the examples whose given query has the word, now with the synonym."""
    # Doubled spaces give each word its own, so that neighbouring matches don't overlap.
    word, synonym = (f" {side.replace(' ', '  ')} " for side in pair)
    changed = {}
    for index, example in enumerate(examples):
        spaced = f" {'  '.join(example.given_words)} "
        if word in spaced:
            given = " ".join(spaced.replace(word, synonym).split())
            changed[index] = dataclasses.replace(example, given=given)
    return changed
