"""Measure a run's accuracy, or a population's."""

import argparse
import json
import sys
from pathlib import Path

from oov_jax.cli import hosts
from oov_jax.data.pairs import read_pairs

EXAMPLE = "oov-jax evaluate --workdir runs/geo_argtransfer --pairs pairs.tsv --json"


def run(flags: argparse.ArgumentParser, argv: list[str]) -> None:
    flags.add_argument("--workdir", metavar="RUN", required=True, help="a run, or a folder of runs")
    flags.add_argument("--pairs", type=Path, metavar="FILE", help="a TSV of word and synonym")
    flags.add_argument("--split", choices=("test", "dev"), default="test")
    flags.add_argument("--beam-size", type=int, default=5, metavar="N")
    flags.add_argument(
        "--wrong",
        type=Path,
        metavar="FILE",
        help="where the wrong parses go (default: RUN/wrong_SPLIT.jsonl)",
    )
    flags.add_argument("--json", action="store_true", help="print one JSON object")
    hosts.add_flags(flags)
    options = flags.parse_args(argv)
    pairs = read_pairs(options.pairs) if options.pairs else []

    hosts.set_up_devices(options)
    from oov_jax import devices
    from oov_jax.evaluation.report import evaluate
    from oov_jax.training.run import RunFolder

    folder = RunFolder(options.workdir)
    evaluation = evaluate(folder, options.split, pairs, options.beam_size)
    if not devices.is_writer():
        return
    print(json.dumps(evaluation.measures) if options.json else evaluation.table(), flush=True)
    name = f"wrong_{options.split}.jsonl"
    try:
        if options.wrong:
            options.wrong.write_text(evaluation.wrong_as_json_lines(), encoding="utf-8")
        else:
            folder.write(name, evaluation.wrong_as_json_lines())
        print(f"Wrong parses: {options.wrong or folder.path / name}", file=sys.stderr)
    except OSError as error:
        if options.wrong:
            raise
        print(f"Wrong parses not written ({error.strerror}): give --wrong FILE", file=sys.stderr)
