"""Accuracy on unknown words, rewordings and natural commands, and refusal of what is out of scope.

python -m benchmarks.robustness runs/geo_open --output benchmarks/results/robustness/geo_open.json
"""

import argparse
import json
import sys
from pathlib import Path
from statistics import fmean

from benchmarks.robustness.cases import Cases
from benchmarks.robustness.measures import measure
from oov_jax import OovJaxError, load
from oov_jax.runs.folder import RunFolder


def _means(members: list[dict[str, float]]) -> dict[str, float]:
    means = {key: fmean(member[key] for member in members) for key in members[0]}
    return {key: round(mean, 3 if "share" in key else 1) for key, mean in means.items()}


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("run", help="a run, or a folder of runs to average over")
    flags.add_argument("--part", choices=("dev", "test"), default="test")
    flags.add_argument("--output", type=Path)
    options = flags.parse_args()
    members = RunFolder(options.run).members()
    config = members[0].config()
    cases = Cases.of(config, members[0].dataset(), options.part)
    figures = [measure(load(str(member)), cases) for member in members]
    result = {
        "config": config.to_json(),
        "part": options.part,
        "test_accuracies": [round(own["test_accuracy"], 2) for own in figures],
        "figures": _means(figures),
    }
    if options.output:
        options.output.parent.mkdir(parents=True, exist_ok=True)
        options.output.write_text(json.dumps(result, indent=1) + "\n")
    print(json.dumps(result["figures"]))


if __name__ == "__main__":
    try:
        main()
    except OovJaxError as error:
        sys.exit(str(error))
