"""The TFDS builders. A new benchmark needs rows in `downloads.tsv`, a reader and a class here."""

import contextlib
import io
import logging
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
import tensorflow_datasets as tfds
from filelock import FileLock
from tensorflow_datasets.core import constants
from tensorflow_datasets.core.utils import gcs_utils

from oov_jax.data.benchmarks import atis, geo, geo_aligned, job
from oov_jax.data.benchmarks.downloads import fetch
from oov_jax.data.examples import SPLITS, Dataset, Example
from oov_jax.errors import OovJaxError, first_line
from oov_jax.text.entities import Entry, Mention, NumberType

_TEXTS = ("query", "logical_form", "given", "template")


class Benchmark(tfds.core.GeneratorBasedBuilder, skip_registration=True):  # type: ignore[call-arg]
    """A builder that stores a `Dataset` as TFDS splits and metadata, and reads it back."""

    VERSION = tfds.core.Version("1.1.0")  # raise it whenever a reader's output changes
    NAME: ClassVar[str]
    read: ClassVar[Callable[[Mapping[str, str]], Dataset]]
    """The reader, which makes the data set from the texts of the benchmark's files."""

    def __init__(self, **options: Any) -> None:
        # The one format that TFDS reads in full without TensorFlow.
        super().__init__(**{"file_format": "array_record", **options})

    def as_examples(self) -> Dataset:
        splits = {
            split: tuple(map(_from_record, records.__getitems__(range(len(records)))))
            for split, records in self.as_data_source().items()
        }
        train, dev, test = (splits.get(split, ()) for split in SPLITS)
        entries = tuple(map(Entry._make, self.info.metadata["entries"]))
        number_types = tuple(map(NumberType._make, self.info.metadata["number_types"]))
        return Dataset(train, dev, test, entries, number_types)

    def _info(self) -> tfds.core.DatasetInfo:
        mention = {"type": np.str_, "constant": np.str_, "start": np.int64, "end": np.int64}
        features = {
            **dict.fromkeys(_TEXTS, np.str_),
            "mentions": tfds.features.Sequence(mention),
            "mentions_known": np.bool_,
        }
        return tfds.core.DatasetInfo(
            builder=self,
            description=self.__doc__,
            features=tfds.features.FeaturesDict(features),
            metadata=tfds.core.MetadataDict(),
            disable_shuffling=True,
        )

    def _split_generators(self, dl_manager: tfds.download.DownloadManager) -> dict[str, Any]:
        dataset = type(self).read(fetch(self.NAME))
        self.info.metadata.update(entries=dataset.entries, number_types=dataset.number_types)
        return {
            split: self._generate_examples(examples)
            for split in SPLITS
            if (examples := getattr(dataset, split))
        }

    def _generate_examples(self, examples: Iterable[Example]) -> Iterator[tuple[int, Any]]:
        return enumerate(map(_to_record, examples))


class OovJaxAtis(Benchmark):
    """ATIS (Dahl et al. 1994; Zettlemoyer and Collins 2007) as in Dong and Lapata 2016."""

    NAME = "atis"
    read = atis.read


class OovJaxGeo(Benchmark):
    """GEO (Zelle and Mooney 1996; Zettlemoyer and Collins 2005) as in Dong and Lapata 2016."""

    NAME = "geo"
    read = geo.read


class OovJaxJob(Benchmark):
    """JOB (Tang and Mooney 2001) as in Dong and Lapata 2016."""

    NAME = "job"
    read = job.read


class OovJaxGeoAligned(Benchmark):
    """GEO-Aligned (Locatelli and Quattoni 2022), with the German of Jones et al. 2012."""

    VERSION = tfds.core.Version("1.3.0")
    NAME = "geo_aligned"
    read = geo_aligned.read


BUILDERS = {each.NAME: each for each in (OovJaxAtis, OovJaxGeo, OovJaxJob, OovJaxGeoAligned)}


def load(benchmark: type[Benchmark]) -> Dataset:
    """Read a data set from TFDS's data folder, and prepare it first if it is not there."""
    root = Path(constants.get_default_data_dir()).expanduser()
    folder = root / benchmark.name / str(benchmark.VERSION)
    with _quiet_and_offline():
        if not folder.exists():
            _prepare(benchmark, root)
        try:
            return benchmark(data_dir=root).as_examples()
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


def _to_record(example: Example) -> dict[str, Any]:
    return {
        **{field: getattr(example, field) for field in _TEXTS},
        "mentions": [
            {"type": type_, "constant": constant, "start": start, "end": end}
            for type_, constant, (start, end) in example.mentions or ()
        ],
        "mentions_known": example.mentions is not None,
    }


def _from_record(record: Mapping[str, Any]) -> Example:
    columns = (record["mentions"][key] for key in ("type", "constant", "start", "end"))
    mentions = tuple(
        Mention(type_.decode(), constant.decode(), (int(start), int(end)))
        for type_, constant, start, end in zip(*columns, strict=True)
    )
    return Example(
        **{field: record[field].decode() for field in _TEXTS},
        mentions=mentions if record["mentions_known"] else None,
    )
