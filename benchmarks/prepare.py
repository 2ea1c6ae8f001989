"""Train and fetch all that the benchmark needs, into one folder that can be carried anywhere.

HF_HUB_CACHE=prepared/hub python -m benchmarks.prepare prepared --people DATA/hwu_10
"""

import argparse
import shutil
from pathlib import Path

from transformers import AutoModel

import oov_jax
from benchmarks.open_throughput import Peer
from benchmarks.workload import Workload
from oov_jax.config import MINILM
from oov_jax.config_files import read_config
from oov_jax.runs.folder import RunFolder
from oov_jax.training.loop import train

MODELS = {"ours": {}, "paper": {"merges": 0}}


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("folder", type=Path)
    flags.add_argument("--people", type=Path, metavar="SET", help="for the parts about `open`")
    options = flags.parse_args()
    folder = options.folder
    for name, changes in MODELS.items():
        train([(read_config("atis_argtransfer").replace(**changes), RunFolder(folder / name))])
        Workload.of_run(folder / name).save()
    if options.people:
        for name in ("train.yml", "test.jsonl"):
            shutil.copyfile(options.people / name, folder / name)
        oov_jax.train(folder / "train.yml", folder / "open")
        Peer()  # this and the next fetch their models
        AutoModel.from_pretrained(MINILM)


if __name__ == "__main__":
    main()
