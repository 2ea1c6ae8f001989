"""What a program that only parses gets into its process."""

import json
import os
import subprocess
import sys

import pytest

# The libraries come first, since what they do on import is not ours to change.
PROGRAM = """
import gc, json, logging, os, sys, warnings
import flax.linen, jax, orbax.checkpoint, scipy.special

def state():
    loggers = [logging.root, *map(logging.getLogger, ["absl", "asyncio", "jax"])]
    return {
        "gc": [gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()],
        "jax": repr(jax.config.values),
        "warnings": repr(warnings.filters),
        "logging": [repr((each.level, each.disabled, each.handlers)) for each in loggers],
        "environment": dict(os.environ),
        "hooks": repr((sys.excepthook, sys.unraisablehook)),
    }

jax.devices()
before = state()
import oov_jax
modules = []
for run in sys.argv[1:]:
    oov_jax.load(run).parse("prices to Oslo")
    modules.append(list(sys.modules))
print(json.dumps({"before": before, "after": state(), "modules": modules}))
"""


@pytest.fixture(scope="module")
def process(paper_run, tagger_run, tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache")
    environment = {k: v for k, v in os.environ.items() if "CACHE" not in k}
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM, paper_run, tagger_run],
        env=environment | {"XDG_CACHE_HOME": str(cache)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout) | {"cached": list(cache.iterdir())}


def test_the_library_changes_no_global_state(process):
    assert process["after"] == process["before"] and process["cached"] == []


def test_parsing_imports_no_training_no_data_set_and_only_its_own_family(process):
    after_paper, after_default = map(set, process["modules"])
    unwanted = {"oov_jax.paper.training", "oov_jax.default_model.training", "torch", "hassil"}
    unwanted |= {"tensorflow_datasets", "tensorflow", "huggingface_hub"}
    assert not unwanted & after_default
    assert "tokenizers" in after_default - after_paper
