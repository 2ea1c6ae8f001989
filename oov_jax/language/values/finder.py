"""Choosing a query's new values, the likeliest first."""

import json
from collections.abc import Container, Mapping
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Any, TypeAlias

import numpy as np

from oov_jax.language.arguments import Replaced
from oov_jax.language.entities import Argument
from oov_jax.language.lexicon import Lexicon
from oov_jax.language.values.counts import Counts, key_of
from oov_jax.language.values.gate import Gate
from oov_jax.language.values.likeness import Embed
from oov_jax.language.values.spans import MAX_VALUE_WORDS, Describer, Spans
from oov_jax.language.values.units import Unit, replaced_of, units_of

Weights: TypeAlias = Mapping[str, Any]

ROLES = ("before", "first", "sum", "mean", "last", "after")
MAX_NEW_VALUES = 8
_LEAST_CHANCE = 0.5


@cache
def _shipped_weights() -> Weights:
    """They weigh kinds of evidence, never words, so one set serves every domain."""
    data = json.loads(files(__package__).joinpath("weights.json").read_bytes())
    return {name: np.array(values, np.float32) for name, values in data.items()}


def score(weights: Weights, spans: Spans) -> Any:
    """Each span's log odds against there being no new value. The arrays are NumPy's or JAX's."""
    rows, first, last, features, _ = spans
    before, opening, summed, averaged, closing, after = (rows @ weights[role] for role in ROLES)
    sums, means = summed.cumsum(0), averaged.cumsum(0)
    hidden = (
        before[first - 1]
        + opening[first]
        + (sums[last] - sums[first - 1])
        + (means[last] - means[first - 1]) / (last - first + 1)[:, None]
        + closing[last]
        + after[last + 1]
        + features @ weights["span"]
        + weights["bias"]
    )
    return hidden[:, 0] + (hidden * (hidden > 0)) @ weights["output"]


@lru_cache(maxsize=4)
def finder_of(lexicon: Lexicon) -> "Finder | None":
    """Shared, so that a parser and its copies embed the domain's words only once."""
    return Finder(lexicon, lexicon.values) if lexicon.values else None


class Finder:
    def __init__(self, lexicon: Lexicon, counts: Counts, weights: Weights | None = None) -> None:
        self._lexicon, self._counts = lexicon, counts
        self._weights = _shipped_weights() if weights is None else weights
        self.gate = Gate(lexicon, counts)

    @cached_property
    def describer(self) -> Describer:
        return Describer(self._counts, self._lexicon.entries)

    def find(
        self, text: str, replaced: Replaced, known: Container[str], embed: Embed | None
    ) -> Replaced:
        """Add new values to what the lexicon has `replaced`.

        `embed` is called only if one of the words is not `known`.
        """
        words, arguments = replaced
        if self.gate.is_familiar(words):
            return replaced
        suspects = self.gate.suspects(words)
        if not suspects and all(word in known or word in arguments for word in words):
            return replaced
        units = units_of(text, self._lexicon)
        unknown = self.describer.unknown(units, known, embed)
        for _ in range(MAX_NEW_VALUES):
            spans = self.describer.describe(text, units, unknown, suspects)
            if spans is None or (best := _best(spans, self._weights)) is None:
                break
            units = self.with_value(text, units, *spans.places[best])
        return replaced_of(units, self._lexicon)

    def with_value(
        self, text: str, units: list[Unit], type_index: int, first: int, last: int
    ) -> list[Unit]:
        type_, start, end = (
            self.describer.types[type_index],
            units[first].span[0],
            units[last].span[1],
        )
        constant = self._counts.types[type_].convention.constant(text[start:end])
        argument = Argument(constant, text[start:end], (start, end))
        value = Unit(key_of(type_), (start, end), argument=argument, is_final=True)
        return [*units[:first], value, *units[last + 1 :]]


def _best(spans: Spans, weights: Weights) -> int | None:
    """A stretch that could be of several types has the odds of them all."""
    scores = score(weights, spans)
    top = max(scores.max(), 0)
    odds = np.exp(scores - top)
    if odds.sum() < _LEAST_CHANCE * (odds.sum() + np.exp(-top)):
        return None
    _, first, last = spans.places.T
    stretches = first * MAX_VALUE_WORDS + last - first
    return int((odds * (stretches == np.bincount(stretches, odds).argmax())).argmax())
