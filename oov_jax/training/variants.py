"""The open model's training input: each query clean and disturbed, alone and in context."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from jaxtyping import Float

from oov_jax import devices
from oov_jax.config import Config
from oov_jax.data.packing import EncodedExample
from oov_jax.forms.vocabulary import Vocabulary
from oov_jax.text.lexicon import Lexicon
from oov_jax.training.disturbance import Disturber
from oov_jax.training.progress import progress
from oov_jax.vectors.context import ContextReader
from oov_jax.vectors.neighbours import find_neighbours
from oov_jax.vectors.source import open_vectors, unit

# The transformer costs ten times a training step, so what it reads is made once, and bounded.
_MAX_QUERIES = 6000
_MAX_IN_CONTEXT, _WITHOUT_CONTEXT = 24, 12
_MAX_SWAPPED_WORDS = 1000
_SHARE_IN_CONTEXT = 0.5
_CHUNK = 500


@dataclass(frozen=True)
class Variants:
    by_query: dict[tuple[int, ...], list[list[list[int]]]]
    """Lists of word ids: clean, clean in context, disturbed, and disturbed in context."""
    vectors: Float[np.ndarray, "extra inputs"]
    """Id `-1 - i` stands for `vectors[i]`."""
    sentences: Float[np.ndarray, "queries size"]
    """For each clean query."""
    senses: Float[np.ndarray, "words size"]
    """For each word of the vocabulary, its mean in the clean queries."""

    @classmethod
    def of(
        cls,
        config: Config,
        lexicon: Lexicon,
        vocabulary: Vocabulary,
        known: Float[np.ndarray, "words inputs"],
        examples: Sequence[EncodedExample],
    ) -> Self:
        rng, source = np.random.default_rng(config.seed), open_vectors(config.vectors)
        distinct = list(dict.fromkeys(tuple(example.words) for example in examples))
        queries = [distinct[i] for i in rng.permutation(len(distinct))[:_MAX_QUERIES]]
        clean = [[vocabulary.words[word] for word in query] for query in queries]
        counts = np.bincount([word for query in queries for word in query])
        common = [vocabulary.words[i] for i in np.argsort(-counts, kind="stable") if counts[i]]
        plain = [word for word in common if not lexicon.type_of(word)][:_MAX_SWAPPED_WORDS]
        disturb = Disturber(find_neighbours(plain, source, rng), lexicon.type_of, config.seed)
        reader = ContextReader(source, lexicon, vocabulary, known)

        alone = [disturb(words) for _ in range(_WITHOUT_CONTEXT) for words in clean]
        new = sorted({word for words in alone for word in words} - vocabulary.word_ids.keys())
        ids = vocabulary.word_ids | {word: -1 - row for row, word in enumerate(new)}
        vectors = [reader.alone(new).astype(np.float16)]

        rounds = min(_MAX_IN_CONTEXT, _MAX_QUERIES // len(clean))
        texts = clean + [disturb(words) for _ in range(rounds) for words in clean]
        in_context, sentences = [], []
        senses = np.zeros((len(known), known.shape[1] // 2), np.float32)
        for start in progress(range(0, len(texts), _CHUNK), "Reading the queries", "batch"):
            inputs, offset = reader(texts[start : start + _CHUNK]), sum(map(len, vectors))
            in_context += [[i - offset * (i < 0) for i in own] for own in inputs.ids]
            vectors.append(inputs.vectors.astype(np.float16))
            sentences.append(inputs.sentences)
            for index, query in enumerate(queries[start : start + _CHUNK]):
                np.add.at(senses, list(query), inputs.senses(index))

        count = len(clean)
        by_query = {
            query: [
                [list(query)],
                [in_context[index]],
                [[ids[word] for word in words] for words in alone[index::count]],
                in_context[count + index :: count],
            ]
            for index, query in enumerate(queries)
        }
        return cls(
            by_query, np.concatenate(vectors), np.concatenate(sentences)[:count], unit(senses)
        )

    @property
    def longest(self) -> int:
        return max(len(ids) for kinds in self.by_query.values() for own in kinds for ids in own)

    def draw(
        self, examples: Sequence[EncodedExample], noise: float, rng: np.random.Generator
    ) -> list[EncodedExample]:
        """One variant of each example. `noise` is the share of disturbed ones."""
        in_context, disturbed, which = rng.random((3, len(examples)))
        kinds = (in_context < _SHARE_IN_CONTEXT) + 2 * (disturbed < noise)
        drawn = []
        for example, kind, share in zip(examples, kinds.tolist(), which.tolist(), strict=True):
            if variants := self.by_query.get(tuple(example.words)):
                example = example._replace(words=variants[kind][int(share * len(variants[kind]))])
            drawn.append(example)
        return drawn

    def memory(self, examples: Sequence[EncodedExample]) -> dict[str, np.ndarray]:
        """What a run keeps of its clean queries, as `understanding.Memory` reads it."""
        pieces = {tuple(example.words): example.pieces for example in examples}
        return {
            "words": devices.stack([np.array(query, np.int32) for query in self.by_query]),
            "pieces": devices.stack([np.array(pieces[query], np.int32) for query in self.by_query]),
            "sentences": self.sentences.astype(np.float16),
            "senses": self.senses.astype(np.float16),
        }
