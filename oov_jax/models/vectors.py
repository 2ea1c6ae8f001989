"""Arithmetic on vectors, on the host."""

import numpy as np
from jaxtyping import Float


def unit(vectors: Float[np.ndarray, "count size"]) -> Float[np.ndarray, "count size"]:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
