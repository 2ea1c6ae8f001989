"""A trained model with its queries and training examples, as text and as ready arrays."""

import json
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, islice
from pathlib import Path
from typing import Self

import numpy as np

from oov_jax.data.catalog import load_dataset
from oov_jax.paper.model import reader_of
from oov_jax.paper.training.batches import EncodedExample
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.runs.folder import RunFolder
from oov_jax.runs.lstm import TrainedLstm
from oov_jax.search.searcher import Queries

VECTORS = "vectors"
"""The subfolder of a prepared folder that holds the word vectors' model."""


@dataclass(frozen=True)
class Workload:
    run: Path
    texts: list[str]
    """The raw dev and test queries: none was trained on."""
    examples: list[EncodedExample]

    @classmethod
    def of_run(cls, run: Path) -> Self:
        """It needs the data set."""
        trained = RunFolder(run).load_lstm()
        dataset = load_dataset(trained.config)
        texts = [example.query for example in dataset.dev + dataset.test]
        return cls(run, texts, [*TrainingSet.prepare(trained.config, dataset).examples])

    def save(self, run: Path) -> None:
        (run / "workload.json").write_text(
            json.dumps([self.texts, self.examples], separators=(",", ":"))
        )

    @classmethod
    def unpack(cls, prepared: Path, run: Path) -> Self:
        """Copy a prepared run to `run`, and point it at the vectors that lie beside it here."""
        manifest = json.loads((shutil.copytree(prepared, run) / "run.json").read_text())
        manifest["config"]["vectors"] = str((prepared.parent / VECTORS).resolve())
        (run / "run.json").write_text(json.dumps(manifest))
        texts, examples = json.loads((run / "workload.json").read_text())
        return cls(run, texts, [*map(EncodedExample._make, examples)])

    @cached_property
    def trained(self) -> TrainedLstm:
        return RunFolder(self.run).load_lstm()

    @cached_property
    def queries(self) -> Queries:
        return reader_of(self.trained).read(self.texts, arguments_given=False)[1]

    @cached_property
    def known_texts(self) -> list[str]:
        """Those without an unknown word. Finding them opens no device."""
        reader = reader_of(self.trained)
        return [text for text in self.texts if not reader.reading(text, False).unknown_words]

    def cycled(self, count: int) -> list[str]:
        return list(islice(cycle(self.texts), count))

    def rows(self, rows: Sequence[int] | np.ndarray) -> Queries:
        words, lengths = self.queries.words[rows], self.queries.lengths[rows]
        vectors = self.queries.vectors if (words < 0).any() else None
        return Queries(words[:, : lengths.max()], lengths, vectors)

    def arrays(self, count: int) -> Queries:
        """The first `count` queries, going round again as often as needed."""
        return self.rows(np.arange(count) % len(self.texts))

    def each_alone(self, count: int) -> list[Queries]:
        return [self.rows([row]) for row in range(min(count, len(self.texts)))]
