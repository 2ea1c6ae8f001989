import os
import shutil

import jax
import pytest
from filelock import FileLock
from hypothesis import settings

import oov_jax
from oov_jax.cli.main import main
from oov_jax.data import catalog
from oov_jax.runs.folder import RunFolder
from oov_jax.training.loop import train
from tests.support import toy

jax.config.update("jax_numpy_rank_promotion", "raise")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """One for all of xdist's workers."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session", autouse=True)
def toy_domain(shared_folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalog, "_load", toy.dataset)
        patch.setenv("JAX_COMPILATION_CACHE_DIR", str(shared_folder / "compiled"))
        patch.setenv("JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS", "0")
        jax.config.update("jax_compilation_cache_dir", str(shared_folder / "compiled"))
        jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)
        yield


@pytest.fixture(scope="session")
def run(shared_folder, toy_domain):
    """A trained run with word vectors. Tests that change it take `run_copy`."""
    path, vectors = shared_folder / "run", shared_folder / "vectors.txt"
    with FileLock(shared_folder / "run.lock"):
        if not path.exists():
            config = toy.CONFIG.replace(vectors=str(toy.write_vectors(vectors)))
            train([(config, RunFolder(path))])
    return path


@pytest.fixture
def run_copy(run, tmp_path):
    return shutil.copytree(run, tmp_path / "copy")


@pytest.fixture(scope="session")
def trained(run):
    return RunFolder(run).load()


@pytest.fixture(scope="session")
def parser(run):
    return oov_jax.load(run)


@pytest.fixture
def refusal(capsys):
    """Runs a command that must fail, and gives its one line."""

    def refuse(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as exit_:
            status = exit_.code
        output, errors = capsys.readouterr()
        [line] = [line for line in errors.splitlines() if line.strip() and "Training" not in line]
        assert status != 0 and output == "" and line.startswith("oov-jax: ")
        return line

    return refuse
