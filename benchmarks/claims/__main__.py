"""Run the experiments, and write what they show for the page of `oov-jax reproduce`.

    python -m benchmarks.claims [PART ...]

All parts take about 45 minutes on one core. Runs are kept, so a part can be run again quickly.
"""

import argparse
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.claims import paraphraser, transfer
from benchmarks.reports import RESULTS, read_json
from oov_jax.evaluation.paper.results import DATA, FIGURES, Estimate

PARTS: dict[str, Callable[[Path], Any]] = {
    **{f"transfer_{arm}": partial(transfer.compare, arm=arm) for arm in transfer.ARMS},
    **{f"gamma_{data}": partial(transfer.gammas, data=data) for data in DATA},
    "weights": paraphraser.weights,
    "more_pairs": paraphraser.more_pairs,
    **{f"choices_{data}": partial(paraphraser.choices, data=data) for data in DATA},
}


def as_markdown(results: dict[str, Any]) -> str:
    def figure(estimate: list[float], sign: str = "+") -> str:
        return format(Estimate(*estimate), sign)

    template = FIGURES.from_string(Path(__file__).with_name("causes.md").read_text("utf-8"))
    return template.render(found=results, figure=figure, data_sets=DATA)


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("parts", nargs="*", default=[*PARTS], help=f"of {', '.join(PARTS)}, or none")
    flags.add_argument("--runs", type=Path, default="runs/claims")
    flags.add_argument("--results", type=Path, default=RESULTS / "paper")
    options = flags.parse_args()
    if unknown := set(options.parts) - {*PARTS, "none"}:
        flags.error(f"there is no part {min(unknown)}")
    path = options.results / "causes.json"
    results = read_json(path)
    for name in (name for name in options.parts if name in PARTS):
        found = json.dumps(PARTS[name](options.runs))
        results[name] = json.loads(found, parse_float=lambda text: round(float(text), 2))
        lines = (f'"{key}": {json.dumps(results[key])}' for key in PARTS if key in results)
        path.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    if results.keys() >= PARTS.keys():
        path.with_suffix(".md").write_text(as_markdown(results), "utf-8")


if __name__ == "__main__":
    main()
