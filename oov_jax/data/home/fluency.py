"""The fluency that templates lack, since they are made to accept commands and not to write them."""

import re
from collections.abc import Collection, Sequence

from oov_jax.data.examples import Example
from oov_jax.languages import has_words, words
from oov_jax.text.quantities.numerals import SMALL_WORDS, TENS_WORDS

_ONES = ["", *SMALL_WORDS.split()[1:10]]

NUMBER_WORDS: dict[float, str] = dict(
    enumerate(
        [
            *SMALL_WORDS.split(),
            *(f"{tens} {ones}".strip() for tens in TENS_WORDS.split() for ones in _ONES),
            "one hundred",
        ]
    )
)


def is_garbled(example: Example, language: str) -> bool:
    if has_words(language, "fluency"):
        own = words(language, "fluency")
        patterns = (own["garbled"], example.query), (own["garbled_with_tokens"], example.given)
        return any(re.search(*each) for each in patterns)
    # A value can't be found inside a word, as in "jazzpodcast".
    query, names = example.query, (m for m in example.mentions or () if m.type != "number")
    rests = (query[:start][-1:] + query[end:].partition(" ")[0] for *_, (start, end) in names)
    return any(re.search(r"\w", rest.removesuffix("s")) for rest in rests)


def courtesies(query: str, skip_words: Collection[str], language: str) -> list[Sequence[str]]:
    """Return the pairs of skip words that read naturally before and after `query`."""
    if not has_words(language, "fluency"):
        return [(each.lower(), "") for each in skip_words]
    kinds = words(language, "fluency")["courtesies"]
    pairs = next(kind["around"] for kind in kinds if re.match(kind["command"], query))
    return [pair for pair in pairs if all(each in skip_words for each in pair if each)]
