"""Training: an epoch beside the peer's, compiling in a first run, and ten folds beside one."""

import dataclasses
import tempfile
from collections.abc import Callable, Sequence
from typing import Any
from unittest.mock import patch

import jax
import numpy as np

from benchmarks.peer_training import PeerTrainer
from benchmarks.timing import compile_seconds, in_turns, peer_device, ratio, seconds
from benchmarks.workload import Workload
from oov_jax.data.lookups import lookups_of
from oov_jax.fitting.loop import Member
from oov_jax.models.seq2seq import Lookups
from oov_jax.paper.training.jobs import Job, finish
from oov_jax.paper.training.population import Population
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.runs.folder import RunFolder

_FOLDS = 10


def _member(workload: Workload) -> tuple[TrainingSet, Lookups]:
    trained = workload.trained
    member = TrainingSet(trained.config, trained.lexicon, trained.vocabulary, workload.examples)
    return member, lookups_of(trained.vocabulary, trained.checkpoint.vectors)


def _epoch_of(members: Sequence[TrainingSet], lookups: Lookups) -> Callable[[], Any]:
    """Shuffling and packing included."""
    configs, layouts = [each.config for each in members], [each.layout for each in members]
    population = Population(configs, [lookups] * len(members), layouts, [None] * len(members))
    return lambda: population.train_epoch([member.epoch(1) for member in members])


def first_run(workload: Workload) -> dict[str, float]:
    """All epochs and checkpoints with nothing compiled yet.

    Reading the data and writing for TensorBoard are left out, as a bare machine can't do them.
    """
    jax.clear_caches()
    with (
        tempfile.TemporaryDirectory() as folder,
        compile_seconds() as compiling,
        patch("oov_jax.fitting.loop.write_events"),
    ):
        (data, lookups), run = _member(workload), RunFolder(folder)
        run.begin(data.config, data.lexicon, data.vocabulary, None)
        job = Job(Member(data.config.training.epochs, [], run), data, lookups)
        total = seconds(lambda: finish([job]))
    return {
        "seconds": round(total, 1),
        "compile_seconds": round(sum(compiling), 1),
        "compile_share": round(sum(compiling) / total, 3),
    }


def epoch_against_peer(ours: Workload, paper: Workload, rounds: int) -> dict[str, Any]:
    """We train with merged pieces, and the peer the unmerged model; sizes and batch are alike."""
    member, lookups = _member(ours)
    peer = PeerTrainer(paper.trained, paper.examples, peer_device())
    times = in_turns({"ours": _epoch_of([member], lookups), "peer": peer.train_epoch}, rounds)
    return {
        "seconds": {name: round(float(np.median(each)), 2) for name, each in times.items()},
        "speed_up": ratio(times["peer"], times["ours"]),
    }


def ten_folds(workload: Workload) -> dict[str, Any]:
    member, lookups = _member(workload)
    examples = member.examples[: 1000 if jax.default_backend() == "cpu" else None]
    folds = [
        dataclasses.replace(member, examples=[e for i, e in enumerate(examples) if i % _FOLDS != k])
        for k in range(_FOLDS)
    ]
    times = in_turns({"ten": _epoch_of(folds, lookups), "one": _epoch_of(folds[:1], lookups)}, 2)
    return {"examples": len(examples), "ten_over_one": ratio(times["ten"], times["one"])}
