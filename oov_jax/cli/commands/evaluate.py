"""Measure a run's accuracy, or a population's."""

import argparse
import json
import sys
from pathlib import Path

from oov_jax.cli import common
from oov_jax.data.examples import Dataset, Example
from oov_jax.data.own.tabular import Columns
from oov_jax.data.pairs import read_pairs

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
    pairs = read_pairs(options.pairs) if options.pairs else None

    common.set_up_devices(options)
    from oov_jax import devices
    from oov_jax.evaluation.confusions import regressions
    from oov_jax.evaluation.display import as_html, as_lines
    from oov_jax.evaluation.overrides import overridden
    from oov_jax.evaluation.report import Protocol, cross_validation_runs, evaluate
    from oov_jax.parser import Parser, load
    from oov_jax.runs.folder import RunFolder

    def compared(path: str, changes: dict[str, str]) -> Parser:
        if overrides:  # without lessons, which might be fine-tuned anew with these settings
            return Parser(overridden(RunFolder(path).load(), changes), options.beam_size)
        return load(path, options.beam_size)

    folder = RunFolder(options.workdir)
    if options.folds is not None:
        if overrides:
            overridden(folder.load(), overrides)  # refuses before the folds are trained
        folder = cross_validation_runs(folder, options.folds)
    baseline = compared(options.baseline, {}) if options.baseline else None
    examples: list[Example] = []
    if options.data:
        first = folder.members()[0]
        first.config()  # says what is wrong with a folder that is no run
        examples = _read_examples(options.data, first.dataset(), common.columns(flags, options))
    protocol = Protocol(
        options.split,
        pairs,
        options.learn,
        options.sample,
        options.beam_size,
        examples,
        overrides=overrides,
    )
    evaluation = evaluate(folder, protocol)
    measures = evaluation.measures | ({"file": str(options.data)} if options.data else {})
    if baseline:
        parser = compared(options.workdir, overrides)
        scored = examples or getattr(folder.dataset(), measures["split"])
        measures["regressions"] = regressions(parser, baseline, scored)
    if not devices.is_writer():
        return
    lines = [json.dumps(measures)] if options.json else as_lines(measures, bool(pairs))
    print(*lines, sep="\n", flush=True)
    if options.html:
        options.html.write_text(as_html(folder.path.name, measures), "utf-8", "replace")
    if overrides and not options.wrong:  # the run's own list stays
        return
    name = f"wrong_{options.split}.jsonl"
    wrong = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in evaluation.wrong)
    try:
        if options.wrong:
            options.wrong.write_text(wrong, encoding="utf-8")
        else:
            folder.write(name, wrong)
        print(f"Wrong parses: {options.wrong or folder.path / name}", file=sys.stderr)
    except OSError as error:
        if options.wrong:
            raise
        print(f"Wrong parses not written ({error.strerror}): give --wrong FILE", file=sys.stderr)


def _read_examples(file: Path, trained_on: Dataset, columns: Columns | None) -> list[Example]:
    from oov_jax.data.own.drafts import Known
    from oov_jax.data.own.loading import read_examples
    from oov_jax.data.own.review import review

    known = Known(trained_on.entries, trained_on.number_types, is_complete=True)
    source = read_examples(file, known=known, columns=columns)
    for line in review(source):
        print(line, file=sys.stderr)
    return [example for _, example in source.examples]
