"""Training settings that follow from the number of examples, so that users tune nothing."""

import math
from typing import NamedTuple

import numpy as np

from oov_jax.config import Config


class _Settings(NamedTuple):
    batch_size: int
    learning_rate: float
    hidden_size: int
    merges: int


_UP_TO = {
    150: _Settings(8, 0.003, 150, 0),
    2000: _Settings(16, 0.003, 150, 0),
    20_000: _Settings(32, 0.004, 200, 60),
    math.inf: _Settings(64, 0.004, 200, 60),
}
_EPOCHS_AT = {600: 60, 5000: 40, 20_000: 15, 100_000: 6}
_FEWEST_STEPS = 600


def scaled(config: Config, examples: int) -> Config:
    settings = next(each for most, each in _UP_TO.items() if examples <= most)
    usual = np.interp(math.log(examples), np.log(list(_EPOCHS_AT)), list(_EPOCHS_AT.values()))
    fewest = _FEWEST_STEPS / math.ceil(examples / settings.batch_size)
    return config.replace(epochs=round(max(float(usual), fewest)), **settings._asdict())
