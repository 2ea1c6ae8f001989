"""The run folder: all that a trained parser needs. docs/reference/run-format.md describes it."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from importlib import metadata
from pathlib import Path
from typing import Any, TypeVar

import filelock
from etils import epath

from oov_jax.config import Config, differences
from oov_jax.data.examples import Dataset
from oov_jax.data.own.names import with_additions
from oov_jax.errors import OovJaxError, first_line
from oov_jax.files import forget_listings, replacing
from oov_jax.forms.vocabulary import Vocabulary
from oov_jax.osm.reranker import Reranker
from oov_jax.runs import checkpoints, migration
from oov_jax.runs.checkpoints import Checkpoint, History
from oov_jax.runs.lstm import TrainedLstm
from oov_jax.runs.network import MANIFEST, TrainedNetwork, load_network, save_network
from oov_jax.text.lexicon import Lexicon

FORMAT_VERSION = 3
"""The newest, which the `open` model writes. The paper's models are stored in format 1."""
NAMES = "names.tsv"
INCOMING = ".incoming"
"""While this folder exists, it is the model; see `replacement.py`."""

Trained = TrainedLstm | TrainedNetwork
T = TypeVar("T")


def data_versions(config: Config) -> dict[str, str]:
    """Look up the versions of the packages that the data set is made from."""
    names = ("home-assistant-intents", "hassil") if config.data == "home" else ()
    return {name: metadata.version(name) for name in names}


def _status(path: str) -> tuple[int, int, int] | None:
    try:
        status = os.stat(path)  # noqa: PTH116  (a server asks for each batch)
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


