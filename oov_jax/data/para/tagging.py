"""A word's usual part of speech in a set of queries, found without a trained tagger."""

from collections.abc import Iterable, Sequence

from oov_jax.data.para.inflection import Reading, readings
from oov_jax.data.para.wordnet import Thesaurus

_DETERMINERS = {"a", "an", "the", "any", "all", "some", "each", "no"}
_BEFORE_NO_VERB = _DETERMINERS | {"of", "with", "in", "on", "many", "does"}
_BEFORE_VERB = {"i", "id", "you", "that", "who", "to", "please", "would", "can", "not", "dont"}
_AFTER_VERB = _DETERMINERS | {"me", "through"}


def usual_reading(
    word: str, queries: Iterable[Sequence[str]], thesaurus: Thesaurus
) -> Reading | None:
    """Its neighbours vote on whether it is a verb; the commonest reading settles the rest."""
    frequencies = {each: thesaurus.frequency(each.lemma, each.pos) for each in readings(word)}
    votes = sum(
        _verb_vote(before, after)
        for query in queries
        for before, at, after in zip(("", *query[:-1]), query, (*query[1:], ""), strict=True)
        if at == word
    )
    return max(
        (reading for reading, frequency in frequencies.items() if frequency),
        key=lambda reading: (votes * (reading.pos == "verb"), frequencies[reading]),
        default=None,
    )


def _verb_vote(before: str, after: str) -> int:
    if before in _BEFORE_NO_VERB:
        return -1
    if before in _BEFORE_VERB or after in _AFTER_VERB:
        return 1
    return int(any(reading.tag == "NNS" for reading in readings(before)))  # `states border`
