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
from oov_jax.text.values.counts import MAX_VALUE_WORDS, Counts, key_of
from oov_jax.text.values.gate import Gate
from oov_jax.text.values.likeness import Embed
from oov_jax.text.values.slips import Slips
from oov_jax.text.values.spans import Describer, Spans
from oov_jax.text.values.units import Unit, replaced_of, units_of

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
        self, lexicon: Lexicon, counts: Counts, known: Container[str], slips: Slips | None = None
    ) -> None:
        """`known` has the training words. `slips` are left in the query."""
        self._lexicon, self._counts, self._known, self._slips = lexicon, counts, known, slips

    @cached_property
    def gate(self) -> Gate:
        return Gate(self._lexicon, self._counts)

    @cached_property
    def describer(self) -> Describer:
        return _describer(self._lexicon)

    def find(
        self, texts: Sequence[str], replaced: Sequence[Replaced], embed: Embed | None
    ) -> dict[int, Replaced]:
        """By index, the queries that may have new values besides what the lexicon has `replaced`.

        `embed` is called only for a query with an unknown word.
        """
        gate, known = self.gate, self._known
        doubtful, strangers = {}, []
        for index, (words, arguments) in enumerate(replaced):
            if words and not gate.is_familiar(words):
                unknown = [word for word in words if word not in known and word not in arguments]
                suspects = gate.suspects(words)
                if unknown or (suspects and gate.is_worth_a_look(words, suspects)):
                    doubtful[index] = suspects
                    strangers += unknown
        if embed and strangers:
            embed(strangers)  # all at once, for an `embed` that remembers
        return {index: self._find(texts[index], own, embed) for index, own in doubtful.items()}

    def _find(self, text: str, suspects: Container[str], embed: Embed | None) -> Replaced:
        units = units_of(text, self._lexicon)
        unknown = self.describer.unknown(units, self._known, embed)
        for _ in range(MAX_NEW_VALUES):
            spans = self.describer.describe(text, units, unknown, suspects)
            if spans is None or (best := _best(spans)) is None:
                break
            type_index, first, last = spans.places[best]
            strangers = [unit for unit in units[first : last + 1] if unit.key in unknown]
            if strangers and self._slips and all(self._slips.is_slip(text, u) for u in strangers):
                break  # the query is read again once it is mended
            units = self.with_value(text, units, type_index, first, last)
        return replaced_of(units, self._lexicon)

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
    """A stretch that could be of several types has the odds of them all."""
    scores = score(shipped_weights(), spans)
    top = max(scores.max(), 0)
    odds = np.exp(scores - top)
    if odds.sum() < _LEAST_CHANCE * (odds.sum() + np.exp(-top)):
        return None
    _, first, last = spans.places.T
    stretches = first * MAX_VALUE_WORDS + last - first
    return int((odds * (stretches == np.bincount(stretches, odds).argmax())).argmax())
