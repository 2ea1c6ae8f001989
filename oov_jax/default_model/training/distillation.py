"""Training the student, a small LSTM that says what the network would (Tang et al., 2019).

It learns from varied examples, and from garbled ones, on which it must share the network's doubt.
"""

import math
from collections.abc import Sequence
from functools import partial
from itertools import chain, count, islice
from random import Random
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jaxtyping import Array, Float, Int

from oov_jax.default_model.outputs import architecture_of, mark_ids, outputs_of, with_embeddings
from oov_jax.default_model.reading import Reader
from oov_jax.default_model.rows import as_rows, fill_rows
from oov_jax.default_model.training.epochs import EpochSampler
from oov_jax.default_model.training.step import rate_share
from oov_jax.fitting.descent import TrainState, descend
from oov_jax.fitting.loop import Epoch, Member, Report, run_epochs
from oov_jax.models import noise
from oov_jax.models.frames import SCALE, Allowed
from oov_jax.models.network import Architecture, Network
from oov_jax.models.query_encoder import Rows
from oov_jax.runs.network import TrainedNetwork

_TEXTS_PER_EXAMPLE, _FEWEST_TEXTS, _MOST_TEXTS = 2, 4500, 9000
_GARBLED = 0.3
_COMMON_WORDS = 6000
_ROWS, _LENGTH = 8, 48
_EPOCHS, _RATE = 8, 0.006
_SENTENCE_WEIGHT = 5


class _Opinion(NamedTuple):
    """All that a network says of some rows, as logits. Slots are those of `intents`."""

    sentences: Float[Any, "rows queries size"]
    intents: Int[Any, "rows queries"]
    of_queries: Sequence[Float[Any, "rows queries ..."]]
    of_words: Sequence[Float[Any, "rows length classes"]]


def distil(network: TrainedNetwork, epochs: EpochSampler) -> dict[str, Any]:
    """Train a student of `network`, and return its weights."""
    random, teacher = Random(network.config.seed), architecture_of(network)
    texts = _texts(network, epochs, random)
    rows = _rows(network, texts)
    params, outputs = jax.device_put((network.params, outputs_of(network)))
    steps = len(rows.segments) // _ROWS
    in_order = np.arange(len(rows.segments)).reshape(steps, _ROWS)
    opinions = [_ask(teacher, params, outputs, _taken(rows, chosen)) for chosen in in_order]
    wanted = jax.tree.map(lambda *parts: np.concatenate(parts), *opinions)
    state = _first_state(teacher.of_student, params, outputs, _taken(rows, in_order[0]))
    member, rng = Member(_EPOCHS), np.random.default_rng(network.config.seed)
    orders = [rng.permutation(len(rows.segments)).reshape(steps, _ROWS) for _ in range(_EPOCHS)]

    def train_epoch(_: Report) -> list[Epoch]:
        nonlocal state
        epoch, total = len(member.history), 0.0
        for number, chosen in enumerate(orders[epoch], epoch * steps):
            rate = np.float32(_RATE * rate_share((number + 0.5) / (steps * _EPOCHS)))
            batch, seed = _taken((rows, wanted), chosen), rng.integers(2**32, dtype=np.uint32)
            state, loss = _train_step(
                teacher.of_student, state, params, outputs, *batch, rate, seed
            )
            total += loss
        return [Epoch(float(total) / len(texts), float(rate))]

    run_epochs([member], train_epoch, "Distilling")
    return jax.device_get(state.params)


def _texts(network: TrainedNetwork, epochs: EpochSampler, random: Random) -> list[str]:
    dataset = network.dataset()
    size = _TEXTS_PER_EXAMPLE * (len(dataset.train) + len(dataset.dev))
    draws = chain.from_iterable(map(epochs.draw, count(network.config.training.epochs)))
    texts = [each.text for each in islice(draws, min(max(size, _FEWEST_TEXTS), _MOST_TEXTS))]
    common = list(network.subwords.dictionary)[:_COMMON_WORDS]

    def garbled(text: str) -> str:
        words, other = text.split(), random.choice(texts).split()
        at, cut = random.randint(0, len(words)), random.randint(0, len(other))
        new = random.choices(common, k=random.randint(1, 3))
        ways = (
            words[:at] + other[cut:],
            words[:at] + new + words[at + len(new) :],
            words[:at] + new[:1] + words[at + 1 :],
            words[:at] + other[cut : cut + 3] + words[at:],
        )
        return " ".join(random.choice(ways))

    return [garbled(text) if random.random() < _GARBLED else text for text in texts]


