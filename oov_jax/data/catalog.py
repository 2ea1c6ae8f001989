"""The data set that a config names, split as it asks."""

import dataclasses
import random
from functools import cache

from oov_jax.config import Config
from oov_jax.data.examples import Dataset
from oov_jax.errors import OovJaxError


def has_unlisted_values(config: Config) -> bool:
    """Tell whether queries may name what no list has. The benchmarks list all their entities."""
    return config.data in ("home", "own")


def load_dataset(config: Config, whole: Dataset | None = None) -> Dataset:
    """Load the data set that `config` names. With folds, the held-out one is the test split."""
    dataset = whole or _load(config.data, config.language)
    if config.splitting.split == "standard":
        return dataset
    examples = list(dataset.train)
    if config.splitting.split == "all_folds":
        examples += dataset.dev + dataset.test
    random.Random(0).shuffle(examples)  # the same folds for every seed and model
    held_out = tuple(examples[config.splitting.fold :: config.splitting.folds])
    del examples[config.splitting.fold :: config.splitting.folds]
    return dataclasses.replace(dataset, train=tuple(examples), dev=(), test=held_out)


@cache
def _load(name: str, language: str) -> Dataset:
    # Imported here because TFDS takes seconds to import, and parsing needs neither.
    if name == "own":
        raise OovJaxError("data is 'own', and no file was given: run `oov-jax train FILE`")
    if name == "home":
        from oov_jax.data.home.dataset import load_home

        return load_home(language)
    from oov_jax.data.benchmarks import load_benchmark

    return load_benchmark(name)
