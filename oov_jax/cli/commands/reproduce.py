"""Reproduce Tables 2 to 5 of Ray et al. (2018), or go on where that stopped."""

import argparse
import sys
from fnmatch import fnmatch
from importlib.util import find_spec
from pathlib import Path

from oov_jax.cli import common
from oov_jax.errors import OovJaxError

EXAMPLE = "oov-jax reproduce --only 'geo_*' --results results --page results/README.md"


def run(flags: argparse.ArgumentParser, argv: list[str]) -> None:
    flags.add_argument(
        "--full", action="store_true", help="the paper's protocol (for accelerators)"
    )
    flags.add_argument("--only", default="*", metavar="PATTERN", help="run only these cells")
    flags.add_argument("--glove", metavar="FILE", help="GloVe vectors, for a row with them")
    flags.add_argument(
        "--results", type=Path, default="results", help="a folder for the cells' JSON"
    )
    flags.add_argument("--runs", type=Path, default="runs/paper", help="a folder for the runs")
    flags.add_argument("--page", type=Path, metavar="FILE", help="default: RESULTS/results.md")
    common.add_hosts(flags)
    options = flags.parse_args(argv)

    common.set_up_devices(options)
    from oov_jax import devices
    from oov_jax.evaluation.paper import cells
    from oov_jax.evaluation.paper.results import as_markdown

    planned = cells.plan(full=options.full, glove=options.glove)
    if not (chosen := [cell for cell in planned if fnmatch(cell.name, options.only)]):
        raise OovJaxError(f"--only {options.only} matches no cell: names are as {planned[0].name}")
    for number, cell in enumerate(chosen, 1):
        is_due = not cell.is_done(options.results) and (options.glove or cell.variant != "glove")
        if devices.writers_choice(bool(is_due)):
            print(f"Cell {number} of {len(chosen)}: {cell.name}", file=sys.stderr)
            cell.run(options.runs, options.results)
    if not devices.is_writer():
        return
    results = [result for cell in planned if (result := cell.stored(options.results))]
    path = options.page or options.results / "results.md"
    path.parent.mkdir(parents=True, exist_ok=True)
    picture = None
    if find_spec("matplotlib"):
        from oov_jax.evaluation.paper.plot import draw

        draw(results, picture := path.with_suffix(".png"))
    else:
        print("No plot without matplotlib: install the `plots` extra", file=sys.stderr)
    study = options.results / "causes.md"  # from `python -m benchmarks.claims`
    causes = study.read_text("utf-8") if study.exists() else ""
    path.write_text(as_markdown(results, picture and picture.name, causes), encoding="utf-8")
    print(path)
