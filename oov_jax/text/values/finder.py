"""Choosing a query's new values, the likeliest first."""

import json
from collections.abc import Container, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Any, TypeAlias

import numpy as np

from oov_jax.text.arguments import Replaced
from oov_jax.text.entities import Argument
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.values.candidates import Describer, Spans
from oov_jax.text.values.counts import MAX_VALUE_WORDS, Counts, key_of
from oov_jax.text.values.prefilter import Prefilter
from oov_jax.text.values.similarity import Embed
from oov_jax.text.values.typos import TypoDetector
from oov_jax.text.values.units import Unit, units_of

Weights: TypeAlias = Mapping[str, Any]

ROLES = ("before", "first", "sum", "mean", "last", "after")
MAX_NEW_VALUES = 8
_LEAST_CHANCE = 0.5


@cache
def shipped_weights() -> Weights:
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
def _describer(lexicon: Lexicon) -> Describer:
    """Shared, so that a parser and its second look embed the domain's words only once."""
    assert lexicon.values
    return Describer(lexicon.values, lexicon.entries)


class Finder:
    """Its tables are made when a query first needs them."""

    def __init__(
        self,
        lexicon: Lexicon,
        counts: Counts,
        known: Container[str],
        typos: TypoDetector | None = None,
    ) -> None:
        """`known` has the training words. `typos` are left in the query."""
        self._lexicon, self._counts, self._known, self._typos = lexicon, counts, known, typos

    @cached_property
    def prefilter(self) -> Prefilter:
        return Prefilter(self._lexicon, self._counts)

    @cached_property
    def describer(self) -> Describer:
        return _describer(self._lexicon)

    def find(
        self, texts: Sequence[str], replaced: Sequence[Replaced], embed: Embed | None
    ) -> dict[int, list[Unit]]:
        """By index, the queries that may have new values besides what the lexicon has `replaced`.

        `embed` is called only for a query with an unknown word.
        """
        prefilter, known = self.prefilter, self._known
        doubtful, unseen = {}, []
        for index, (words, arguments) in enumerate(replaced):
            if words and not prefilter.is_familiar(words):
                unknown = [word for word in words if word not in known and word not in arguments]
                suspects = prefilter.suspects(words)
                if unknown or (suspects and prefilter.may_hold_value(words, suspects)):
                    doubtful[index] = suspects
                    unseen += unknown
        if embed and unseen:
            embed(unseen)  # all at once, for an `embed` that remembers
        return {index: self._find(texts[index], own, embed) for index, own in doubtful.items()}

    def _find(self, text: str, suspects: Container[str], embed: Embed | None) -> list[Unit]:
        units = units_of(text, self._lexicon)
        unknown = self.describer.unknown(units, self._known, embed)
        for _ in range(MAX_NEW_VALUES):
            spans = self.describer.describe(text, units, unknown, suspects)
            if spans is None or (best := _best(spans)) is None:
                break
            type_index, first, last = spans.places[best]
            unseen = [unit for unit in units[first : last + 1] if unit.key in unknown]
            if unseen and self._typos and all(self._typos.is_typo(text, u) for u in unseen):
                break  # the query is read again once it is mended
            units = self.with_value(text, units, type_index, first, last)
        return units

    def with_value(
        self, text: str, units: list[Unit], type_index: int, first: int, last: int
    ) -> list[Unit]:
        type_ = self.describer.types[type_index]
        start, end = units[first].span[0], units[last].span[1]
        constant = self._counts.types[type_].convention.constant(text[start:end])
        argument = Argument(constant, text[start:end], (start, end))
        value = Unit(key_of(type_), (start, end), argument=argument, is_final=True)
        return [*units[:first], value, *units[last + 1 :]]


def _best(spans: Spans) -> int | None:
    """A span that could be of several types has the odds of them all."""
    scores = score(shipped_weights(), spans)
    top = max(scores.max(), 0)
    odds = np.exp(scores - top)
    if odds.sum() < _LEAST_CHANCE * (odds.sum() + np.exp(-top)):
        return None
    _, first, last = spans.places.T
    places = first * MAX_VALUE_WORDS + last - first
    return int((odds * (places == np.bincount(places, odds).argmax())).argmax())
