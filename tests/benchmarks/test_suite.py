"""The whole suite, made tiny, as on a GPU machine that has only JAX's libraries and PyTorch."""

import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.support import toy
from tests.support.bert import GENTLE, write_bert

HIDDEN = """tensorflow_datasets array_record hassil home_assistant_intents rapidfuzz
    snowballstemmer lemminflect nltk tensorboardX huggingface_hub fastapi onnxruntime
    text_to_num dateparser"""
TINY = """
from benchmarks import suite, text, throughput
from oov_jax.search import searcher

searcher._ON_A_CPU = searcher._ON_A_CPU._replace(stream=searcher._Shape(72, 36, 16))
text._SHARE, text._SHARES_A_ROUND, throughput._BEAM_SIZES = 64, 1, (5,)
text._UNSEARCHED = 2500
suite.main()
"""


@pytest.mark.skipif(not find_spec("torch"), reason="it needs the `bench` extra")
def test_the_suite_runs_on_a_bare_machine_from_a_folder_that_was_moved(tmp_path):
    from benchmarks.prepare import prepare

    vectors = write_bert(tmp_path / "bert", GENTLE)
    prepare(
        tmp_path / "made", toy.CONFIG.replace(vectors=str(vectors), epochs=25), tmp_path / "runs"
    )
    vectors.rename(tmp_path / "gone")
    folder = (tmp_path / "made").rename(tmp_path / "carried")
    workload = json.loads((folder / "ours/workload.json").read_text())
    workload[0].append("trips to Oslo")  # an unknown word needs the vectors
    (folder / "ours/workload.json").write_text(json.dumps(workload))
    for name in HIDDEN.split():  # for the processes that the suite starts too
        (tmp_path / f"{name}.py").write_text(f"raise ModuleNotFoundError('hidden', name='{name}')")

    paths = filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")])
    flags = ["--output", tmp_path / "out.json", "--rounds", "1", "--stream", "300"]
    done = subprocess.run(
        [sys.executable, "-c", TINY, folder, *flags],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(paths), "OMP_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    results = json.loads((tmp_path / "out.json").read_text())
    assert results["same_as_a_cpu"]["near_ties"] == 0 < results["same_as_a_cpu"]["parses"]
    assert results["same_weights"]["same_parses"] == len(workload[0])
    assert {"streaming", "text", "epoch", "sweep", "first_run"} < results.keys()
