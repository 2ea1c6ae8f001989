"""Train and fetch all that the benchmark needs, into one folder that can be carried anywhere.

python -m benchmarks.prepare prepared
"""

import argparse
import dataclasses
import shutil
import tempfile
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file

import oov_jax
from benchmarks.workload import VECTORS, Workload
from oov_jax.config import MINILM, Config
from oov_jax.config_files import read_config
from oov_jax.data.hub import FILES, model_files
from oov_jax.runs.folder import RunFolder

MODELS = {"ours": {}, "paper": {"merges": 0}}


def prepare(folder: Path, config: Config, runs: Path) -> None:
    """Train in `runs`, and keep what parsing needs. ATIS's folder stays under 60 MB."""
    (folder / VECTORS).mkdir(parents=True, exist_ok=True)
    *small, weights = model_files(config.network.vectors)
    for file in small:
        shutil.copyfile(file, folder / VECTORS / file.name)
    halved = {name: array.astype(np.float16) for name, array in load_file(weights).items()}
    save_file(halved, folder / VECTORS / FILES[-1])
    for name, changes in MODELS.items():
        oov_jax.train(config.replace(**changes), runs / name)
        workload = Workload.of_run(runs / name)
        trained, kept = workload.trained, RunFolder(folder / name)
        kept.path.rmtree(missing_ok=True)
        kept.begin(
            trained.config.replace(vectors=VECTORS), trained.lexicon, trained.vocabulary, None
        )
        kept.save(dataclasses.replace(trained.checkpoint, optimizer=[np.zeros(1)]))
        workload.save(folder / name)


def _prepare_open(folder: Path, people: Path) -> None:
    from transformers import AutoModel

    from benchmarks.open_throughput import Peer

    for name in ("train.yml", "test.jsonl"):
        shutil.copyfile(people / name, folder / name)
    oov_jax.train(folder / "train.yml", folder / "open")
    Peer()  # this and the next fetch their models
    AutoModel.from_pretrained(MINILM)


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("folder", type=Path)
    flags.add_argument("--runs", type=Path, help="where to keep the whole runs, or find them")
    flags.add_argument("--people", type=Path, metavar="SET", help="for the parts about `open`")
    options = flags.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        prepare(options.folder, read_config("atis_argtransfer"), options.runs or Path(scratch))
    if options.people:
        _prepare_open(options.folder, options.people)


if __name__ == "__main__":
    main()
