"""Learning new words by resuming a finished run (Ray et al., 4.4). Nothing is written."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from typing import Any, TypeVar

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jaxtyping import Array, Float

from oov_jax import devices
from oov_jax.config import Config
from oov_jax.data.lookups import lookups_of
from oov_jax.errors import OovJaxError
from oov_jax.fitting.descent import TrainState, descend
from oov_jax.fitting.loop import Epoch, Member, Report, run_epochs
from oov_jax.forms.vocabulary import UNKNOWN_ID
from oov_jax.models.seq2seq import Lookups
from oov_jax.models.vectors import unit
from oov_jax.paper.training.batches import EncodedExample, pack_epoch
from oov_jax.paper.training.population import Population, resumed_state
from oov_jax.paper.training.step import StepInputs, batch_loss, training_precision
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.runs.checkpoints import History
from oov_jax.runs.lstm import TrainedLstm

Additions = Sequence[tuple[list[str], list[int]]]
"""New examples: their words, and the pieces to write for them."""

_State = TypeVar("_State")

_MEMBERS_PER_ACCELERATOR = 32
_RESUMED_RATE = 2e-3
"""Where Dong and Lapata's schedule ends. A cosine schedule ends too low to learn a word."""
_REPEATS, _REHEARSED = 16, 1000
"""An epoch has each new example so often, among at most so many old ones."""
_VECTOR_RATE, _VECTOR_STEPS = 0.04, 30


def fine_tune(
    trained: TrainedLstm,
    base: TrainingSet,
    additions: Sequence[Additions],
    at_once: int | None = None,
    done: Callable[[int], object] | None = None,
) -> list[TrainedLstm]:
    """Train a copy of `trained` for each of `additions`, on them and on `base`'s examples.

    The new words' vectors are fitted first. Then a copy goes on until its new examples are down to
    the final loss, but for no more epochs than training took. Each epoch's rate falls to the final
    one. `at_once` copies train as one population, and `done` is told their number.
    """
    require_same_data(trained, base)
    sets = [base.with_examples(own, new_words=True) for own in additions]
    lookups = [_fitted_lookups(trained, data, len(base.examples)) for data in sets]
    own_lookups = lookups_of(trained.vocabulary, trained.checkpoint.vectors)
    state = resumed_state(trained.config, own_lookups, trained.checkpoint)
    layouts, room = [data.layout for data in sets], devices.stack(lookups)
    # One model keeps a CPU busy, so there a copy that is done should not wait for others.
    per_device = 1 if jax.default_backend() == "cpu" else _MEMBERS_PER_ACCELERATOR
    at_once = at_once or per_device * jax.device_count()

    copies = []
    for start in range(0, len(sets), at_once):
        chosen, chosen_lookups = sets[start : start + at_once], lookups[start : start + at_once]
        states = [_with_words(state, len(data.vocabulary.words)) for data in chosen]
        population = Population([base.config] * len(chosen), chosen_lookups, layouts, states, room)
        histories = _train_back_to_final_loss(
            population, chosen, len(base.examples), trained.checkpoint.history
        )
        for data, own, tuned, history in zip(
            chosen, chosen_lookups, population.states(), histories, strict=True
        ):
            copies.append(_copy(trained, data, own, tuned, history))
        if done:
            done(len(chosen))
    return copies


class Resumed:
    """A finished run that goes on, with the examples and rates that the caller picks."""

    def __init__(self, trained: TrainedLstm, data: TrainingSet) -> None:
        """`data` may have more words and pieces than `trained`."""
        self._trained, self._data = trained, data
        self._lookups = lookups_of(data.vocabulary, _vectors(trained, data))
        own_lookups = lookups_of(trained.vocabulary, trained.checkpoint.vectors)
        state = resumed_state(trained.config, own_lookups, trained.checkpoint)
        state = _with_words(state, len(data.vocabulary.words))
        self._population = Population([data.config], [self._lookups], [data.layout], [state])

    def train(
        self, examples: Sequence[EncodedExample], rate: float, rng: np.random.Generator
    ) -> TrainedLstm:
        """Make one pass over `examples`, and return the run as it then is."""
        inputs = _pass(self._data, examples, rate, rate, rng)
        if not np.isfinite(self._population.train_epoch([inputs])).all():
            raise OovJaxError("the loss turned NaN in fine-tuning; the run itself is unchanged")
        [state] = self._population.states()
        return _copy(self._trained, self._data, self._lookups, state, [])


def require_same_data(trained: TrainedLstm, base: TrainingSet) -> None:
    if base.fingerprint != trained.checkpoint.data_fingerprint:
        raise OovJaxError("this run was trained on other data than it now finds: train it again")


def _copy(
    trained: TrainedLstm,
    data: TrainingSet,
    lookups: Lookups,
    state: TrainState,
    history: History,
) -> TrainedLstm:
    checkpoint = replace(
        trained.checkpoint,
        params=state.params,
        optimizer=jax.tree.leaves(state.optimizer),
        vectors=lookups.vectors,
        history=trained.checkpoint.history + history,
        data_fingerprint=data.fingerprint,
    )
    return replace(trained, vocabulary=data.vocabulary, checkpoint=checkpoint)


