"""A language's articles, particles and negations."""

from functools import cache
from typing import Literal

from oov_jax.languages import has_words, words
from oov_jax.text.english import ARTICLES, NEGATIONS, PARTICLES

# English is not read from a file, since parsing would then wait for YAML at every start.
_ENGLISH = {"articles": ARTICLES, "particles": PARTICLES, "negations": NEGATIONS}


@cache
def small_words(
    language: str, *kinds: Literal["articles", "particles", "negations"]
) -> frozenset[str]:
    if language == "en":
        return frozenset().union(*map(_ENGLISH.__getitem__, kinds))
    own = words(language, "counterexamples") if has_words(language, "counterexamples") else {}
    return frozenset(word for kind in kinds for word in own.get(kind, "").split())
