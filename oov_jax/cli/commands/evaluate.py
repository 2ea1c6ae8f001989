"""Measure a run's accuracy, or a population's."""

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from oov_jax.cli import common
from oov_jax.data.examples import Example
from oov_jax.data.own.tabular import Columns
from oov_jax.data.pairs import read_pairs

if TYPE_CHECKING:
    from oov_jax.runs.folder import RunFolder

EXAMPLE = """oov-jax evaluate --workdir runs/geo_argtransfer --pairs pairs.tsv --learn --json
  oov-jax evaluate --workdir runs/geo_argtransfer --config.gamma=0 --beam-size 1"""


def run(flags: argparse.ArgumentParser, argv: list[str]) -> None:
    flags.add_argument(
        "--workdir",
        metavar="RUN",
        required=True,
        help="a run, or a folder of runs; --config.NAME=VALUE decodes it with another setting",
    )
    flags.add_argument(
        "--data", type=Path, metavar="FILE", help="score your own examples, not the split"
    )
    flags.add_argument(
        "--baseline", metavar="RUN", help="list the queries that only this other run gets right"
    )
    flags.add_argument(
        "--pairs", type=Path, metavar="FILE", help="word and synonym (default: the shipped pairs)"
    )
    flags.add_argument("--learn", action="store_true", help="fine-tune a copy for each missed pair")
    flags.add_argument(
        "--sample", type=common.number(int, 1), metavar="N", help="learn from N pairs, not from all"
    )
    flags.add_argument("--folds", type=int, metavar="N", help="train and test RUN's config N-fold")
    flags.add_argument("--split", choices=("test", "dev"), default="test", help="default: test")
    flags.add_argument("--beam-size", type=int, default=5, metavar="N", help="default: 5")
    flags.add_argument(
        "--wrong",
        type=Path,
        metavar="FILE",
        help="for wrong parses (default: RUN/wrong_SPLIT.jsonl)",
    )
    flags.add_argument("--json", action="store_true", help="print one JSON object")
    flags.add_argument("--html", type=Path, metavar="FILE", help="also write a report with plots")
    common.add_columns(flags)
    common.add_hosts(flags)
    options, overrides = common.parse_with_overrides(flags, argv)
    if options.sample and not options.learn:
        flags.error("--sample goes with --learn")
    if options.folds is not None and (options.data or options.baseline):
        flags.error("--folds goes with neither --data nor --baseline")
    columns = common.columns(flags, options)
    pairs = read_pairs(options.pairs) if options.pairs else None

    common.set_up_devices(options)
    from oov_jax import devices
    from oov_jax.evaluation.accuracy import interval
    from oov_jax.evaluation.display import as_html, as_lines
    from oov_jax.evaluation.report import Procedure, cross_validation_runs, evaluate
    from oov_jax.evaluation.weaknesses import FEW_QUERIES, cross_validation_hint, regressions
    from oov_jax.parser import Parser, load
    from oov_jax.runs.folder import RunFolder

    folder = RunFolder(options.workdir)
    procedure = Procedure(
        split=options.split,
        examples=_read_examples(options.data, folder, columns) if options.data else (),
        pairs=pairs,
        learn=options.learn,
        sample=options.sample,
        beam_size=options.beam_size,
        overrides=overrides,
    )
    if options.folds is not None:
        procedure.parser_of(folder.load())  # refuses wrong overrides before the folds are trained
        folder = cross_validation_runs(folder, options.folds)
    compared = None
    if options.baseline and overrides:  # without lessons, which might be fine-tuned anew
        baseline = Parser(RunFolder(options.baseline).load(), options.beam_size)
        compared = procedure.parser_of(folder.load()), baseline
    elif options.baseline:
        compared = (
            load(options.workdir, options.beam_size),
            load(options.baseline, options.beam_size),
        )
    evaluation = evaluate(folder, procedure)
    measures = dict(evaluation.measures)
    if options.data:
        measures["file"] = str(options.data)
    if options.folds or "members" not in measures:  # seeds all meet the same queries
        queries = measures["queries"] * (options.folds or 1)
        measures["end_to_end_interval"] = interval(measures["end_to_end_accuracy"], queries)
    if compared:
        scored = procedure.examples or getattr(folder.dataset(), measures["split"])
        measures["regressions"] = regressions(*compared, scored)
    if not devices.is_writer():
        return
    lines = [json.dumps(measures)] if options.json else as_lines(measures, bool(pairs))
    print(*lines, sep="\n", flush=True)
    is_held_out = measures["data"] == "own" and not (options.data or "members" in measures)
    if is_held_out and measures["queries"] < FEW_QUERIES:
        print(cross_validation_hint(options.workdir), file=sys.stderr)
    if options.html:
        options.html.write_text(as_html(folder.path.name, measures), "utf-8", "replace")
    wrong = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in evaluation.wrong)
    if options.wrong:
        options.wrong.write_text(wrong, encoding="utf-8")
        print(f"Wrong parses: {options.wrong}", file=sys.stderr)
    elif not overrides:  # or the run's own list would be replaced
        try:
            folder.write(name := f"wrong_{options.split}.jsonl", wrong)
            print(f"Wrong parses: {folder.path / name}", file=sys.stderr)
        except OSError as error:
            print(f"Wrong parses not kept ({error.strerror}): give --wrong FILE", file=sys.stderr)


def _read_examples(file: Path, folder: "RunFolder", columns: Columns | None) -> list[Example]:
    from oov_jax.data.own.drafts import Known
    from oov_jax.data.own.loading import read_examples
    from oov_jax.data.own.review import review

    first = folder.members()[0]
    first.config()  # says what is wrong with a folder that is no run
    trained_on = first.dataset()
    known = Known(trained_on.entries, trained_on.number_types, is_complete=True)
    source = read_examples(file, known=known, columns=columns)
    for line in review(source):
        print(line, file=sys.stderr)
    return [example for _, example in source.examples]
