"""Kernel ridge regression that lifts a lesson's intent near it, and not near training examples."""

from collections.abc import Callable

import numpy as np
from jaxtyping import Float, Int

from oov_jax.default_model.outputs import Objection
from oov_jax.default_model.running import EXEMPLARS_AT_ONCE
from oov_jax.models.frames import SHARPNESS, Exemplars
from oov_jax.models.vectors import unit

FORBIDDING = [Objection.NEGATED, Objection.DEFERRED, Objection.EXCEPTED]
_MILD = [Objection.REPORTED, Objection.UNCLEAR]
_LEAD = 0.25
"""The cosine by which a lesson's intent leads the others at the lesson."""
_LEAD_OF_AN_ANCHOR = 0.15
"""The cosine by which a training example's intent stays ahead of a new one."""
_SHRINKAGE = 0.1
"""A new intent's cosines are lower by this over its number of lessons."""
_RIDGE = 0.05
_DRAWN_BY_THE_LESSONS = 0.1
"""An objection with this mean probability over a new intent's lessons is usual for it."""


def fit_exemplars(
    lessons: Float[np.ndarray, "lessons size"],
    objections: Float[np.ndarray, "lessons objections"],
    intents: Int[np.ndarray, " lessons"],
    anchors: Float[np.ndarray, "anchors size"],
    prototypes: Float[np.ndarray, "known size"],
    counterexamples: Callable[[], Float[np.ndarray, "counterexamples size"]],
) -> tuple[Float[np.ndarray, "intents size"], Exemplars]:
    """Fit the lessons' exemplars. A new intent gets the mean of its lessons as a prototype."""
    known, count = len(prototypes), len(lessons)
    new = [lessons[intents == intent] for intent in range(known, intents.max() + 1)]
    prototypes = np.vstack([prototypes, *(own.mean(0) for own in new)]).astype(np.float32)
    bias = np.array([0] * known + [-_SHRINKAGE / len(own) for own in new])

    # Excusing a strong objection bares the milder ones that it hid.
    unhidden = objections[:, [Objection.NONE, *_MILD]].sum(1, keepdims=True)
    bared = objections[:, _MILD] / (1e-9 + unhidden)
    objections = objections.copy()
    objections[:, _MILD] = bared
    excused = np.zeros((len(prototypes), len(Objection)))
    for intent in range(known, len(prototypes)):
        excused[intent] = objections[intents == intent].mean(0) > _DRAWN_BY_THE_LESSONS
    excused[:, [Objection.NONE, Objection.SEVERAL]] = 0
    rivals = counterexamples() if excused[:, FORBIDDING].any() else lessons[:0]

    anchors = anchors.astype(np.float32).reshape(-1, lessons.shape[1])
    nearest = np.argsort(-(anchors @ lessons.T).max(1), kind="stable")
    room = max(EXEMPLARS_AT_ONCE - count - len(rivals), count)
    vectors = np.vstack([lessons, anchors[nearest[:room]]])
    cosines = vectors @ unit(prototypes).T + bias
    wanted, own = np.zeros_like(cosines), (np.arange(count), intents)
    others = np.where(np.arange(len(prototypes)) == intents[:, None], -1, cosines[:count]).max(1)
    wanted[own] = np.maximum(0, others + _LEAD - cosines[own])
    ceiling = cosines[count:, :known].max(1, keepdims=True) - _LEAD_OF_AN_ANCHOR
    wanted[count:, known:] = np.minimum(0, ceiling - cosines[count:, known:])

    kernel = np.exp(SHARPNESS * (vectors @ vectors.T - 1)) + _RIDGE * np.eye(len(vectors))
    weights = np.pad(np.linalg.solve(kernel, wanted), [(0, len(rivals)), (0, 0)])
    places = np.arange(len(weights))
    kinds = places < count, places >= len(vectors)
    return prototypes, Exemplars(np.vstack([vectors, rivals]), weights, *kinds, bias, excused)
