"""Measure a run's accuracy, or a population's."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from oov_jax.cli import common
from oov_jax.data.examples import Dataset, Example
from oov_jax.data.own.tabular import Columns
from oov_jax.data.pairs import read_pairs
from oov_jax.evaluation.sections import as_text

EXAMPLE = """oov-jax evaluate --workdir runs/geo_argtransfer --pairs pairs.tsv --learn --json
  oov-jax evaluate --workdir runs/geo_argtransfer --config.gamma=0 --beam-size 1"""

_LABELS = {
    "test_accuracy": "Accuracy, arguments given",
    "novel_accuracy": "  on queries that training lacks",
    "end_to_end_accuracy": "Accuracy, end to end",
    "pairs": "Pairs that match a query",
    "reference_accuracy": "Reference accuracy, mean of pairs",
    "pooled_reference_accuracy": "  pooled over queries",
    "oov_accuracy": "OOV accuracy, mean of pairs",
    "pooled_oov_accuracy": "  pooled over queries",
    "learned_pairs": "Pairs learned",
    "learned_reference_accuracy": "  their reference accuracy",
    "learned_oov_accuracy": "  their OOV accuracy",
    "regained_accuracy": "Regained accuracy",
    "retrained_test_accuracy": "Retrained test accuracy",
}
_MEMBER_COLUMNS = {
    "test_accuracy": "given",
    "end_to_end_accuracy": "end to end",
    "oov_accuracy": "OOV",
    "regained_accuracy": "regained",
}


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
    print(json.dumps(measures) if options.json else _table(measures, bool(pairs)), flush=True)
    if options.html:
        from oov_jax.evaluation.page import render

        options.html.write_text(render(str(folder.path.name), measures), "utf-8", "replace")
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


def _table(measures: dict[str, Any], list_unmatched: bool) -> str:
    runs = f", mean of {len(measures['members'])} runs" if "members" in measures else ""
    scored = measures.get("file") or f"{measures['data']}, {measures['split']} split"
    overrides = measures.get("overrides", {})
    settings = "".join(f", {name}={value}" for name, value in overrides.items())
    lines = [f"{scored}, {measures['queries']} queries{runs}{settings}"]
    lines += [
        f"{label:36}{measures[key]:6.{2 if 'accuracy' in key else 0}f}"
        for key, label in _LABELS.items()
        if key in measures
    ]
    if unmatched := measures.get("unmatched_pairs"):
        lines.append(f"{'Pairs that match no query':36}{len(unmatched):6}")
        lines += [f"  {word} -> {synonym}" for word, synonym in unmatched if list_unmatched]
    if "members" in measures:
        lines += _member_lines(measures)
    own = None if "min_confidence" in overrides else measures["min_confidence"]
    lines += _threshold_lines(measures["thresholds"], own)
    if "intents" in measures:
        lines += as_text(measures)
    if "regressions" in measures:
        lines.append(f"{'Right only in the baseline':36}{len(measures['regressions']):6}")
        lines += [
            f"  {row['query']}\n    expected {row['gold']}\n    parsed   {row['logical_form']}"
            for row in measures["regressions"]
        ]
    return "\n".join(lines)


def _member_lines(measures: dict[str, Any]) -> list[str]:
    keys = [key for key in _MEMBER_COLUMNS if key in measures]
    rows = {"Accuracy of each run": [_MEMBER_COLUMNS[key] for key in keys]}
    for name, own in measures["members"].items():
        rows[f"  {name}"] = [f"{own[key]:.2f}" if key in own else "-" for key in keys]
    return [f"{label:30}" + "".join(f"{cell:>12}" for cell in row) for label, row in rows.items()]


def _threshold_lines(rows: list[dict[str, Any]], own: float | None) -> list[str]:
    lines = [f"{'End to end, by --min-confidence':32}{'accepted':>17}{'wrong among them':>19}"]
    for row in rows:
        label = f"  {row['min_confidence']:g}" + " (the run's own)" * (row["min_confidence"] == own)
        share = "-" if row["percent_wrong"] is None else f"{row['percent_wrong']:.1f}%"
        accepted = f"{row['accepted']:9}{row['percent_accepted']:7.1f}%"
        lines.append(f"{label:32}{accepted}{row['wrong']:11}{share:>8}")
    return lines
