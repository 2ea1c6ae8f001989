"""One model's training data, ready for the step: from examples to an epoch's arrays."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from jaxtyping import Float

from oov_jax.config import Config
from oov_jax.data.examples import Dataset
from oov_jax.data.packing import EncodedExample, Layout, pack_epoch
from oov_jax.language.arguments import renumber
from oov_jax.language.lexicon import Lexicon
from oov_jax.language.ordering import in_usual_order
from oov_jax.language.vocabulary import UNKNOWN, Vocabulary
from oov_jax.training.optimizer import learning_rates
from oov_jax.training.step import StepInputs
from oov_jax.vectors.source import Vectors


@dataclass(frozen=True)
class Member:
    config: Config
    lexicon: Lexicon
    vocabulary: Vocabulary
    examples: Sequence[EncodedExample]

    @classmethod
    def prepare(cls, config: Config, dataset: Dataset) -> Self:
        lexicon = Lexicon.learn(
            dataset.entries,
            dataset.number_types,
            [(each.query, each.mentions) for each in dataset.train if each.mentions is not None],
            {token for each in dataset.train for token in each.given.split()},
        )
        pairs = [renumber(each.given, each.template, lexicon) for each in dataset.train]
        queries, templates = [words for words, _ in pairs], [template for _, template in pairs]
        if config.sort_conjuncts:
            templates = in_usual_order(templates)
        vocabulary = Vocabulary.learn(
            queries,
            templates,
            lambda token: lexicon.type_of(token) is not None,
            merges=config.merges,
            # Without pretrained vectors, words seen once are what trains the unknown word.
            min_count=1 if config.vectors else 2,
        )
        pieces = {template: vocabulary.encode_template(template) for template in set(templates)}
        examples = [
            EncodedExample([vocabulary.word_ids[word] for word in words], pieces[template])
            for words, template in zip(queries, templates, strict=True)
        ]
        return cls(config, lexicon, vocabulary, examples)

    @cached_property
    def layout(self) -> Layout:
        return Layout.fitting(self.examples, self.config.batch_size)

    @cached_property
    def fingerprint(self) -> str:
        """Tells whether a run that is resumed still has the data that it began with."""
        content = json.dumps([self.vocabulary.to_json(), self.examples])
        return hashlib.sha256(content.encode()).hexdigest()

    def word_vectors(self, source: Vectors) -> Float[np.ndarray, "words size"]:
        words = self.vocabulary.words
        vectors = source(words)
        vectors[np.isin(words, [UNKNOWN, *self.vocabulary.arguments])] = 0
        return vectors

    def epoch(self, number: int) -> StepInputs:
        """A function of the seed and `number` alone, so that a resumed run sees the same."""
        rng = np.random.default_rng([self.config.seed, number])
        batches = pack_epoch(self.examples, self.layout, rng)
        steps = len(batches.words)
        seeds = rng.integers(2**32, size=steps, dtype=np.uint32)
        return StepInputs(batches, learning_rates(self.config, number, steps), seeds)
