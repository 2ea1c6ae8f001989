"""Fit the weights that the value finder gives to its evidence, and write them into the package.

python -m benchmarks.values.fit
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jaxtyping import Bool, Int

from benchmarks.values.cases import bots, home_values
from benchmarks.values.practice import Round, benchmark_rounds, bot_rounds, home_rounds
from oov_jax import Config
from oov_jax.config import MINILM
from oov_jax.data.catalog import load_dataset
from oov_jax.paper.vectors.source import open_vectors
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.values import finder
from oov_jax.text.values.candidates import Spans
from oov_jax.text.values.counts import key_of
from oov_jax.text.values.finder import ROLES, Finder, Weights, score
from oov_jax.text.values.similarity import Embed, remembering
from oov_jax.text.values.units import units_of

_ROWS, _SPANS, _CHOICES = 4096, 12288, 64
_WITHOUT_VECTORS = 0.1


class Choice(NamedTuple):
    """One step of the finder. Where no span is right, it should stop."""

    spans: Spans
    is_right: Bool[np.ndarray, " spans"]


class Batch(NamedTuple):
    spans: Spans
    is_right: Bool[np.ndarray, " spans"]
    choice: Int[np.ndarray, " spans"]
    """Padding belongs to none."""


def choices(round_: Round, embed: Embed, random: Random) -> Iterator[Choice]:
    lexicon, known, asked = round_
    if not lexicon.values:
        return
    own = Finder(lexicon, lexicon.values, known)
    types = own.describer.types
    for example in asked:
        text, units = example.query, units_of(example.query, lexicon)
        has_vectors = random.random() >= _WITHOUT_VECTORS
        unknown = own.describer.unknown(units, known, embed if has_vectors else None)
        suspects = own.prefilter.suspects(replace_arguments(text, lexicon).words)
        listed = {(unit.key, unit.span) for unit in units}
        new = [
            (type_, span)
            for type_, _, span in example.mentions or ()
            if type_ in types and (key_of(type_), span) not in listed
        ]
        random.shuffle(new)
        while spans := own.describer.describe(text, units, unknown, suspects):
            edges, (type_, first, last) = np.array([unit.span for unit in units]), spans.places.T
            right = [
                (type_ == types.index(name)) & (edges[first, 0] == start) & (edges[last, 1] == end)
                for name, (start, end) in new
            ]
            if right and not right[-1].any():
                break
            small = spans._replace(
                rows=spans.rows.astype(np.float16), features=spans.features.astype(np.float16)
            )
            yield Choice(small, np.any([np.zeros(len(first), bool), *right], 0))
            if not new:
                break
            new.pop()
            units = own.with_value(text, units, *spans.places[right[-1].argmax()])


def batches(all_choices: Iterable[Choice]) -> Iterator[Batch]:
    group: list[Choice] = []
    rows = spans = 0
    for choice in all_choices:
        more_rows, more_spans = len(choice.spans.rows), len(choice.is_right)
        if rows + more_rows > _ROWS or spans + more_spans > _SPANS or len(group) == _CHOICES:
            yield _packed(group)
            group, rows, spans = [], 0, 0
        group.append(choice)
        rows, spans = rows + more_rows, spans + more_spans


def _packed(group: Sequence[Choice]) -> Batch:
    def joined(arrays: Sequence[np.ndarray], size: int, padding: int = 0) -> np.ndarray:
        whole = np.concatenate(arrays)
        return np.concatenate(
            [whole, np.full((size - len(whole), *whole.shape[1:]), padding, whole.dtype)]
        )

    rows, first, last, features, _ = zip(*(each.spans for each in group), strict=True)
    starts = np.cumsum([0, *map(len, rows[:-1])])
    first, last = (
        joined([own + start for own, start in zip(places, starts, strict=True)], _SPANS, 1)
        for places in (first, last)
    )
    return Batch(
        Spans(joined(rows, _ROWS), first, last, joined(features, _SPANS), np.zeros(0)),
        joined([each.is_right for each in group], _SPANS),
        joined([np.full(len(each.is_right), n) for n, each in enumerate(group)], _SPANS, _CHOICES),
    )


def loss(weights: Weights, batch: Batch, key: jax.Array, dropout: float) -> jax.Array:
    """The negative log-likelihood of taking a right span, or of stopping where there is none."""
    rows = batch.spans.rows.astype(jnp.float32)
    rows *= jax.random.bernoulli(key, 1 - dropout, (1, rows.shape[1])) / (1 - dropout)
    odds = jnp.exp(jnp.clip(score(weights, batch.spans._replace(rows=rows)), -40, 40))
    every, right = (
        jax.ops.segment_sum(each, batch.choice, _CHOICES) for each in (odds, odds * batch.is_right)
    )
    return (jnp.log1p(every) - jnp.log(jnp.where(right > 0, right, 1))).sum() / _CHOICES


def fit(
    all_choices: list[Choice],
    hidden: int = 16,
    epochs: int = 8,
    decay: float = 0.3,
    dropout: float = 0.1,
    rate: float = 0.01,
) -> Weights:
    random, rng = Random(0), np.random.default_rng(0)
    rows, _, _, features, _ = all_choices[0].spans
    shapes: dict[str, tuple[int, ...]] = dict.fromkeys(ROLES, (rows.shape[1], hidden))
    shapes |= {"span": (features.shape[1], hidden), "bias": (1, hidden), "output": (hidden,)}
    weights = {
        name: rng.normal(0, 0.05, shape).astype(np.float32) for name, shape in shapes.items()
    }
    steps = epochs * sum(1 for _ in batches(all_choices))
    schedule = optax.warmup_cosine_decay_schedule(0, rate, steps // 20, steps)
    optimizer = optax.chain(optax.clip_by_global_norm(1), optax.adamw(schedule, weight_decay=decay))

    @jax.jit
    def step(weights: Any, state: Any, batch: Batch, seed: int) -> tuple[Any, Any]:
        gradients = jax.grad(loss)(weights, batch, jax.random.key(seed), dropout)
        updates, state = optimizer.update(gradients, state, weights)
        return optax.apply_updates(weights, updates), state

    state = optimizer.init(weights)
    for _ in range(epochs):
        for batch in batches(random.sample(all_choices, len(all_choices))):
            weights, state = step(weights, state, batch, random.getrandbits(31))
    return {name: np.asarray(array) for name, array in weights.items()}


def main() -> None:
    random, embed = Random(0), remembering(open_vectors(MINILM))
    rounds = [each for bot in bots("tuning").values() for each in bot_rounds(bot, random)]
    rounds += home_rounds(load_dataset(Config("home")), home_values("tuning"), random)
    for name in ("atis", "geo", "job"):
        rounds += benchmark_rounds(load_dataset(Config("own").replace(data=name)), random)
    weights = fit([choice for each in rounds for choice in choices(each, embed, random)])
    rounded = {name: array.astype(float).round(3).tolist() for name, array in weights.items()}
    path = Path(finder.__file__).with_name("weights.json")
    path.write_text(json.dumps(rounded, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
