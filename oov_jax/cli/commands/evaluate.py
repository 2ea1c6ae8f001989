"""Measure a run's accuracy, or a population's."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from oov_jax.cli import hosts, sources
from oov_jax.data.examples import Dataset, Example
from oov_jax.data.own.columns import Columns
from oov_jax.data.pairs import read_pairs
from oov_jax.evaluation.sections import as_text

EXAMPLE = "oov-jax evaluate --workdir runs/geo_argtransfer --pairs pairs.tsv --learn --json"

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


def run(flags: argparse.ArgumentParser, argv: list[str]) -> None:
    flags.add_argument("--workdir", metavar="RUN", required=True, help="a run, or a folder of runs")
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
    flags.add_argument("--sample", type=int, metavar="N", help="learn from N pairs, not from all")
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
    sources.add_columns(flags)
    hosts.add_flags(flags)
    options = flags.parse_args(argv)
    if options.sample is not None and (options.sample < 1 or not options.learn):
        flags.error("--sample goes with --learn, and is at least 1")
    if options.folds is not None and (options.data or options.baseline):
        flags.error("--folds goes with neither --data nor --baseline")
    pairs = read_pairs(options.pairs) if options.pairs else None

    hosts.set_up_devices(options)
    from oov_jax import devices
    from oov_jax.evaluation.confusions import regressions
    from oov_jax.evaluation.report import Protocol, cross_validation_runs, evaluate
    from oov_jax.parser import load
    from oov_jax.runs.folder import RunFolder

    folder = RunFolder(options.workdir)
    if options.folds is not None:
        folder = cross_validation_runs(folder, options.folds)
    baseline = load(options.baseline, options.beam_size) if options.baseline else None
    examples: list[Example] = []
    if options.data:
        first = folder.members()[0]
        first.config()  # says what is wrong with a folder that is no run
        examples = _read_examples(options.data, first.dataset(), sources.columns(flags, options))
    protocol = Protocol(
        options.split, pairs, options.learn, options.sample, options.beam_size, examples
    )
    evaluation = evaluate(folder, protocol)
    measures = evaluation.measures | ({"file": str(options.data)} if options.data else {})
    if baseline:
        parser = load(options.workdir, options.beam_size)
        scored = examples or getattr(folder.dataset(), measures["split"])
        measures["regressions"] = regressions(parser, baseline, scored)
    if not devices.is_writer():
        return
    print(json.dumps(measures) if options.json else _table(measures, bool(pairs)), flush=True)
    if options.html:
        from oov_jax.evaluation.page import render

        options.html.write_text(render(str(folder.path.name), measures), "utf-8", "replace")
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
    from oov_jax.data.own.review import review
    from oov_jax.data.own.sources import read_source

    known = Known(trained_on.entries, trained_on.number_types, is_complete=True)
    source = read_source(file, known=known, columns=columns)
    for line in review(source):
        print(line, file=sys.stderr)
    return [example for _, example in source.examples]


def _table(measures: dict[str, Any], list_unmatched: bool) -> str:
    runs = f", mean of {len(measures['members'])} runs" if "members" in measures else ""
    scored = measures.get("file") or f"{measures['data']}, {measures['split']} split"
    lines = [f"{scored}, {measures['queries']} queries{runs}"]
    lines += [
        f"{label:36}{measures[key]:6.{2 if 'accuracy' in key else 0}f}"
        for key, label in _LABELS.items()
        if key in measures
    ]
    if unmatched := measures.get("unmatched_pairs"):
        lines.append(f"{'Pairs that match no query':36}{len(unmatched):6}")
        lines += [f"  {word} -> {synonym}" for word, synonym in unmatched if list_unmatched]
    lines += _threshold_lines(measures["thresholds"], measures["min_confidence"])
    if "intents" in measures:
        lines += as_text(measures)
    if "regressions" in measures:
        lines.append(f"{'Right only in the baseline':36}{len(measures['regressions']):6}")
        lines += [
            f"  {row['query']}\n    expected {row['gold']}\n    parsed   {row['logical_form']}"
            for row in measures["regressions"]
        ]
    return "\n".join(lines)


def _threshold_lines(rows: list[dict[str, Any]], own: float) -> list[str]:
    lines = [f"{'End to end, by --min-confidence':32}{'accepted':>17}{'wrong among them':>19}"]
    for row in rows:
        label = f"  {row['min_confidence']:g}" + " (the run's own)" * (row["min_confidence"] == own)
        share = "-" if row["percent_wrong"] is None else f"{row['percent_wrong']:.1f}%"
        accepted = f"{row['accepted']:9}{row['percent_accepted']:7.1f}%"
        lines.append(f"{label:32}{accepted}{row['wrong']:11}{share:>8}")
    return lines
