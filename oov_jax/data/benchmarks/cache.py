"""Preparing a builder's data once, quietly, and reading it from TFDS's data folder ever after."""

import contextlib
import io
import logging
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import tensorflow_datasets as tfds
from filelock import FileLock
from tensorflow_datasets.core import constants
from tensorflow_datasets.core.utils import gcs_utils

from oov_jax.data.benchmarks.builders import Benchmark
from oov_jax.errors import OovJaxError, first_line

B = TypeVar("B", bound=Benchmark)
T = TypeVar("T")


def load(benchmark: type[B], read: Callable[[B], T]) -> T:
    root = Path(constants.get_default_data_dir()).expanduser()
    folder = root / benchmark.name / str(benchmark.VERSION)
    with _quiet_and_offline():
        if not folder.exists():
            _prepare(benchmark, root)
        try:
            return read(benchmark(data_dir=root))
        except Exception as error:  # each layer, from JSON to array_record, raises its own kind
            raise OovJaxError(
                f"the prepared data set in {folder} is damaged ({first_line(error)}); "
                "delete that folder to have it prepared again."
            ) from error


def _prepare(benchmark: type[Benchmark], root: Path) -> None:
    try:
        root.mkdir(parents=True, exist_ok=True)
        # Runs that start together would each build it, and all but one fail to move theirs in.
        with FileLock(root / f"{benchmark.name}.lock"):
            config = tfds.download.DownloadConfig(try_download_gcs=False)
            benchmark(data_dir=root).download_and_prepare(download_config=config)
    except OSError as error:
        raise OovJaxError(
            f"cannot write the data set to {root} ({first_line(error)}); "
            "set TFDS_DATA_DIR to a writable folder with free space."
        ) from error


@contextlib.contextmanager
def _quiet_and_offline() -> Iterator[None]:
    """Silence TFDS's prints, bars and logs, and keep it from asking its bucket for metadata."""
    log = logging.getLogger("absl")
    before = log.disabled, gcs_utils._is_gcs_disabled
    log.disabled = gcs_utils._is_gcs_disabled = True
    try:
        with (
            contextlib.redirect_stdout(io.StringIO()),
            contextlib.redirect_stderr(io.StringIO()),
            warnings.catch_warnings(action="ignore"),
        ):
            yield
    finally:
        log.disabled, gcs_utils._is_gcs_disabled = before
