import os
import shutil
from pathlib import Path

import jax
import pytest
from filelock import FileLock
from hypothesis import settings

import oov_jax
from oov_jax.cli.main import main
from oov_jax.data import catalog
from oov_jax.runs.folder import RunFolder
from oov_jax.training import train_runs
from tests.support import toy
from tests.support.bert import GENTLE, write_bert

jax.config.update("jax_numpy_rank_promotion", "raise")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# `pytest -m quick`, by the start of a test's id. The last two share one toy run.
QUICK = (
    "tests/data/own/test_lexicon_constants.py",
    "tests/data/own/test_sources.py",
    "tests/data/test_home.py",
    "tests/evaluation/test_accuracy.py",
    "tests/evaluation/test_thresholds.py",
    "tests/forms/",
    "tests/lessons/test_rule",
    "tests/osm/",
    "tests/paper/test_writer.py",
    "tests/search/test_beam_search.py",
    "tests/test_config.py",
    "tests/test_files.py",
    "tests/text/",
    "tests/lessons/test_teacher.py",
    "tests/test_parser.py",
)
_TRAIN_THEIR_OWN = (
    "tests/text/test_values.py",
    "tests/test_parser.py::test_a_model_of_characters",
)


def pytest_itemcollected(item):
    if item.nodeid.startswith(QUICK) and not item.nodeid.startswith(_TRAIN_THEIR_OWN):
        item.add_marker(pytest.mark.quick)


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """One for all of xdist's workers."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session", autouse=True)
def toy_domain(shared_folder):
    compiled = os.environ.get("OOV_TEST_CACHE") or str(shared_folder / "compiled")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalog, "_load", toy.dataset)
        patch.setenv("JAX_COMPILATION_CACHE_DIR", compiled)
        patch.setenv("JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS", "0")
        jax.config.update("jax_compilation_cache_dir", compiled)
        jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)
        yield


@pytest.fixture(scope="session")
def paper_run(shared_folder, toy_domain):
    """A trained run with word vectors. Tests that change it take `paper_run_copy`."""
    path, vectors = shared_folder / "run", shared_folder / "vectors.txt"
    with FileLock(shared_folder / "run.lock"):
        if not path.exists():
            config = toy.CONFIG.replace(vectors=str(toy.write_vectors(vectors)))
            train_runs([(config, RunFolder(path))])
    return path


@pytest.fixture(scope="session")
def bot_run(shared_folder, toy_domain):
    """`open` on the real MiniLM, trained on `support/bot.yml` as a user would."""
    with FileLock(shared_folder / "bot.lock"):
        oov_jax.train(Path(toy.__file__).with_name("bot.yml"), shared_folder / "bot")
    return shared_folder / "bot"


@pytest.fixture(scope="session")
def bot(bot_run):
    return oov_jax.load(bot_run)


@pytest.fixture(scope="session")
def decoder_run(shared_folder, toy_domain):
    """`open` with its decoder, on the toy domain and a tiny transformer."""
    with FileLock(shared_folder / "decoder.lock"):
        if not (shared_folder / "decoder").exists():
            vectors = write_bert(shared_folder / "bert", GENTLE)
            oov_jax.train(toy.OPEN.replace(vectors=str(vectors)), shared_folder / "decoder")
    return shared_folder / "decoder"


@pytest.fixture
def paper_run_copy(paper_run, tmp_path):
    return shutil.copytree(paper_run, tmp_path / "copy")


@pytest.fixture(scope="session")
def paper_trained(paper_run):
    return RunFolder(paper_run).load()


@pytest.fixture(scope="session")
def paper_parser(paper_run):
    return oov_jax.load(paper_run)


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


@pytest.fixture
def paper_pupil(paper_trained):
    """A parser of its own, which a test may teach."""
    return oov_jax.Parser(paper_trained)
