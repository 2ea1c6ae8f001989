"""The default model as a `Family`."""

from collections.abc import Sequence

from oov_jax.config import Config
from oov_jax.data.catalog import load_dataset
from oov_jax.data.examples import Dataset
from oov_jax.default_model.exemplars import ExemplarLearner
from oov_jax.default_model.model import OpenModel
from oov_jax.errors import OovJaxError
from oov_jax.lessons.store import LessonFile
from oov_jax.runs.checkpoints import History
from oov_jax.runs.folder import RunFolder
from oov_jax.runs.network import TrainedNetwork

RETRAINS_ON_LESSONS = True


def load(
    trained: TrainedNetwork, beam_size: int, text_workers: int, file: LessonFile | None
) -> tuple[OpenModel, ExemplarLearner]:
    if text_workers:
        raise OovJaxError("text workers serve the paper's models, not `open`: leave them out")
    model = OpenModel(trained, beam_size)
    return model, ExemplarLearner(model)


def train(
    runs: Sequence[tuple[Config, RunFolder]], dataset: Dataset | None
) -> dict[RunFolder, History]:
    """Train the runs in turn, since each fills a device alone."""
    from oov_jax.default_model.training.job import train_open  # parsing needs no optimizer

    return {run: train_open(config, run, load_dataset(config, dataset)) for config, run in runs}
