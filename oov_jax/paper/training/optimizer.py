"""The two recipes: Adam with a cosine schedule, and the paper's RMSProp.

The learning rate is an input of the step, not part of the optimizer, so that each member of a
population can have its own.
"""

import numpy as np
import optax
from jaxtyping import Float

from oov_jax.config import Config

_CLIP = 5.0
_WARM_UP = 0.04
_FIRST_DECAYED_EPOCH = 5


def descent_direction(config: Config) -> optax.GradientTransformation:
    if config.optimizer == "rmsprop":
        return optax.chain(optax.clip(_CLIP), optax.scale_by_rms(0.95, eps_in_sqrt=False))
    return optax.chain(
        optax.clip_by_global_norm(_CLIP),
        optax.scale_by_adam(b2=0.98),
        optax.add_decayed_weights(config.weight_decay),
    )


def learning_rates(config: Config, epoch: int, steps: int) -> Float[np.ndarray, " steps"]:
    """For each step of an epoch, which counts from 0."""
    if config.optimizer == "rmsprop":
        decays = max(0, epoch + 1 - _FIRST_DECAYED_EPOCH)
        share = np.full(steps, config.learning_rate_decay**decays)
    else:
        progress = (epoch + np.arange(1, steps + 1) / steps) / config.epochs
        final = config.final_rate_share
        cosine = final + (1 - final) * (1 + np.cos(np.pi * progress)) / 2
        share = np.minimum(progress / _WARM_UP, cosine)
    return (config.learning_rate * share).astype(np.float32)
