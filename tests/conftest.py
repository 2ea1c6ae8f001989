"""The trained runs that tests share. Each is trained once, when a test first asks for it.

| Model                      | Folder       | Parser         | Trained on        |
|----------------------------|--------------|----------------|-------------------|
| Default, tiny, its decoder | `run`        | `parser`       | `support/toy.py`  |
| Default, tiny, its tagger  | `tagger_run` | `tagger`       | `support/bot.yml` |
| Default, on MiniLM         | `bot_run`    | `bot`          | `support/bot.yml` |
| The paper's LSTM, tiny     | `paper_run`  | `paper_parser` | `support/toy.py`  |

Training rounds differently on each kind of CPU, so assert only what a model says by a wide margin.
To check that, run a test with OOV_TEST_SEED=1 and with OOV_TEST_PRECISION=bfloat16 or float32.
OOV_TEST_CACHE names a folder that keeps compiled programs from one run of the tests to the next.
"""

import gc
import os
import shutil
import subprocess
import sys

import jax
import pytest
from filelock import FileLock
from hypothesis import settings

import oov_jax
from oov_jax.cli.main import main
from oov_jax.data import catalog
from oov_jax.runs.folder import RunFolder
from oov_jax.training import plan, train_runs
from tests.support import commands, toy
from tests.support.bert import flags_for, write_word_bert

gc.set_threshold(50_000)  # at Python's 700, it keeps walking all that JAX has traced
jax.config.update("jax_numpy_rank_promotion", "raise")
toy.force_precision()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

FAST_COMPILATION = (
    "--xla_backend_optimization_level=0 --xla_cpu_use_fusion_emitters=false "
    "--xla_cpu_parallel_codegen_split_count=1"
)
# `pytest -m quick`, by the start of a test's id. The last two need the tiny runs.
QUICK = (
    "tests/data/own/test_lexicon_constants.py",
    "tests/data/own/test_sources.py",
    "tests/data/test_home.py",
    "tests/evaluation/test_accuracy.py",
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


def pytest_configure():
    """Compile several times as fast, to slower code. `XLA_FLAGS= pytest` compiles as users do."""
    if "XLA_FLAGS" in os.environ:
        return
    flags = {"XLA_FLAGS": FAST_COMPILATION}
    # XLA ends the process at a flag that it does not know, and its releases drop flags.
    probe = [sys.executable, "-c", "import jax; jax.jit(abs)(1)"]
    if subprocess.run(probe, env=os.environ | flags, capture_output=True).returncode == 0:
        os.environ.update(flags)


def pytest_itemcollected(item):
    if item.nodeid.startswith(QUICK):
        item.add_marker(pytest.mark.quick)


def pytest_collection_modifyitems(items):
    """Begin with the longest tests, which at the end would leave the other workers idle."""
    items.sort(key=lambda item: not item.nodeid.startswith("tests/test_devices.py"))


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
def shared(shared_folder, toy_domain):
    """Return a function that calls `make(path)` once for each name, and returns that path."""

    def made(name, make):
        path, done = shared_folder / name, shared_folder / f"{name}.done"
        with FileLock(shared_folder / f"{name}.lock"):
            if not done.exists():
                make(path)
                done.touch()
        return path

    return made


@pytest.fixture(scope="session")
def transformer(shared):
    """The folder of the tiny transformer, for a config's `vectors`."""
    return shared("bert", write_word_bert)


@pytest.fixture(scope="session")
def tiny_flags(transformer):
    """The flags that make `oov-jax train FILE` train a tiny default model.

    Add `--config.epochs`: a sure parser needs about 7,000 examples in all its passes together.
    """
    return flags_for(transformer)


@pytest.fixture(scope="session")
def run(shared, transformer):
    """The default model with its decoder, on the toy flight domain. Change only `run_copy`.

    Sure, at 0.8 or more against a threshold of 0.35: any query of `toy.example`, also with
    `toy.SYNONYMS`. Surely refused: "sdfkj wqerty", "don't show me fares to Oslo", three cities.
    A close call: one made-up word in a good query, as in "zorps to Oslo".
    """
    config = toy.OPEN.replace(vectors=str(transformer))
    return shared("decoder", lambda path: train_runs([(config, RunFolder(path))]))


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
def pupil(trained):
    """A parser of `run` that a test may teach. It has no folder to save to."""
    return oov_jax.Parser(trained)


@pytest.fixture(scope="session")
def tagger_run(shared, transformer):
    """The default model with its tagger, on `support/bot.yml`. Change only `tagger_run_copy`.

    Sure, at 0.45 or more against a threshold of 0.3: the file's wordings with any of its names.
    Surely refused: "sdfkj wqerty", "don't unlock the gate", "zorp the shed". Close calls: other
    wordings, new numbers and order ids, and where to split several commands. It knows no synonyms,
    so only `bot` can be tested on what a sentence means.
    """

    def train(path):
        config, dataset, _ = plan(file=toy.BOT)
        config = config.replace(**toy.TINY, vectors=str(transformer))
        config = config.replace(epochs=72, dropout=0.0, counterexamples=0.6)
        train_runs([(config, RunFolder(path))], dataset)

    return shared("tagger", train)


@pytest.fixture
def tagger_run_copy(tagger_run, tmp_path):
    return shutil.copytree(tagger_run, tmp_path / "tagger")


@pytest.fixture(scope="session")
def tagger(tagger_run):
    return oov_jax.load(tagger_run)


@pytest.fixture(scope="session")
def bot_run(shared):
    """The default model on the real MiniLM, trained on `support/bot.yml` as a user would.

    It takes a minute to train, so prefer `tagger_run`.
    """

    def train(path):
        flags = "--workdir", path, f"--config.seed={toy.SEED}"
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("XLA_FLAGS", "")  # at this size, optimised code pays for its compilation
            commands.run("train", toy.BOT, *flags)

    return shared("bot", train)


@pytest.fixture(scope="session")
def bot(bot_run):
    return oov_jax.load(bot_run)


@pytest.fixture(scope="session")
def paper_run(shared):
    """The paper's LSTM with word vectors, on the toy domain. Change only `paper_run_copy`."""
    config = toy.CONFIG.replace(vectors=str(shared("vectors.txt", toy.write_vectors)))
    return shared("run", lambda path: train_runs([(config, RunFolder(path))]))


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
def paper_pupil(paper_trained):
    """A parser of its own, which a test may teach."""
    return oov_jax.Parser(paper_trained)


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
