"""Fitting the confidence (Platt, 1999) and the threshold to examples that were not learned."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
from jaxtyping import Float
from scipy.optimize import minimize
from scipy.special import expit, logit

from oov_jax.data.examples import Example
from oov_jax.default_model.acceptance import Evidence, log_odds, weigh
from oov_jax.default_model.model import OpenModel
from oov_jax.default_model.training.samples import Sample
from oov_jax.forms.frames import FrameInventory
from oov_jax.forms.trees import form_tokens, is_same_form
from oov_jax.runs.network import Calibration, TrainedNetwork
from oov_jax.text.entities import Entry
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.tokens import phrase_of

_SHARE, _MOST = 0.12, 500
_FEWEST_LEFT = 3
"""An intent keeps at least this many examples to train on."""
_INTENT_PRIOR, _SLOTS_PRIOR, _FORM_PRIOR = (0.6, 1.2), (0.6, 0.6, -0.35), (0.4, 0.65, -0.35)
"""A shift and a weight for each feature, as large dev splits of people's sentences have them."""
_PRIOR_WEIGHTS = np.array([2, 20, 20])
"""A few examples move the weights only a little."""
_BOUNDS = (-4, 4), (0.05, 2), (-2, 0)
_INTENT_SHARE = 0.5
"""A wrong intent does most harm, so it may take only this share of the error rate."""
_USUAL_CONFIDENCES = 1 - np.linspace(0.1, 0.85, 20) ** 2
"""They stand beside the held-out ones, so that a small or an easy file can't look flawless."""
_LOWEST, _LOWEST_IF_OPPOSED = 0.5, 0.7
"""Held-out examples hold nothing risky. With opposites, a mistake reverses what was asked."""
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


class Fit(NamedTuple):
    weights: list[float]
    """The shift, and then one for each feature."""
    doubt: float
    """The standard error of the shift."""

    def chances(self, features: Sequence[Sequence[float]]) -> Float[np.ndarray, " parses"]:
        shift, *weights = self.weights
        return expit(shift + np.reshape(features, (-1, len(weights))) @ weights)

    def lowered(self, chances: Float[np.ndarray, " parses"]) -> Float[np.ndarray, " parses"]:
        """Lower the chances by one standard error, which is the larger the fewer the examples."""
        return expit(logit(chances) - self.doubt)


def fit(
    features: Sequence[Sequence[float]], are_right: Sequence[bool], prior: Sequence[float]
) -> Fit:
    def loss(weights: np.ndarray) -> float:
        chances = Fit(weights.tolist(), 0).chances(features)
        penalty = _PRIOR_WEIGHTS[: len(prior)] @ (weights - prior) ** 2
        return penalty - np.log(np.where(are_right, chances, 1 - chances) + 1e-12).sum()

    weights = minimize(loss, prior, bounds=_BOUNDS[: len(prior)]).x.round(4).tolist()
    chances = Fit(weights, 0).chances(features)
    return Fit(weights, (chances @ (1 - chances) + 2 * _PRIOR_WEIGHTS[0]) ** -0.5)


class Trial(NamedTuple):
    """How the network did on one example."""

    evidence: Evidence
    has_intent: bool
    is_right: bool


def trials(network: TrainedNetwork, held_out: Sequence[Example]) -> Iterator[Trial]:
    model, is_tagged = OpenModel(network), isinstance(network.inventory, FrameInventory)
    readings = model.read([example.query for example in held_out], given=False)
    for example, reading, found in zip(held_out, readings, model.runner.run(readings), strict=True):
        if found:
            meaning, evidence = model.best(reading, found)
            forms = meaning.logical_form, example.logical_form
            has_intent = not is_tagged or _intent_of(forms[0]) == _intent_of(forms[1])
            yield Trial(evidence, has_intent, is_same_form(*forms))


def calibrate(network: TrainedNetwork, tried: Sequence[Trial]) -> Calibration:
    frames = network.inventory if isinstance(network.inventory, FrameInventory) else None
    evidence, is_tagged = [each.evidence for each in tried], frames is not None
    has_intent, is_right = [each.has_intent for each in tried], [each.is_right for each in tried]
    of_intents = [[log_odds(each.of_intent)] for each in evidence]
    of_rest = [each.of_rest for each in evidence]
    intent = fit(of_intents, has_intent, _INTENT_PRIOR)
    prior = _SLOTS_PRIOR if is_tagged else _FORM_PRIOR
    rest = fit([*compress(of_rest, has_intent)], [*compress(is_right, has_intent)], prior)
    cosines = [each.nearest for each in compress(evidence, is_right) if each.nearest is not None]
    shift, slope, per_unknown_word = rest.weights
    for_intent = intent.weights[::-1] if is_tagged else ()
    fitted = Calibration(slope, shift, _scope(cosines), for_intent, per_unknown_word)

    # In the usual confidences, the doubt lies with the intent as much as it does in this file's.
    chances = np.array([intent.chances(of_intents), rest.chances(of_rest)])
    has_slots = not frames or frames.labels
    doubts = (1 - chances).sum(1) + np.array([0.5 * is_tagged, 0.5 * bool(has_slots)])
    usual = _USUAL_CONFIDENCES[None] ** (doubts / doubts.sum())[:, None]
    of_intent, of_slots = np.hstack([chances, usual])
    threshold = least_confidence(
        np.array([*(weigh(each, None, fitted, 0)[0] for each in evidence), *_USUAL_CONFIDENCES]),
        intent.lowered(of_intent),
        intent.lowered(of_intent) * rest.lowered(of_slots),
        network.config.open.error_rate,
        _LOWEST_IF_OPPOSED if frames and frames.opposites else _LOWEST,
    )
    return fitted._replace(threshold=threshold)


def least_confidence(
    confidences: Float[np.ndarray, " parses"],
    of_intents: Float[np.ndarray, " parses"],
    of_parses: Float[np.ndarray, " parses"],
    error_rate: float,
    lowest: float,
) -> float:
    """Return the lowest threshold above which these chances of being right keep to the rate."""
    if error_rate == 1:
        return 0.0
    for threshold in np.arange(lowest, 0.99, 0.01).round(2).tolist():
        is_taken = confidences >= threshold
        allowed = error_rate * is_taken.sum()
        wrong_intents, wrong = (1 - of_intents) @ is_taken, (1 - of_parses) @ is_taken
        if wrong <= allowed and wrong_intents <= _INTENT_SHARE * allowed:
            return threshold
    return 0.99


def _scope(cosines: Sequence[float]) -> float:
    own = np.median(cosines) - _SCOPE_GAP if cosines else 0
    weights = len(cosines), _SCOPE_PRIOR_WEIGHT
    return round(float(np.average([own, Calibration().scope], weights=weights)), 4)


def _intent_of(form: str) -> str:
    """Return the first name of an intent with slots, or all of a bare intent's."""
    tokens = form_tokens(form)
    return tokens[1] if tokens[0] == "(" else form


def stored_parses(network: TrainedNetwork, examples: Sequence[Example]) -> list[dict[str, Any]]:
    """Parse the examples with no threshold, both end to end and with arguments given."""
    model = OpenModel(replace(network, config=network.config.replace(min_confidence=0.0)))
    return [
        parse.to_json() | {"arguments_given": given}
        for given in (False, True)
        for parse in model.parse([e.given if given else e.query for e in examples], given)
    ]
