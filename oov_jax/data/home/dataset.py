"""The `home` data set: the English templates, said in the default house."""

from collections.abc import Sequence
from random import Random

from oov_jax.data.examples import Dataset, Example
from oov_jax.data.home.house import DEFAULT_HOUSE
from oov_jax.data.home.sampler import sample_examples
from oov_jax.data.home.templates import (
    english_intents,
    everyday_intents,
    list_templates,
    split_templates,
)
from oov_jax.data.home.walker import NUMBER, Walker

TRAIN_SIZE = 4500
OWN_SIZES = {"everyday.yaml": 1500, "devices.yaml": 2400}
DEV_SIZE = 400
TEST_SIZE = 700
INTENT_FLOOR = 40


def load_home(seed: int = 0) -> Dataset:
    """Sample commands for every intent. Dev and test come from templates that training lacks."""
    intents = english_intents()
    templates = split_templates(list_templates(intents))
    walker = Walker(intents, DEFAULT_HOUSE, Random(seed))
    train = sample_examples(walker, templates.train, TRAIN_SIZE, floor=INTENT_FLOOR)
    dev = sample_examples(walker, templates.dev, DEV_SIZE, excluded=_wordings(train))
    test = sample_examples(walker, templates.test, TEST_SIZE, excluded=_wordings(train + dev))
    for name, size in OWN_SIZES.items():
        own = everyday_intents(intents, name)
        train += sample_examples(
            Walker(own, DEFAULT_HOUSE, walker.random),
            list_templates(own),
            size,
            excluded=_wordings(train + dev + test),
        )
    return Dataset(train, dev, test, walker.entries(), number_types=(NUMBER,))


def _wordings(examples: Sequence[Example]) -> set[str]:
    return {example.given for example in examples}
