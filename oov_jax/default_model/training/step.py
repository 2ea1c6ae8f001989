"""The `open` network's first weights, and the step that trains them."""

from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import optax
from flax import traverse_util
from jaxtyping import Array, Float

from oov_jax.config import Config
from oov_jax.default_model.training.batches import Batch
from oov_jax.models import noise
from oov_jax.models.frames import Allowed
from oov_jax.models.network import Architecture, Network
from oov_jax.models.pointer import Pieces

Flat = dict[str, Any]
"""Weights by their paths."""

TRANSFORMER = "encoder/transformer/"
_WARM_UP = 0.1


class State(NamedTuple):
    tuned: Flat
    optimizer: Any


_adam = optax.scale_by_adam(b2=0.99)


def first_weights(
    architecture: Architecture, outputs: Allowed | Pieces, batch: Batch, pretrained: Any, seed: int
) -> Flat:
    def own(key: Array) -> Flat:
        params = Network(architecture, jax.tree.map(jnp.asarray, outputs)).init(key, *batch)
        flat = traverse_util.flatten_dict(params["params"], sep="/")
        return {path: each for path, each in flat.items() if not path.startswith(TRANSFORMER)}

    loaded = traverse_util.flatten_dict({TRANSFORMER[:-1]: pretrained}, sep="/")
    return jax.device_get(jax.jit(own)(jax.random.key(seed))) | loaded


def split(weights: Flat, frozen_layers: int) -> tuple[Flat, Flat]:
    """Tuned and frozen. Embeddings stay, so that a word which training lacks stays where it was."""
    names = ["subwords", "positions", "norm/", *(f"layer_{n}/" for n in range(frozen_layers))]
    prefixes = tuple(TRANSFORMER + name for name in names)
    frozen = {path: each for path, each in weights.items() if path.startswith(prefixes)}
    return {path: each for path, each in weights.items() if path not in frozen}, frozen


first_optimizer = jax.jit(_adam.init)


def rate_share(progress: float) -> float:
    """A linear warm-up and a linear decay, over `progress` from 0 to 1."""
    return min(progress / _WARM_UP, (1 - progress) / (1 - _WARM_UP))


@partial(jax.jit, static_argnums=(0, 1), donate_argnums=2)
def train_step(
    config: Config,
    architecture: Architecture,
    state: State,
    frozen: Flat,
    outputs: Allowed | Pieces,
    batch: Batch,
    share: Float[Array, ""],
    seed: noise.Seed,
) -> tuple[State, Float[Array, ""]]:
    """AdamW, with a lower rate for the transformer. Also gives the summed loss."""

    def loss_of(tuned: Flat) -> Any:
        params = traverse_util.unflatten_dict(tuned | frozen, sep="/")
        with jax.default_matmul_precision(architecture.matmul_precision):
            return Network(architecture, outputs).apply({"params": params}, *batch, seed)

    def updated(path: str, weights: Array, direction: Array) -> Array:
        rate = (
            config.encoder_learning_rate if path.startswith(TRANSFORMER) else config.learning_rate
        )
        return weights - share * rate * (
            direction + config.weight_decay * (weights.ndim > 1) * weights
        )

    loss, gradients = jax.value_and_grad(loss_of)(state.tuned)
    directions, optimizer = _adam.update(gradients, state.optimizer)
    tuned = {path: updated(path, each, directions[path]) for path, each in state.tuned.items()}
    return State(tuned, optimizer), loss
