"""One model's training data, ready for the step: from examples to an epoch's arrays."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self

import numpy as np
from jaxtyping import Float

from oov_jax.config import Config
from oov_jax.data.examples import Dataset, Example
from oov_jax.forms.normalizing import in_usual_order, renumber
from oov_jax.forms.notation import SPACED, Notation
from oov_jax.forms.vocabulary import UNKNOWN, Vocabulary, spell
from oov_jax.paper.training.batches import EncodedExample, Layout, pack_epoch
from oov_jax.paper.training.lexicon import learn_lexicon
from oov_jax.paper.training.step import StepInputs, learning_rates
from oov_jax.paper.vectors.source import open_vectors
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.lexicon import Lexicon


def generator_config(config: Config) -> Config:
    """Derive the paraphrase generator's config: the parser's network, writing a word a step."""
    if config.paper.spliced_queries:  # with so much data, it needs fewer passes and less restraint
        epochs = max(1, config.training.epochs // (2 + config.paper.spliced_queries))
        config = config.replace(epochs=epochs, dropout=0.1, weight_decay=0.05, jitter=0.5)
    return config.replace(
        paraphrase=False,
        decoder="sequence",
        merges=0,
        sort_conjuncts=False,
        forbid_absent_arguments=True,
    )


def _spliced(queries: Sequence[list[str]], count: int, random: Random) -> list[list[str]]:
    """Join stretches of several queries, since from whole ones a generator learns to recite."""
    spliced = []
    for like in random.choices(queries, k=count):
        words: list[str] = []
        while len(words) < len(like):
            start = random.randrange(len(query := random.choice(queries)))
            words += query[start : start + random.randint(2, 5)]
        spliced.append(words[: len(like)])
    return spliced


@dataclass(frozen=True)
class TrainingSet:
    config: Config
    lexicon: Lexicon
    vocabulary: Vocabulary
    examples: Sequence[EncodedExample]

    @classmethod
    def prepare(cls, config: Config, dataset: Dataset) -> Self:
        """Learn a lexicon, and make a parser's training set with it."""
        return cls.parser(config, learn_lexicon(config, dataset), dataset.train)

    @classmethod
    def parser(cls, config: Config, lexicon: Lexicon, train: Sequence[Example]) -> Self:
        """Pair each query with its template."""
        pairs = [renumber(each.given, each.template, lexicon) for each in train]
        queries, templates = [words for words, _ in pairs], [template for _, template in pairs]
        if config.network.sort_conjuncts:
            templates = in_usual_order(templates)
        notation = Notation.learn((each.given, each.template) for each in train)
        return cls.learn(config, lexicon, queries, templates, notation)

    @classmethod
    def autoencoder(cls, config: Config, lexicon: Lexicon, given: Iterable[str]) -> Self:
        """Pair each query with itself, which is how a paraphrase generator starts out."""
        queries = [replace_arguments(query, lexicon, given=True).words for query in given]
        queries += _spliced(
            queries, config.paper.spliced_queries * len(queries), Random(config.seed)
        )
        return cls.learn(generator_config(config), lexicon, queries, [*map(" ".join, queries)])

    @classmethod
    def learn(
        cls,
        config: Config,
        lexicon: Lexicon,
        queries: list[list[str]],
        outputs: list[str],
        notation: Notation = SPACED,
    ) -> Self:
        vocabulary = Vocabulary.learn(
            queries,
            outputs,
            lambda token: lexicon.type_of(token) is not None,
            merges=config.network.merges,
            # Without pretrained vectors, words seen once are what trains the unknown word.
            min_count=1 if config.network.vectors else 2,
            characters=config.paper.characters,
            merge_brackets=config.paper.decoder != "tree",
            notation=notation,
        )
        pieces = {output: vocabulary.encode_template(output) for output in set(outputs)}
        encoded = [(words, pieces[output]) for words, output in zip(queries, outputs, strict=True)]
        return cls(config, lexicon, vocabulary, ()).with_examples(encoded)

    def with_examples(
        self, additions: Iterable[tuple[list[str], list[int]]], *, new_words: bool = False
    ) -> Self:
        """Add (words, pieces) pairs. With `new_words`, each of their words gets an id."""
        examples = [
            (spell(words, self.lexicon.type_of) if self.config.paper.characters else words, pieces)
            for words, pieces in additions
        ]
        vocabulary = self.vocabulary
        if new_words:
            vocabulary = vocabulary.with_words(word for words, _ in examples for word in words)
        ids = vocabulary.word_ids
        encoded = [EncodedExample([ids[w] for w in words], pieces) for words, pieces in examples]
        return replace(self, vocabulary=vocabulary, examples=[*self.examples, *encoded])

    @cached_property
    def layout(self) -> Layout:
        return Layout.fitting(self.examples, self.config.training.batch_size)

    @cached_property
    def fingerprint(self) -> str:
        """A hash that tells whether a run that is resumed still has the data that it began with."""
        content = json.dumps([self.vocabulary.to_json(), self.examples])
        return hashlib.sha256(content.encode()).hexdigest()

    def word_vectors(self, first: int = 0) -> Float[np.ndarray, "words size"] | None:
        """Look up the vectors of the words from id `first` on."""
        if not self.config.network.vectors:
            return None
        words = self.vocabulary.words[first:]
        vectors = open_vectors(self.config.network.vectors)(words)
        vectors[np.isin(words, [UNKNOWN, *self.vocabulary.arguments])] = 0
        return vectors

    def epoch(self, number: int) -> StepInputs:
        """Draw an epoch from the seed and `number` alone, so that a resumed run sees the same."""
        rng = np.random.default_rng([self.config.seed, number])
        batches = pack_epoch(self.examples, self.layout, rng)
        steps = len(batches.words)
        seeds = rng.integers(2**32, size=steps, dtype=np.uint32)
        return StepInputs(batches, learning_rates(self.config, number, steps), seeds)
