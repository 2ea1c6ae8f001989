"""The two families of model, and the one place where a run's family is looked up."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, Protocol, cast

from oov_jax.config import Config
from oov_jax.data.examples import Dataset
from oov_jax.lessons.form_lessons import FormLearner
from oov_jax.lessons.store import LessonFile
from oov_jax.parsing.model import Model
from oov_jax.runs.checkpoints import History
from oov_jax.runs.folder import RunFolder

_MODULES = {"open": "oov_jax.default_model.family", "paper": "oov_jax.paper.family"}


class Family(Protocol):
    """What the `family.py` in each family's folder provides."""

    RETRAINS_ON_LESSONS: bool
    """Whether retraining adds a run's lessons to its examples."""

    def load(
        self, trained: Any, beam_size: int, text_workers: int, file: LessonFile | None
    ) -> tuple[Model, FormLearner]:
        """Make a trained run's model, and its way of learning logical forms."""

    def train(
        self, runs: Sequence[tuple[Config, RunFolder]], dataset: Dataset | None
    ) -> dict[RunFolder, History]:
        """Train runs to their end. `dataset` stands in for the one that the configs name."""


def family_of(config: Config) -> Family:
    """Import only the family that is wanted, since the other would add to the time to start."""
    return cast(Family, import_module(_MODULES[config.model]))
