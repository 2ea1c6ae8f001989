"""Learning new words by resuming a finished run (Ray et al., 4.4). Nothing is written."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import Any, TypeVar

import jax
import numpy as np

from oov_jax import devices
from oov_jax.data.lookups import lookups_of
from oov_jax.errors import OovJaxError
from oov_jax.forms.vocabulary import UNKNOWN_ID
from oov_jax.models.seq2seq import Lookups
from oov_jax.paper.training.batches import EncodedExample, pack_epoch
from oov_jax.paper.training.new_vectors import fit_vectors
from oov_jax.paper.training.population import Population, resumed_state
from oov_jax.paper.training.step import StepInputs, TrainState
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.paper.vectors.source import unit
from oov_jax.runs.folder import Trained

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
    trained: Trained,
    base: TrainingSet,
    additions: Sequence[Additions],
    at_once: int | None = None,
    done: Callable[[int], object] | None = None,
) -> list[Trained]:
    """One copy of `trained` for each of `additions`, trained on them and on `base`'s examples.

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

    def __init__(self, trained: Trained, data: TrainingSet) -> None:
        """`data` may have more words and pieces than `trained`."""
        self._trained, self._data = trained, data
        self._lookups = lookups_of(data.vocabulary, _vectors(trained, data))
        own_lookups = lookups_of(trained.vocabulary, trained.checkpoint.vectors)
        state = resumed_state(trained.config, own_lookups, trained.checkpoint)
        state = _with_words(state, len(data.vocabulary.words))
        self._population = Population([data.config], [self._lookups], [data.layout], [state])

    def train(
        self, examples: Sequence[EncodedExample], rate: float, rng: np.random.Generator
    ) -> Trained:
        """One pass over `examples`, and the run as it then is."""
        inputs = _pass(self._data, examples, rate, rate, rng)
        _require_finite(self._population.train_epoch([inputs]))
        [state] = self._population.states()
        return _copy(self._trained, self._data, self._lookups, state, [])


def require_same_data(trained: Trained, base: TrainingSet) -> None:
    if base.fingerprint != trained.checkpoint.data_fingerprint:
        raise OovJaxError("this run was trained on other data than it now finds: train it again")


def _require_finite(losses: np.ndarray) -> None:
    if not np.isfinite(losses).all():
        raise OovJaxError("the loss turned NaN in fine-tuning; the run itself is unchanged")


def _copy(
    trained: Trained,
    data: TrainingSet,
    lookups: Lookups,
    state: TrainState,
    history: list[dict[str, float]],
) -> Trained:
    checkpoint = replace(
        trained.checkpoint,
        params=state.params,
        optimizer=jax.tree.leaves(state.optimizer),
        vectors=lookups.vectors,
        history=trained.checkpoint.history + history,
        data_fingerprint=data.fingerprint,
    )
    return replace(trained, vocabulary=data.vocabulary, checkpoint=checkpoint)


def _vectors(trained: Trained, data: TrainingSet) -> np.ndarray | None:
    known = trained.checkpoint.vectors
    return None if known is None else np.concatenate([known, data.word_vectors(len(known))])


def _fitted_lookups(trained: Trained, data: TrainingSet, old: int) -> Lookups:
    """The examples from number `old` on are new."""
    vectors, known = _vectors(trained, data), len(trained.vocabulary.words)
    if vectors is None or len(vectors) == known:
        return lookups_of(data.vocabulary, vectors)
    for index, word in enumerate(data.vocabulary.words[known:], known):
        if not (vectors[index].any() or word in data.vocabulary.arguments):  # a file may lack it
            [vectors[index]] = unit(vectors[:known].mean(0, keepdims=True))
    config, lookups = trained.config, lookups_of(data.vocabulary, vectors)
    params = _with_words(trained.checkpoint.params, len(vectors))
    telling = (example for example in data.examples[old:] if max(example.words) >= known)
    examples = list(islice(cycle(telling), _VECTOR_STEPS * config.batch_size))
    steps = _pass(data, examples, _VECTOR_RATE, 0, np.random.default_rng(config.seed))
    return lookups._replace(vectors=fit_vectors(config, params, lookups, known, steps))


def _with_words(state: _State, words: int) -> _State:
    """A new word starts out as the unknown word, which is what it was read as until now."""

    def grow(path: Any, array: np.ndarray) -> np.ndarray:
        if "word_embedding" not in jax.tree_util.keystr(path):
            return array
        return np.concatenate([array, array[[UNKNOWN_ID] * (words - len(array))]])

    return jax.tree.map_with_path(grow, state)


def _train_back_to_final_loss(
    population: Population, sets: Sequence[TrainingSet], old: int, before: list[dict[str, float]]
) -> list[list[dict[str, float]]]:
    """The examples from number `old` on are new, and it is their loss that must come down."""
    final_rate, final_loss = before[-1]["learning_rate"], before[-1]["loss"]
    rates = max(_RESUMED_RATE, final_rate), final_rate
    histories: list[list[dict[str, float]]] = [[] for _ in sets]
    for number in range(len(before), len(before) + sets[0].config.epochs):
        passes, checks = list[StepInputs | None](), list[StepInputs | None]()
        for data, history in zip(sets, histories, strict=True):
            rng = np.random.default_rng([data.config.seed, number])
            new = [*data.examples[old:]] * _REPEATS
            rehearsed = [data.examples[index] for index in rng.permutation(old)[:_REHEARSED]]
            is_due = new and not (history and history[-1]["loss"] <= final_loss)
            passes.append(_pass(data, new + rehearsed, *rates, rng) if is_due else None)
            checks.append(_pass(data, new, 0, 0, rng) if is_due else None)
        if not any(passes):
            break
        population.train_epoch(passes)
        losses = population.train_epoch(checks)
        _require_finite(losses)
        for data, history, check, loss in zip(sets, histories, checks, losses, strict=True):
            if check:
                mean = float(loss) / (_REPEATS * (len(data.examples) - old))
                history.append({"epoch": number + 1, "loss": mean, "learning_rate": final_rate})
    return histories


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
