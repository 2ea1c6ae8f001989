"""A query of many unknown words, such as one in another language, word by word in known ones."""

from collections.abc import Container, Sequence

import numpy as np
from jaxtyping import Float

from oov_jax.legacy.bigrams import EDGE, Bigrams
from oov_jax.legacy.substitution import AS_FILLER, FIT, KEPT, Guess, likeliest

_BEAM = 8
# A gloss's score: its bigram log-probability, and each word's cosine to the one that it replaces.
_LIKENESS = 30.0


def glosses(
    words: Sequence[str],
    unknown: Container[str],
    likeness: Float[np.ndarray, "words known"],
    bigrams: Bigrams,
) -> list[Guess]:
    """`likeness` compares senses in context: a foreign word alone has too poor a vector."""
    fits = bigrams.follows
    beam: list[tuple[float, int, list[str]]] = [(0.0, EDGE, [])]
    for word, own, cosines in zip(words, bigrams.framed(words)[1:], likeness, strict=False):
        if word not in unknown:
            beam = [(s + FIT * fits[last, own], own, [*text, word]) for s, last, text in beam]
            continue
        like = np.where(bigrams.is_plain, _LIKENESS * cosines, -np.inf)
        grown = [(s + _LIKENESS * AS_FILLER, last, text) for s, last, text in beam]
        for score, last, text in beam:
            scores = score + like + FIT * fits[last, :-1]
            grown += [(scores[i], i, [*text, bigrams.words[i]]) for i in np.argsort(-scores)[:KEPT]]
        beam = sorted(grown, key=lambda each: -each[0])[:_BEAM]
    ended = [(score + FIT * fits[last, EDGE], text) for score, last, text in beam if text]
    return likeliest(ended)
