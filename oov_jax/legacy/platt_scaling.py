"""From a model's probability for a parse to the chance that it is right (Platt scaling)."""

import numpy as np
from jaxtyping import Float
from scipy.special import expit, logit

_SLOPE = 0.79
"""Fitted on the dev queries, pairs and rewordings of all data sets, which needed no shift."""
_SUREST = 0.9999


def calibrated(probabilities: Float[np.ndarray, " parses"]) -> Float[np.ndarray, " parses"]:
    return expit(_SLOPE * logit(np.clip(probabilities, 0, _SUREST)))
