"""Evaluate a run, or a population of them, and lay out the result."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from oov_jax.data.catalog import load_dataset
from oov_jax.data.examples import Dataset
from oov_jax.data.pairs import Pair
from oov_jax.errors import OovJaxError
from oov_jax.evaluation.accuracy import Outcome, judge, judge_pairs, pair_measures, percent_right
from oov_jax.parsing.parser import ParserPopulation
from oov_jax.training.run import RunFolder

_LABELS = {
    "test_accuracy": "Accuracy, arguments given",
    "novel_accuracy": "  on queries that training lacks",
    "end_to_end_accuracy": "Accuracy, end to end",
    "reference_accuracy": "Reference accuracy, mean of pairs",
    "pooled_reference_accuracy": "  pooled over queries",
    "oov_accuracy": "OOV accuracy, mean of pairs",
    "pooled_oov_accuracy": "  pooled over queries",
}


@dataclass(frozen=True)
class Evaluation:
    measures: dict[str, Any]
    """For a population, the means, and each run's own under `members`."""
    wrong: list[dict[str, Any]]

    def table(self) -> str:
        measures = self.measures
        runs = f", mean of {len(measures['members'])} runs" if "members" in measures else ""
        lines = [
            f"{measures['data']}, {measures['split']} split, {measures['queries']:g} queries{runs}"
        ]
        lines += [
            f"{label:36}{measures[key]:6.2f}" for key, label in _LABELS.items() if key in measures
        ]
        if "pairs" in measures:
            lines.append(f"{'Pairs counted':36}{measures['pairs']:6g}")
            lines.append(f"{'Pairs that match no query':36}{len(measures['unmatched_pairs']):6}")
            lines += [f"  {word} -> {synonym}" for word, synonym in measures["unmatched_pairs"]]
        return "\n".join(lines)

    def wrong_as_json_lines(self) -> str:
        return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in self.wrong)


def evaluate(
    folder: RunFolder, split: str = "test", pairs: Sequence[Pair] = (), beam_size: int = 5
) -> Evaluation:
    runs = folder.members()
    members = [run.load() for run in runs]
    datasets = [load_dataset(member.config) for member in members]
    examples = [getattr(dataset, split) for dataset in datasets]
    if not all(examples):
        raise OovJaxError(f"{folder} has no {split} split: train with --config.split=train_folds")
    parsers = ParserPopulation(members, beam_size)
    given = judge(parsers, examples, arguments_given=True)
    raw = judge(parsers, examples, arguments_given=False)
    by_pair = judge_pairs(parsers, given, pairs)

    own_measures, wrong = {}, []
    for run, dataset, own_given, own_raw, own_pairs in zip(
        runs, datasets, given, raw, by_pair, strict=True
    ):
        own_measures[run.path.name] = _measures(dataset, own_given, own_raw) | (
            pair_measures(own_pairs) if pairs else {}
        )
        paraphrased = [outcome for each in own_pairs for outcome in each.oov]
        settings = {"arguments_given": own_given, "end_to_end": own_raw, "oov": paraphrased}
        wrong += [
            {"run": run.path.name, "setting": setting, "gold": outcome.gold}
            | outcome.parse.to_json()
            for setting, outcomes in settings.items()
            for outcome in outcomes
            if not outcome.is_right
        ]

    measures = {"data": members[0].config.data, "split": split} | _means([*own_measures.values()])
    if pairs:
        matched = {each.pair for own in by_pair for each in own}
        measures["unmatched_pairs"] = [pair for pair in pairs if pair not in matched]
    if len(runs) > 1:
        measures["members"] = {name: _means([own]) for name, own in own_measures.items()}
    return Evaluation(measures, wrong)


def _measures(dataset: Dataset, given: list[Outcome], raw: list[Outcome]) -> dict[str, float]:
    measures = {
        "queries": len(given),
        "test_accuracy": percent_right(given),
        "end_to_end_accuracy": percent_right(raw),
    }
    seen = {example.given_words for example in dataset.train}
    if novel := [outcome for outcome in given if outcome.example.given_words not in seen]:
        measures |= {"novel_queries": len(novel), "novel_accuracy": percent_right(novel)}
    return measures


def _means(members: list[dict[str, float]]) -> dict[str, Any]:
    keys = dict.fromkeys(key for member in members for key in member)
    means = {key: round(fmean(m[key] for m in members if key in m), 2) for key in keys}
    return {key: round(mean) if "accuracy" not in key else mean for key, mean in means.items()}