class RunFolder:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.is_local = "://" not in str(path)
        self.path = epath.Path(Path(path).expanduser().resolve() if self.is_local else path)
        self._checkpoints, self.reranker = self.path / "checkpoints", self.path / "reranker"

    def __str__(self) -> str:
        return str(self.path)

    @property
    def paraphraser(self) -> "RunFolder":
        """The paraphrase generator is a run of its own, inside its parser's."""
        return RunFolder(self.path / "paraphraser")

    def exists(self) -> bool:
        forget_listings(self.path)
        return (self.path / "run.json").exists()

    def members(self) -> list["RunFolder"]:
        """List this run, or else the population in its subfolders."""
        inside = sorted(self.path.iterdir()) if not self.exists() and self.path.is_dir() else []
        return [run for run in map(RunFolder, inside) if run.exists()] or [self]

    def config(self) -> Config:
        if not self.exists():
            members = self.members()
            fix = f"name one, such as {members[0]}" if members != [self] else "train one first"
            raise OovJaxError(f"{self} is not a run, as it has no run.json: {fix}")
        if (version := self._version()) > FORMAT_VERSION:
            raise OovJaxError(f"{self} has the newer format {version}: upgrade oov-jax")
        return self._read("run.json", lambda data: migration.stored_config(data["config"]))

    def config_beside(self, usual: Config) -> Config:
        """Read the config, with `usual`'s values for defaults that have changed since."""
        return migration.without_old_defaults(self._version(), self.config(), usual)

    def is_retired(self) -> bool:
        return self.exists() and migration.is_retired(self._version(), self.config())

    def load(self) -> Trained:
        """Read the whole run, even while a retraining replaces it."""
        return self._read_steadily(lambda folder: folder._load(self))

    def _read_steadily(self, read: Callable[["RunFolder"], T]) -> T:
        """Read the folder that holds the model, again if a retraining moved it meanwhile."""
        while True:
            stamp, incoming = self.stamp(), RunFolder(self.path / INCOMING)
            try:
                result = read(incoming if incoming.exists() else self)
            except (OovJaxError, OSError):
                if self.stamp() == stamp:
                    raise
            else:
                if self.stamp() == stamp:
                    return result

    def stamp(self) -> object:
        """Return a value that changes when the model is replaced, or names are added."""
        names = "run.json", MANIFEST, NAMES, f"{INCOMING}/run.json"
        return [_status(f"{self.path}/{name}") for name in names] if self.is_local else None

    def _load(self, run: "RunFolder") -> Trained:
        """Read this folder's model. What is read later comes from `run`, since that stays."""
        config, names = self.config(), run.path / NAMES
        if self._version() == 1:
            trained = self.load_lstm(names)
            if trained.reranker and self is not run:
                trained.reranker()
            return replace(trained, dataset=cache(run.dataset))
        if not (self.path / MANIFEST).exists():
            raise OovJaxError(f"{self} is not trained to its end: run its training command again")
        lexicon = self._read("lexicon.json", Lexicon.from_json)
        network = load_network(self.path, config, lexicon, cache(run.dataset))
        if names.exists():
            lexicon = with_additions(lexicon, names, network.domain.conventions)
            network = network.with_added_names(lexicon)
        has_reranker = config.network.rerank and isinstance(network.inventory, Vocabulary)
        reranker = Reranker.load(self.reranker) if has_reranker else None
        return replace(network, reranker=reranker)

    def load_lstm(self, names: epath.Path | None = None) -> TrainedLstm:
        config = self.config()
        self._refuse_if_retired()
        if self._version() != 1:
            raise OovJaxError(f"{self} holds an `open` model: name a run of one of the paper's")
        checkpoint = self.checkpoint()
        if checkpoint is None:
            raise OovJaxError(f"{self} has no checkpoint yet: run its training command")
        lexicon = self._read("lexicon.json", Lexicon.from_json)
        if (names := names or self.path / NAMES).exists():
            lexicon = with_additions(lexicon, names)
        vocabulary = self._read("vocabulary.json", Vocabulary.from_json)
        paraphraser = self.paraphraser.load_lstm() if config.paper.paraphrase else None
        reranker = cache(partial(Reranker.load, self.reranker)) if config.network.rerank else None
        dataset = cache(self.dataset)
        return TrainedLstm(config, lexicon, vocabulary, checkpoint, dataset, paraphraser, reranker)

    def dataset(self) -> Dataset:
        return self._read_steadily(lambda folder: folder._read("data.json", Dataset.from_json))

    def checkpoint(self) -> Checkpoint | None:
        if checkpoints.latest_epoch(self._checkpoints) is None:
            return None
        return checkpoints.restore(self._checkpoints, self._vocabulary_json())

    def drop_outdated_checkpoint(self) -> None:
        """Let an unfinished run of format 2 start anew, since its network had other weights."""
        if self.exists() and self._version() == 2:
            self._checkpoints.rmtree(missing_ok=True)

    def has_weights(self) -> bool:
        """Tell whether the folder holds weights that training would go on from, or keep."""
        has_checkpoint = checkpoints.latest_epoch(self._checkpoints) is not None
        return has_checkpoint or (self.path / MANIFEST).exists()

    def finished_history(self) -> History | None:
        """Read the metrics of an `open` run, if it is trained to its end."""
        is_finished = (self.path / MANIFEST).exists()
        return self._read(MANIFEST, lambda manifest: manifest["history"]) if is_finished else None

    def check_free_for(self, config: Config) -> None:
        """Refuse a folder that holds anything but this config's run, or a run with no weights."""
        self._refuse_if_retired()
        if not self.exists() and self.path.exists():
            if not self.path.is_dir() or any(p.name[0] != "." for p in self.path.iterdir()):
                raise OovJaxError(f"{self} holds other files than a run: choose another --workdir")
        elif self.has_weights():
            stored = self.config_beside(config)
            if names := differences(stored, config):
                values = (
                    f"{n} is {getattr(stored, n)!r}, not {getattr(config, n)!r}" for n in names
                )
                raise OovJaxError(
                    f"{self} belongs to another config ({'; '.join(values)}): "
                    "choose another --workdir, or delete it"
                )

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other trainers out. The lock dies with its process. A bucket can't be locked."""
        self.path.mkdir(parents=True, exist_ok=True)
        if not self.is_local:
            yield
            return
        try:
            held = filelock.FileLock(self.path / ".lock").acquire(blocking=False)
        except filelock.Timeout:
            raise OovJaxError(
                f"{self} is being trained by another process: wait, or choose another --workdir"
            ) from None
        with held:
            yield

    def begin(
        self,
        config: Config,
        lexicon: Lexicon,
        vocabulary: Vocabulary | None,
        dataset: Dataset | None,
    ) -> None:
        """Write what is known before training. An `open` network has no `vocabulary` file."""
        self.path.mkdir(exist_ok=True)
        manifest = {
            "format_version": 1 if vocabulary else FORMAT_VERSION,
            "config": config.to_json(),
        }
        if dataset and (versions := data_versions(config)):
            manifest["data_versions"] = versions
        self.write("run.json", json.dumps(manifest, indent=2) + "\n")
        self.write("lexicon.json", json.dumps(lexicon.to_json(), ensure_ascii=False))
        if vocabulary:
            self.write("vocabulary.json", json.dumps(vocabulary.to_json(), ensure_ascii=False))
        if dataset:
            self.write("data.json", json.dumps(dataset.to_json(), ensure_ascii=False))

    def save(self, checkpoint: Checkpoint) -> None:
        checkpoints.save(self._checkpoints, checkpoint, self._vocabulary_json())

    def finish(self, network: TrainedNetwork) -> None:
        """Store the network, and drop its checkpoint, which is three times the size."""
        if network.reranker:
            network.reranker.save(self.reranker)
        save_network(self.path, network)
        self._checkpoints.rmtree(missing_ok=True)

    def write_metrics(self, history: History) -> None:
        self.write("metrics.jsonl", "".join(json.dumps(epoch) + "\n" for epoch in history))

    def write(self, name: str, text: str) -> None:
        with replacing(self.path / name, "wb") as file:
            file.write(text.encode())

    def _version(self) -> int:
        return self._read("run.json", lambda data: int(data["format_version"]))

    def _vocabulary_json(self) -> dict[str, Any] | None:
        return self._read("vocabulary.json", dict) if self._version() == 1 else None

    def _refuse_if_retired(self) -> None:
        if self.is_retired():
            raise OovJaxError(
                f"{self} holds an `open` model of format 1, which this release does not run: "
                f"`oov-jax retrain {self}` rebuilds it, and keeps its examples, lessons and names"
            )

    def _read(self, name: str, decode: Callable[[Any], T]) -> T:
        try:
            return decode(json.loads((self.path / name).read_bytes()))
        except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
            raise OovJaxError(
                f"cannot read {self.path / name} ({first_line(error)}): "
                "put back a copy, or train again in a new folder"
            ) from error
