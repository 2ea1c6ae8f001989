"""A trained model with its queries and training examples, as text and as ready arrays."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from oov_jax.data.catalog import load_dataset
from oov_jax.data.packing import EncodedExample
from oov_jax.parsing.reader import Reader
from oov_jax.runs.folder import RunFolder, Trained
from oov_jax.search.searcher import Queries
from oov_jax.training.training_set import TrainingSet
from oov_jax.vectors.source import Vectors


@dataclass(frozen=True)
class Workload:
    run: Path
    texts: list[str]
    """The raw dev and test queries: none was trained on."""
    queries: Queries
    examples: list[EncodedExample]

    @classmethod
    def of_run(cls, run: Path) -> Self:
        """Needs the data set and the word vectors."""
        trained = RunFolder(run).load_lstm()
        dataset = load_dataset(trained.config)
        texts = [example.query for example in dataset.dev + dataset.test]
        reader = Reader(trained.lexicon, trained.vocabulary, Vectors(trained.config.vectors))
        _, queries = reader.read(texts, arguments_given=False)
        return cls(run, texts, queries, [*TrainingSet.prepare(trained.config, dataset).examples])

    def save(self) -> None:
        """Into the run's folder, from where `load` needs neither data set nor network."""
        np.savez(self.run / "workload.npz", **self.queries._asdict())
        (self.run / "workload.json").write_text(json.dumps([self.texts, self.examples]))

    @classmethod
    def load(cls, run: Path) -> Self:
        texts, examples = json.loads((run / "workload.json").read_text())
        queries = Queries(**np.load(run / "workload.npz"))
        return cls(run, texts, queries, [*map(EncodedExample._make, examples)])

    @cached_property
    def trained(self) -> Trained:
        return RunFolder(self.run).load_lstm()

    @property
    def known_texts(self) -> list[str]:
        """Those without an unknown word."""
        return [
            t for t, words in zip(self.texts, self.queries.words, strict=True) if min(words) >= 0
        ]

    def rows(self, rows: Sequence[int] | np.ndarray) -> Queries:
        words, lengths = self.queries.words[rows], self.queries.lengths[rows]
        vectors = self.queries.vectors if (words < 0).any() else None
        return Queries(words[:, : lengths.max()], lengths, vectors)

    def arrays(self, count: int) -> Queries:
        """The first `count` queries, going round again as often as needed."""
        return self.rows(np.arange(count) % len(self.texts))

    def each_alone(self, count: int) -> list[Queries]:
        return [self.rows([row]) for row in range(min(count, len(self.texts)))]
