"""Models that train side by side, under `vmap`. A single model is a population of one."""

from collections.abc import Sequence
from functools import cached_property, partial
from operator import itemgetter

import jax
import numpy as np
from jaxtyping import Float

from oov_jax import devices
from oov_jax.config import Config
from oov_jax.fitting.descent import TrainState
from oov_jax.models.seq2seq import Batch, Lookups
from oov_jax.paper.training.batches import Layout, pad_batches
from oov_jax.paper.training.step import StepInputs, initial_state, initial_states, update_all
from oov_jax.runs.checkpoints import Checkpoint

MAY_DIFFER = ("seed", "fold", "learning_rate", "epochs")
"""The config fields that the compiled step does not depend on."""

_STEPS_PER_CALL = 32


def shared_config(config: Config) -> Config:
    """Reset the fields in which members may differ, which leaves the step's static argument."""
    return config.replace(**{name: getattr(Config(config.data), name) for name in MAY_DIFFER})


def state_shapes(config: Config, lookups: Lookups) -> TrainState:
    return jax.eval_shape(partial(initial_state, config), lookups, np.uint32(0))


def resumed_state(config: Config, lookups: Lookups, checkpoint: Checkpoint) -> TrainState:
    structure = jax.tree.structure(state_shapes(config, lookups).optimizer)
    return TrainState(checkpoint.params, jax.tree.unflatten(structure, checkpoint.optimizer))


class Population:
    """Members are padded to the largest vocabulary and batch among them, which changes nothing."""

    def __init__(
        self,
        configs: Sequence[Config],
        lookups: Sequence[Lookups],
        layouts: Sequence[Layout],
        resumed: Sequence[TrainState | None],
        room: Lookups | None = None,
    ) -> None:
        """`room` is a stack of lookups to pad to, so that populations share a compiled step."""
        self._config, self._own_lookups = shared_config(configs[0]), lookups
        self._mesh = devices.mesh_for(len(configs))
        rows, source, target = np.max(layouts, axis=0).tolist()
        self._layout = Layout(rows + -rows % self._mesh.shape[devices.ROWS], source, target)
        self._lookups = devices.shard(devices.stack(lookups, room), self._mesh, devices.MEMBERS)
        seeds = np.array([config.seed for config in configs], np.uint32)
        fresh = devices.to_host(initial_states(self._config, self._lookups, seeds))
        states = [
            state or jax.tree.map(itemgetter(member), fresh) for member, state in enumerate(resumed)
        ]
        self._states = devices.shard(devices.stack(states, like=fresh), self._mesh, devices.MEMBERS)

    def train_epoch(self, epochs: Sequence[StepInputs | None]) -> Float[np.ndarray, " members"]:
        """Return each member's summed loss. A member whose epoch is `None` stays as it is."""
        steps = max(len(epoch.learning_rate) for epoch in epochs if epoch)
        inputs = self._stack(epochs, steps + -steps % _STEPS_PER_CALL)
        losses = []
        for start in range(0, steps, _STEPS_PER_CALL):
            batch, *scalars = jax.tree.map(
                itemgetter(np.s_[:, start : start + _STEPS_PER_CALL]), inputs
            )
            batch = devices.shard(batch, self._mesh, devices.MEMBERS, None, devices.ROWS)
            own = StepInputs(batch, *devices.shard(scalars, self._mesh, devices.MEMBERS))
            count = np.int32(min(_STEPS_PER_CALL, steps - start))
            self._states, loss = update_all(self._config, self._states, self._lookups, own, count)
            losses.append(loss)
        return np.sum(devices.to_host(losses), axis=0)

    def states(self) -> list[TrainState]:
        """Fetch each member's state, without its padding."""
        stacked = devices.to_host(self._states)
        return [devices.unstack(stacked, *own) for own in enumerate(self._own_shapes)]

    @cached_property
    def _own_shapes(self) -> list[TrainState]:
        return [state_shapes(self._config, lookups) for lookups in self._own_lookups]

    def _stack(self, epochs: Sequence[StepInputs | None], steps: int) -> StepInputs:
        nothing = StepInputs(
            Batch(*np.zeros((4, 0, 0, 0), np.int32)),
            np.zeros(0, np.float32),
            np.zeros(0, np.uint32),
        )
        return devices.stack(
            [
                StepInputs(
                    pad_batches(batch, steps, self._layout),
                    *(np.pad(part, (0, steps - len(part))) for part in scalars),
                )
                for batch, *scalars in (epoch or nothing for epoch in epochs)
            ]
        )
