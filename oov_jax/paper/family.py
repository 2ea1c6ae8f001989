"""The paper's models as a `Family`."""

from collections.abc import Sequence
from functools import partial

from oov_jax.config import Config
from oov_jax.data.examples import Dataset
from oov_jax.lessons.store import LessonFile
from oov_jax.paper.lessons.fine_tuner import FineTuner
from oov_jax.paper.model import LstmModel
from oov_jax.paper.paraphrasing import ParaphrasingModel
from oov_jax.runs.checkpoints import History
from oov_jax.runs.folder import RunFolder
from oov_jax.runs.lstm import TrainedLstm

RETRAINS_ON_LESSONS = False


def load(
    trained: TrainedLstm, beam_size: int, text_workers: int, file: LessonFile | None
) -> tuple[LstmModel, FineTuner]:
    kind = ParaphrasingModel if trained.paraphraser else LstmModel
    model = kind(trained, beam_size, text_workers)
    return model, FineTuner(model, partial(kind, beam_size=beam_size), file)


def train(
    runs: Sequence[tuple[Config, RunFolder]], dataset: Dataset | None
) -> dict[RunFolder, History]:
    from oov_jax.paper.training.jobs import train_populations  # parsing needs no optimizer

    return train_populations(runs, dataset)