def _rows(network: TrainedNetwork, texts: Sequence[str]) -> Rows:
    read = partial(Reader(network).read, given=False)
    readings = [each for each in map(read, texts) if 0 < len(each.subwords) <= _LENGTH]
    sizes = np.array([[len(each.subwords)] for each in readings])
    rows = [[readings[index] for index in row] for row in fill_rows(sizes, [_LENGTH])]
    return as_rows(rows, _ROWS * max(1, math.ceil(len(rows) / _ROWS)), _LENGTH, mark_ids(network))


def _taken(tree: Any, rows: np.ndarray) -> Any:
    return jax.tree.map(lambda part: part[rows], tree)


def _opinion(
    network: Network, rows: Rows, intents: Array | None = None, seed: noise.Seed | None = None
) -> _Opinion:
    encoded, objections = network.encode(rows, seed)
    logits = SCALE * network.head.cosines(encoded)
    intents = logits.argmax(-1) if intents is None else intents
    tags, _, implied = network.head.slot_logits(rows, encoded, intents)
    of_queries = logits, objections.logits, implied
    return _Opinion(encoded.sentences, intents, of_queries, (tags, objections.roles))


@partial(jax.jit, static_argnums=0)
def _ask(architecture: Architecture, params: Any, outputs: Allowed, rows: Rows) -> _Opinion:
    return _opinion(Network(architecture, outputs).bind({"params": params}), rows)


@partial(jax.jit, static_argnums=0)
def _first_state(
    architecture: Architecture, teacher: Any, outputs: Allowed, rows: Rows
) -> TrainState:
    own: Any = Network(architecture, outputs).init(jax.random.key(0), rows, method=_opinion)
    own = own["params"]
    del own["encoder"]["transformer"]
    own["head"]["prototypes"] = teacher["head"]["prototypes"].astype(jnp.float32)
    return TrainState(own, _adam(0.0).init(own))


@partial(jax.jit, static_argnums=0, donate_argnums=1)
def _train_step(
    architecture: Architecture,
    state: TrainState,
    teacher: Any,
    outputs: Allowed,
    rows: Rows,
    wanted: _Opinion,
    rate: Float[Array, ""],
    seed: noise.Seed,
) -> tuple[TrainState, Float[Array, ""]]:
    def summed(ours: Sequence[Array], theirs: Sequence[Array], counts: Array) -> Array:
        losses = map(optax.softmax_cross_entropy, ours, map(jax.nn.softmax, theirs))
        return (counts * sum(each.reshape(*counts.shape, -1).sum(-1) for each in losses)).sum()

    def loss_of(own: Any) -> Array:
        # Its vectors must lie where the teacher's do, so the prototypes stay.
        head = own["head"] | {"prototypes": jax.lax.stop_gradient(own["head"]["prototypes"])}
        own = own | {"head": head}
        network = Network(architecture, outputs).bind({"params": with_embeddings(own, teacher)})
        said, is_query = _opinion(network, rows, wanted.intents, seed), rows.membership.any(-1)
        cosines = (said.sentences * wanted.sentences).sum(-1)
        loss = summed(said.of_queries, wanted.of_queries, is_query)
        loss += summed(said.of_words, wanted.of_words, rows.is_word)
        return loss - _SENTENCE_WEIGHT * (is_query * cosines).sum()

    return descend(loss_of, _adam(rate), state)


def _adam(rate: Any) -> optax.GradientTransformation:
    return optax.chain(optax.scale_by_adam(b2=0.99), optax.scale(-rate))
