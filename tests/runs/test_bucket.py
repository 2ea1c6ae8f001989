"""A run in a bucket, which is a file system in memory here."""

from dataclasses import replace

import jax
import numpy as np
import pytest
from etils.epath import backend
from fsspec.implementations.memory import MemoryFileSystem

import oov_jax
from oov_jax.runs import checkpoints
from oov_jax.runs.folder import RunFolder
from tests.support import toy

CONFIG = toy.CONFIG.replace(epochs=3, checkpoint_seconds=0)


class Bucket(MemoryFileSystem):
    """It takes files one by one, and its process is killed at the one that is `fatal`."""

    cachable = False

    def __init__(self):
        super().__init__()
        self.store, self.pseudo_dirs, self.fatal = {}, ["", "/bucket"], lambda path: False

    @classmethod
    def _strip_protocol(cls, path):
        return super()._strip_protocol(str(path).removeprefix("gs://"))

    def _open(self, path, mode="rb", **options):
        if "w" in mode and self.fatal(path):
            raise KeyboardInterrupt
        return super()._open(path, mode, **options)


class Reader(Bucket):
    """Another process's view of a bucket. As gcsfs does, it answers from the listings it has."""

    def __init__(self, bucket):
        super().__init__()
        self.store, self.pseudo_dirs, self.listings = bucket.store, bucket.pseudo_dirs, {}

    def ls(self, path, detail=True, **options):
        path = self._strip_protocol(path)
        if path not in self.listings:
            self.listings[path] = super().ls(path, detail=True)
        return [each if detail else each["name"] for each in self.listings[path]]

    def exists(self, path, **options):
        if (listing := self.listings.get(self._parent(path))) is None:
            return super().exists(path)
        return any(each["name"] == self._strip_protocol(path) for each in listing)

    def invalidate_cache(self, path=None):
        if path is None:
            self.listings.clear()


@pytest.fixture
def by_writer(monkeypatch):
    """Calls a function as the bucket's writer. All else is done as a reader."""
    bucket = Bucket()
    reader = Reader(bucket)
    monkeypatch.setattr(backend.fsspec_backend, "_get_filesystem", lambda _: reader)

    def call(function, *arguments, **options):
        with monkeypatch.context() as patch:
            patch.setattr(backend.fsspec_backend, "_get_filesystem", lambda _: bucket)
            function(*arguments, **options)

    return call


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    oov_jax.train(CONFIG, folder := tmp_path_factory.mktemp("unbroken"))
    return RunFolder(folder).checkpoint()


@pytest.mark.parametrize(
    ("file", "kept"), [("1/arrays/", None), ("2/progress/", 1), ("3/commit_success.txt", 2)]
)
def test_an_interrupted_save_resumes(monkeypatch, unbroken, file, kept):
    bucket, run = Bucket(), RunFolder("gs://bucket/run")
    monkeypatch.setattr(backend.fsspec_backend, "_get_filesystem", lambda _: bucket)
    bucket.fatal = lambda path: f"checkpoints/{file}" in path
    with pytest.raises(KeyboardInterrupt):
        oov_jax.train(CONFIG, str(run))
    assert getattr(run.checkpoint(), "epoch", None) == kept

    bucket.fatal = lambda path: False
    assert oov_jax.train(CONFIG, str(run)).parse("meals to Oslo").logical_form
    jax.tree.map(np.testing.assert_array_equal, run.checkpoint().params, unbroken.params)
    assert [path.name for path in (run.path / "checkpoints").iterdir()] == ["3"]


def test_a_reader_finds_the_checkpoint_that_replaces_the_one_it_reads(
    by_writer, unbroken, monkeypatch
):
    folder, download = RunFolder("gs://bucket/run").path / "checkpoints", checkpoints._downloaded
    by_writer(checkpoints.save, folder, replace(unbroken, history=unbroken.history[:2]), None)

    def too_late(folder, epoch):
        if epoch == 2:
            by_writer(checkpoints.save, folder, unbroken, None)
        return download(folder, epoch)

    monkeypatch.setattr(checkpoints, "_downloaded", too_late)
    assert checkpoints.restore(folder, None).epoch == 3


def test_a_reader_finds_members_that_were_begun_since_it_last_looked(by_writer):
    population = RunFolder("gs://bucket/seeds")
    for count, name in enumerate("ab", 1):
        by_writer((population.path / name).mkdir, parents=True)
        by_writer(RunFolder(population.path / name).write, "run.json", "{}")
        assert len(population.members()) == count
