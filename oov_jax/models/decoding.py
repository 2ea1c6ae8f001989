"""`Seq2Seq` as the pure functions that a search over pools of queries calls."""

from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, Self

import jax
import jax.numpy as jnp
from jaxtyping import Array, Float

from oov_jax import devices
from oov_jax.config import Config
from oov_jax.models.seq2seq import Lookups, Seq2Seq
from oov_jax.models.tabulated import TABLES

_COMPILED = (
    "embedding_size",
    "hidden_size",
    "decoder",
    "sibling_feeding",
    "gamma",
    "jitter",
    "precision",
    "forbid_absent_arguments",
)
_STEP_FACTORS = {"['recurrent']", "['from_context']", "['from_state']", "['folded_output']"}


class Weights(NamedTuple):
    variables: dict[str, Any]
    lookups: Lookups


@dataclass(frozen=True)
class Seq2SeqDecoding:
    """The search's `Decodable`."""

    config: Config

    @classmethod
    def of(cls, config: Config) -> Self:
        """Keep only the fields that change the compiled program, so that runs can share it."""
        config = config.replace(precision=devices.precision_for(config.network.precision))
        return cls(Config("own").replace(**{name: getattr(config, name) for name in _COMPILED}))

    @property
    def precision(self) -> str:
        return self.config.network.precision

    @partial(jax.jit, static_argnums=0)
    def weights(self, params: Any, lookups: Lookups) -> Weights:
        """Add the tables that decoding looks up."""
        with jax.default_matmul_precision(self.precision):
            weights = self.with_vectors(Weights({"params": params}, lookups), None)
        if self.precision != "bfloat16":
            return weights
        return weights._replace(variables=jax.tree.map_with_path(_halved, weights.variables))

    def with_vectors(self, weights: Weights, vectors: Float[Array, "new size"] | None) -> Weights:
        """Let word id `-1 - i` stand for `vectors[i]`, which was made for these queries."""
        _, tables = self._apply("precompute", weights, vectors, mutable=TABLES)
        return weights._replace(variables=weights.variables | tables)

    def encode(self, weights: Weights, words: Array, length: Array, steps: Array) -> tuple:
        return self._apply("encode", weights, words, length, steps)

    def step(self, weights: Weights, context: Any, state: Any, piece: Array) -> tuple:
        return self._apply("step", weights, context, state, piece)

    def _apply(self, method: str, weights: Weights, *arguments: Any, **options: Any) -> Any:
        model = Seq2Seq(self.config, weights.lookups)
        return model.apply(weights.variables, *arguments, method=method, **options)


def _halved(path: tuple, array: Array) -> Array:
    """Store a matrix that each step multiplies by in bfloat16, so that no call converts it."""
    is_factor = array.ndim == 2 and not _STEP_FACTORS.isdisjoint(map(str, path))
    return array.astype(jnp.bfloat16) if is_factor else array
