"""A run in a bucket, which is a file system in memory here."""

import jax
import numpy as np
import pytest
from etils.epath import backend
from fsspec.implementations.memory import MemoryFileSystem

import oov_jax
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
