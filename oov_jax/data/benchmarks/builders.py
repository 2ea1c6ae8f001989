"""The TFDS builders. A new benchmark needs its sources, a reader, and a class here."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, ClassVar

import numpy as np
import tensorflow_datasets as tfds

from oov_jax.data.benchmarks import atis, geo, geo_aligned, job, urls
from oov_jax.data.benchmarks.fetching import fetch
from oov_jax.data.benchmarks.geo_aligned import AlignedRow
from oov_jax.data.examples import Dataset, Example
from oov_jax.text.entities import Entry, Mention, NumberType

_SPLITS = ("train", "dev", "test")
_TEXTS = ("query", "logical_form", "given", "template")


class Benchmark(tfds.core.GeneratorBasedBuilder, skip_registration=True):  # type: ignore[call-arg]
    """Stores a `Dataset` as TFDS splits and metadata, and reads it back."""

    VERSION = tfds.core.Version("1.1.0")  # raise it whenever a reader's output changes
    SOURCES: ClassVar[Mapping[str, urls.Source]]
    read: ClassVar[Callable[[Mapping[str, str]], Dataset]]
    """Makes the data set from the texts of `SOURCES`."""

    def __init__(self, **options: Any) -> None:
        # The one format that TFDS reads in full without TensorFlow.
        super().__init__(**{"file_format": "array_record", **options})

    def as_examples(self) -> Dataset:
        splits = {split: tuple(map(_from_record, own)) for split, own in self._records().items()}
        train, dev, test = (splits.get(split, ()) for split in _SPLITS)
        return Dataset(
            train,
            dev,
            test,
            entries=tuple(Entry(*entry) for entry in self.info.metadata["entries"]),
            number_types=tuple(NumberType(*item) for item in self.info.metadata["number_types"]),
        )

    def _records(self) -> dict[str, list[Any]]:
        splits = self.as_data_source().items()
        return {split: source.__getitems__(range(len(source))) for split, source in splits}

    def _texts(self) -> dict[str, str]:
        return {key: fetch(source) for key, source in self.SOURCES.items()}

    def _features(self) -> dict[str, Any]:
        mention = {"type": np.str_, "constant": np.str_, "start": np.int64, "end": np.int64}
        return {
            **dict.fromkeys(_TEXTS, np.str_),
            "mentions": tfds.features.Sequence(mention),
            "mentions_known": np.bool_,
        }

    def _info(self) -> tfds.core.DatasetInfo:
        return tfds.core.DatasetInfo(
            builder=self,
            description=self.__doc__,
            features=tfds.features.FeaturesDict(self._features()),
            metadata=tfds.core.MetadataDict(),
            disable_shuffling=True,
        )

    def _split_generators(self, dl_manager: tfds.download.DownloadManager) -> dict[str, Any]:
        dataset = type(self).read(self._texts())
        self.info.metadata.update(entries=dataset.entries, number_types=dataset.number_types)
        return {
            split: self._generate_examples(examples)
            for split in _SPLITS
            if (examples := getattr(dataset, split))
        }

    def _generate_examples(self, examples: Iterable[Any]) -> Iterator[tuple[int, Any]]:
        return enumerate(map(_to_record, examples))


class OovJaxAtis(Benchmark):
    """ATIS (Dahl et al. 1994; Zettlemoyer and Collins 2007) as in Dong and Lapata 2016."""

    SOURCES = urls.ATIS
    read = atis.read


class OovJaxGeo(Benchmark):
    """GEO (Zelle and Mooney 1996; Zettlemoyer and Collins 2005) as in Dong and Lapata 2016."""

    SOURCES = urls.GEO
    read = geo.read


class OovJaxJob(Benchmark):
    """JOB (Tang and Mooney 2001) as in Dong and Lapata 2016."""

    SOURCES = urls.JOB
    read = job.read


class OovJaxGeoAligned(Benchmark):
    """GEO-Aligned (Locatelli and Quattoni 2022), with the German of Jones et al. 2012."""

    VERSION = tfds.core.Version("1.2.0")
    SOURCES = urls.GEO_ALIGNED

    def as_examples(self) -> Dataset:
        entries = (Entry(*entry) for entry in self.info.metadata["entries"])
        return geo_aligned.as_dataset(self.as_rows(), entries)

    def as_rows(self) -> list[AlignedRow]:
        return sorted(
            AlignedRow(
                int(record["number"]),
                record["language"].decode(),
                split,
                record["question"].decode(),
                record["form"].decode(),
                tuple(map(tuple, record["links"].tolist())) if record["links_known"] else None,
            )
            for split, records in self._records().items()
            for record in records
        )

    def _features(self) -> dict[str, Any]:
        return {
            "number": np.int64,
            **dict.fromkeys(("language", "question", "form"), np.str_),
            "links": tfds.features.Tensor(shape=(None, 2), dtype=np.int64),
            "links_known": np.bool_,
        }

    def _split_generators(self, dl_manager: tfds.download.DownloadManager) -> dict[str, Any]:
        rows = geo_aligned.read(texts := self._texts())
        self.info.metadata.update(entries=geo_aligned.names(texts["entities"]))
        return {
            split: self._generate_examples([row for row in rows if row.split == split])
            for split in ("train", "test")
        }

    def _generate_examples(self, examples: Iterable[AlignedRow]) -> Iterator[tuple[int, Any]]:
        for key, (number, language, _, question, form, links) in enumerate(examples):
            texts = {"language": language, "question": question, "form": form}
            array = np.array(links or (), np.int64).reshape(-1, 2)
            yield key, {"number": number, **texts, "links": array, "links_known": links is not None}


BUILDERS: dict[str, type[Benchmark]] = {
    "atis": OovJaxAtis,
    "geo": OovJaxGeo,
    "job": OovJaxJob,
    "geo_aligned": OovJaxGeoAligned,
}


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