def _vectors(trained: TrainedLstm, data: TrainingSet) -> np.ndarray | None:
    known = trained.checkpoint.vectors
    return None if known is None else np.concatenate([known, data.word_vectors(len(known))])


def _fitted_lookups(trained: TrainedLstm, data: TrainingSet, old: int) -> Lookups:
    """Fit the new words' vectors to the examples from number `old` on, with the network frozen.

    A network that may change learns a few examples by heart, from the words around the new one. A
    frozen one leaves the new word to explain them, and so the word carries over to other sentences.
    """
    vectors, known = _vectors(trained, data), len(trained.vocabulary.words)
    if vectors is None or len(vectors) == known:
        return lookups_of(data.vocabulary, vectors)
    for index, word in enumerate(data.vocabulary.words[known:], known):
        if not (vectors[index].any() or word in data.vocabulary.arguments):  # a file may lack it
            [vectors[index]] = unit(vectors[:known].mean(0, keepdims=True))
    config, lookups = trained.config, lookups_of(data.vocabulary, vectors)
    params = _with_words(trained.checkpoint.params, len(vectors))
    telling = (example for example in data.examples[old:] if max(example.words) >= known)
    examples = list(islice(cycle(telling), _VECTOR_STEPS * config.training.batch_size))
    steps = _pass(data, examples, _VECTOR_RATE, 0, np.random.default_rng(config.seed))
    inputs = jax.device_put((params, lookups, vectors[known:], steps))
    vectors[known:] = jax.device_get(_turned(config, *inputs))
    return lookups._replace(vectors=vectors)


@partial(jax.jit, static_argnums=0)
def _turned(
    config: Config, params: Any, lookups: Lookups, new: Float[Array, "new size"], steps: StepInputs
) -> Float[Array, "new size"]:
    """Train the last vectors. Each keeps its length, so an argument token stays without one."""
    length = partial(optax.safe_norm, axis=1, keepdims=True)

    def turn(state: TrainState, inputs: StepInputs) -> tuple[TrainState, Array]:
        def loss_of(own: Array) -> Array:
            vectors = jnp.asarray(lookups.vectors).at[-len(own) :].set(own)
            return batch_loss(config, params, lookups._replace(vectors=vectors), inputs)

        adam = optax.chain(optax.scale_by_adam(), optax.scale(-inputs.learning_rate))
        (moved, moments), loss = descend(loss_of, adam, state, training_precision(config))
        return TrainState(moved * length(new, 0.0) / length(moved, 1e-9), moments), loss

    return jax.lax.scan(turn, TrainState(new, optax.adam(0.0).init(new)), steps)[0].params


def _with_words(state: _State, words: int) -> _State:
    """Give each new word the embedding of the unknown word, as which it was read until now."""

    def grow(path: Any, array: np.ndarray) -> np.ndarray:
        if "word_embedding" not in jax.tree_util.keystr(path):
            return array
        return np.concatenate([array, array[[UNKNOWN_ID] * (words - len(array))]])

    return jax.tree.map_with_path(grow, state)


def _train_back_to_final_loss(
    population: Population, sets: Sequence[TrainingSet], old: int, before: History
) -> list[History]:
    """Train until the loss of the new examples, from number `old` on, is down to the final one."""
    final_rate, final_loss = before[-1]["learning_rate"], before[-1]["loss"]
    rates = max(_RESUMED_RATE, final_rate), final_rate
    most = [data.config.training.epochs * (len(data.examples) > old) for data in sets]
    members = [Member(epochs, target_loss=final_loss) for epochs in most]

    def train_epoch(_: Report) -> list[Epoch | None]:
        passes, checks = list[StepInputs | None](), list[StepInputs | None]()
        for data, member in zip(sets, members, strict=True):
            rng = np.random.default_rng([data.config.seed, len(before) + len(member.history)])
            new = [*data.examples[old:]] * _REPEATS
            rehearsed = [data.examples[index] for index in rng.permutation(old)[:_REHEARSED]]
            passes.append(None if member.is_done else _pass(data, new + rehearsed, *rates, rng))
            checks.append(None if member.is_done else _pass(data, new, 0, 0, rng))
        population.train_epoch(passes)
        losses = population.train_epoch(checks).tolist()
        return [
            check and Epoch(loss / (_REPEATS * (len(data.examples) - old)), final_rate)
            for data, check, loss in zip(sets, checks, losses, strict=True)
        ]

    if any(most):
        run_epochs(members, train_epoch)
    return [member.history for member in members]


def _pass(
    data: TrainingSet,
    examples: Sequence[EncodedExample],
    first_rate: float,
    last_rate: float,
    rng: np.random.Generator,
) -> StepInputs:
    batches = pack_epoch(examples, data.layout, rng)
    seeds = rng.integers(2**32, size=len(batches.words), dtype=np.uint32)
    return StepInputs(batches, np.linspace(first_rate, last_rate, len(seeds), dtype="f4"), seeds)
