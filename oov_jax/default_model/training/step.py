"""The `open` network's first weights, and the step that trains them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from flax import traverse_util
from jaxtyping import Array, Float

from oov_jax import devices
from oov_jax.default_model.outputs import architecture_of, outputs_of
from oov_jax.default_model.training.batches import Batch
from oov_jax.fitting.descent import TrainState, descend
from oov_jax.models import noise
from oov_jax.models.frames import Allowed
from oov_jax.models.network import Architecture, Network
from oov_jax.models.pointer import Pieces
from oov_jax.runs.network import TrainedNetwork

Flat = dict[str, Any]
"""Weights by their paths."""

_TRANSFORMER = "encoder/transformer/"
_WARM_UP = 0.1


class _Descent(NamedTuple):
    """The optimizer's part of a config, so that runs which differ in the rest share a program."""

    encoder_rate: float
    rate: float
    weight_decay: float


class Tuner:
    """Holds the weights, whole on each device, and spreads a batch's rows over the devices."""

    def __init__(self, network: TrainedNetwork, batch: Batch) -> None:
        self._network, self._config, self._mesh = network, network.config, devices.mesh_for(1)
        own, training = network.config.open, network.config.training
        rates = own.encoder_learning_rate, training.learning_rate
        self._descent = _Descent(*rates, training.weight_decay)
        self._architecture, outputs = architecture_of(network), outputs_of(network)
        weights = _first_weights(network, self._architecture, outputs, batch)
        tuned, self._frozen = _split(weights, self._architecture.frozen_layers)
        self._state = TrainState(tuned, ())
        self._fixed = devices.shard((self._frozen, outputs), self._mesh)

    def start(self, tuned: Flat, moments: Sequence[np.ndarray] = ()) -> None:
        """Put the weights on the devices, with `tuned` in place of the first ones."""
        weights = jax.tree.map(partial(np.asarray, dtype=np.float32), self._state.params | tuned)
        state = jax.jit(_optimizer(self._descent, 0.0).init)(weights)
        if moments:
            state = jax.tree.unflatten(jax.tree.structure(state), moments)
        self._state = devices.shard(TrainState(weights, jax.device_get(state)), self._mesh)

    def update(self, batch: Batch, done: float) -> Any:
        """Start a step, with the share `done` of training behind it, and return its summed loss."""
        seed = np.uint32(Random(f"{self._config.seed} {done}").getrandbits(32))
        inputs = devices.shard(batch, self._mesh, devices.ROWS), np.float32(rate_share(done)), seed
        self._state, loss = train_step(
            self._descent, self._architecture, self._state, *self._fixed, *inputs
        )
        return loss

    def arrays(self) -> tuple[Flat, list[np.ndarray]]:
        tuned, moments = jax.tree.map(np.array, self._state)
        return tuned, jax.tree.leaves(moments)

    def network(self) -> TrainedNetwork:
        weights = jax.tree.map(np.array, self._state.params) | self._frozen
        return replace(self._network, params=traverse_util.unflatten_dict(weights, sep="/"))


def rate_share(progress: float) -> float:
    """Warm up and decay linearly, over `progress` from 0 to 1."""
    return min(progress / _WARM_UP, (1 - progress) / (1 - _WARM_UP))


@partial(jax.jit, static_argnums=(0, 1), donate_argnums=2)
def train_step(
    descent: _Descent,
    architecture: Architecture,
    state: TrainState,
    frozen: Flat,
    outputs: Allowed | Pieces,
    batch: Batch,
    share: Float[Array, ""],
    seed: noise.Seed,
) -> tuple[TrainState, Float[Array, ""]]:
    def loss_of(tuned: Flat) -> Any:
        params = traverse_util.unflatten_dict(tuned | frozen, sep="/")
        return Network(architecture, outputs).apply({"params": params}, *batch, seed)

    return descend(loss_of, _optimizer(descent, share), state, architecture.matmul_precision)


def _optimizer(descent: _Descent, share: Any) -> optax.GradientTransformation:
    """Make AdamW at this share of its learning rates, of which the transformer has a lower one."""
    rates = {True: descent.encoder_rate, False: descent.rate}
    return optax.chain(
        optax.scale_by_adam(b2=0.99),
        optax.add_decayed_weights(
            descent.weight_decay, lambda flat: {p: w.ndim > 1 for p, w in flat.items()}
        ),
        optax.multi_transform(
            {is_transformer: optax.scale(-share * rate) for is_transformer, rate in rates.items()},
            lambda flat: {path: path.startswith(_TRANSFORMER) for path in flat},
        ),
    )


def _first_weights(
    network: TrainedNetwork, architecture: Architecture, outputs: Allowed | Pieces, batch: Batch
) -> Flat:
    """Draw all weights but the transformer's, which `network` holds as they were pretrained."""

    def drawn(key: Array) -> Flat:
        untrained = Network(architecture, jax.tree.map(jnp.asarray, outputs))
        params = untrained.init(key, *batch)["params"]
        flat = traverse_util.flatten_dict(params, sep="/")
        return {path: each for path, each in flat.items() if not path.startswith(_TRANSFORMER)}

    pretrained = traverse_util.flatten_dict({_TRANSFORMER[:-1]: network.params}, sep="/")
    return jax.device_get(jax.jit(drawn)(jax.random.key(network.config.seed))) | pretrained


def _split(weights: Flat, frozen_layers: int) -> tuple[Flat, Flat]:
    """Part tuned from frozen. Embeddings stay, so that a word which training lacks stays put."""
    names = ["subwords", "positions", "norm/", *(f"layer_{n}/" for n in range(frozen_layers))]
    prefixes = tuple(_TRANSFORMER + name for name in names)
    frozen = {path: each for path, each in weights.items() if path.startswith(prefixes)}
    return {path: each for path, each in weights.items() if path not in frozen}, frozen
