"""What the open model reads for a word: its vector alone, its vector in context, and a flag.

The flag says that training had the word. Context is zero on the fast path, where a table serves.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from jaxtyping import Float

from oov_jax.forms.vocabulary import UNKNOWN_ID, Vocabulary
from oov_jax.paper.vectors.source import Vectors, unit
from oov_jax.text.english import plainly
from oov_jax.text.lexicon import Lexicon

_KNOWN, _BAG = 0.5, 0.3
_NUMBERS = {"number": "20", "day": "5th", "year": "1995", "clock": "5 pm"}


def as_known(vectors: Float[np.ndarray, "words size"]) -> Float[np.ndarray, "words inputs"]:
    """The inputs of training words, without context. Zeros stay zeros."""
    flags = _KNOWN * vectors.any(1, keepdims=True)
    return np.hstack([vectors, np.zeros_like(vectors), flags], dtype=np.float32)


class Inputs(NamedTuple):
    ids: list[list[int]]
    """For each sentence. Id `-1 - i` stands for `vectors[i]`."""
    vectors: Float[np.ndarray, "extra inputs"]
    sentences: Float[np.ndarray, "sentences size"]

    def senses(self, index: int) -> Float[np.ndarray, "words size"]:
        """What each word in context adds to its sentence's vector. Zeros for an argument."""
        ids, sentence = np.array(self.ids[index], int), self.sentences[index]
        words = np.zeros((len(ids), len(sentence)), np.float32)
        words[ids < 0] = self.vectors[-1 - ids[ids < 0], len(sentence) : -1]
        return words - np.outer(words @ sentence, sentence)


class ContextReader:
    def __init__(
        self,
        vectors: Vectors,
        lexicon: Lexicon,
        vocabulary: Vocabulary,
        known: Float[np.ndarray, "words inputs"],
    ) -> None:
        self._vectors, self._lexicon, self._known = vectors, lexicon, known
        self._ids = vocabulary.word_ids
        self._names: dict[str, dict[str, str]] = {}
        for phrase, type_, constant in lexicon.entries:
            if len(names := self._names.setdefault(type_, {})) < 2:
                names.setdefault(constant, phrase)
        for type_, reader, _ in lexicon.number_types:
            self._names.setdefault(type_, {"": _NUMBERS[reader]})

    def alone(self, words: Sequence[str]) -> Float[np.ndarray, "words inputs"]:
        ids = np.array([self._ids.get(word, UNKNOWN_ID) for word in words], int)
        inputs, places = self._known[ids], np.flatnonzero(ids == UNKNOWN_ID)
        # As objects, since an array of strings gives every word the room of the longest.
        distinct, order = np.unique(np.array(words, object)[places], return_inverse=True)
        vectors = self._vectors([" ".join(map(self._spoken, w.split())) for w in distinct.tolist()])
        inputs[places, : vectors.shape[1]] = vectors[order]
        return inputs

    def meanings(self, texts: Sequence[str]) -> Float[np.ndarray, "texts size"]:
        """Of words or phrases, each alone."""
        return self.alone(texts)[:, : self._known.shape[1] // 2]

    def __call__(self, sentences: Sequence[Sequence[str]]) -> Inputs:
        """An argument token keeps its id, and the transformer reads a name of its type there."""
        words = [word for sentence in sentences for word in sentence]
        spoken = {word: self._spoken(word) for word in set(words)}
        found = self._vectors.transformer.in_context([[spoken[w] for w in s] for s in sentences])
        is_plain = np.array([self._lexicon.type_of(word) is None for word in words])
        inputs = self.alone([word for word, plain in zip(words, is_plain, strict=True) if plain])
        inputs[:, found.words.shape[1] : -1] = unit(found.words[is_plain])
        own_ids = [self._ids.get(word, UNKNOWN_ID) for word in words]
        ids = iter(np.where(is_plain, -is_plain.cumsum(), own_ids).tolist())
        return Inputs([[next(ids) for _ in s] for s in sentences], inputs, unit(found.sentences))

    def bags(
        self, ids: Sequence[Sequence[int]], extra: Sequence[np.ndarray] | np.ndarray = ()
    ) -> Float[np.ndarray, "sentences size"]:
        """For each sentence, the sum of its words' vectors alone, scaled to a length near one."""
        size = self._known.shape[1] // 2
        rows = ([extra[-1 - i] if i < 0 else self._known[i] for i in own] for own in ids)
        return _BAG * np.array([np.sum(own, 0)[:size] for own in rows])

    def _spoken(self, word: str) -> str:
        """The same whatever the query names, so that arguments never change a template."""
        if (type_ := self._lexicon.type_of(word)) is None:
            is_common = word in self._ids or word in self._vectors.transformer.dictionary
            return word if is_common else plainly(word)
        names = [*self._names.get(type_, {"": type_}).values()]
        return names[int(word.removeprefix(type_) or 0) % len(names)]
