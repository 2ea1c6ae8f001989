"""Train the two ATIS models that the benchmark compares, and store their inputs as arrays.

python -m benchmarks.prepare prepared
"""

import argparse
from pathlib import Path

from benchmarks.workload import Workload
from oov_jax.config_files import read_config
from oov_jax.runs.folder import RunFolder
from oov_jax.training.loop import train

MODELS = {"ours": {}, "paper": {"merges": 0}}


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("folder", type=Path)
    folder = flags.parse_args().folder
    for name, changes in MODELS.items():
        train([(read_config("atis_argtransfer").replace(**changes), RunFolder(folder / name))])
        Workload.of_run(folder / name).save()


if __name__ == "__main__":
    main()
