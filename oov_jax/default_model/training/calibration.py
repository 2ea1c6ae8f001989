"""Fitting the confidence to examples that the network has not learned (Platt, 1999)."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from scipy.optimize import minimize

from oov_jax.data.examples import Example
from oov_jax.default_model.model import OpenModel
from oov_jax.default_model.training.samples import Sample
from oov_jax.forms.trees import is_same_form
from oov_jax.runs.network import Calibration, TrainedNetwork
from oov_jax.text.entities import Entry
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.tokens import phrase_of

_SHARE, _MOST = 0.12, 500
_FEWEST_LEFT = 3
"""An intent keeps at least this many examples to train on."""
_PRIOR = Calibration()
_PRIOR_WEIGHTS = 20, 2
"""For slope and shift: a few examples move them only a little."""
_SCOPE_GAP = 0.35
"""The edge of the scope lies this far under the median cosine of right parses."""
_SCOPE_PRIOR_WEIGHT = 10


def held_out_of(examples: Sequence[Example], samples: Sequence[Sample], dev: int) -> list[int]:
    """Choose the last `dev` examples, and more whose wording no other example has."""
    chosen = list(range(len(examples) - dev, len(examples)))
    left = Counter(sample.intent for sample in samples[: len(examples) - dev])
    wordings = [phrase_of(example.given) for example in examples]
    repeats, wanted = Counter(wordings), min(_SHARE * len(examples), _MOST)
    order = sorted(
        range(len(examples) - dev), key=lambda i: hashlib.sha256(wordings[i].encode()).digest()
    )
    for index in order:
        intent = samples[index].intent
        if len(chosen) < wanted and repeats[wordings[index]] == 1 and left[intent] > _FEWEST_LEFT:
            left[intent] -= 1
            chosen.append(index)
    return chosen


def without_names_of(
    network: TrainedNetwork, held_out: Sequence[Example], seen: Sequence[Example]
) -> TrainedNetwork:
    """Take from the lexicon the values that only the held-out examples have."""

    def named(examples: Sequence[Example]) -> set[tuple[str, str]]:
        return {mention[:2] for each in examples for mention in each.mentions or ()}

    if network.config.data != "own":  # the others come with a list of their names
        return network
    lexicon, unseen = network.lexicon, named(held_out) - named(seen)
    entries: list[Entry] = [entry for entry in lexicon.entries if entry[1:] not in unseen]
    types = {entry.type for entry in entries}
    entries += [entry for entry in lexicon.entries if entry.type not in types]
    lexicon = Lexicon(entries, lexicon.number_types, lexicon.unnumbered, lexicon.usage)
    return replace(network, lexicon=lexicon)


def calibrate(network: TrainedNetwork, held_out: Sequence[Example]) -> Calibration:
    model = OpenModel(network)
    readings = model.read([example.query for example in held_out], given=False)
    odds, are_right, cosines = [], [], []
    for example, reading, prediction in zip(
        held_out, readings, model.predict(readings), strict=True
    ):
        if prediction:
            meaning, evidence = model.best(reading, prediction)
            odds.append(evidence.log_odds)
            are_right.append(is_same_form(meaning.logical_form, example.logical_form))
            if are_right[-1] and evidence.nearest is not None:
                cosines.append(evidence.nearest)

    def loss(weights: np.ndarray) -> float:
        margins = np.where(are_right, 1, -1) * (weights[0] * np.array(odds) + weights[1])
        return np.logaddexp(0, -margins).sum() + _PRIOR_WEIGHTS @ (weights - _PRIOR[:2]) ** 2

    slope, shift = minimize(loss, _PRIOR[:2], bounds=[(0.05, 2), (-4, 4)]).x
    own = np.median(cosines) - _SCOPE_GAP if cosines else 0
    scope = np.average([own, _PRIOR.scope], weights=[len(cosines), _SCOPE_PRIOR_WEIGHT])
    return Calibration(*(round(float(each), 4) for each in (slope, shift, scope)))


def stored_parses(network: TrainedNetwork, examples: Sequence[Example]) -> list[dict[str, Any]]:
    """Parse the examples with no threshold, both end to end and with arguments given."""
    model = OpenModel(replace(network, config=network.config.replace(min_confidence=0.0)))
    return [
        parse.to_json() | {"arguments_given": given}
        for given in (False, True)
        for parse in model.parse([e.given if given else e.query for e in examples], given)
    ]
