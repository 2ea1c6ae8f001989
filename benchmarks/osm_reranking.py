"""The reranker's weights, and what it changes. The runs need no reranker, and stay as they are.

python -m benchmarks.osm_reranking tune RUN ... --output weights.json
python -m benchmarks.osm_reranking test RUN ... --output benchmarks/results/osm_reranking.json
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.osm_tuning import Judged, cross_validated, tune
from oov_jax import devices
from oov_jax.evaluation.accuracy import is_same_form, judge
from oov_jax.osm.reranker import FEATURES, NEAR_CERTAIN, Reranker, features
from oov_jax.paper.model import LstmModel
from oov_jax.paper.reranking import disputes
from oov_jax.paper.training.reranker import learn_reranker
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.parser import Parser
from oov_jax.runs.folder import RunFolder
from oov_jax.runs.lstm import TrainedLstm


def tuning(runs: Sequence[TrainedLstm]) -> dict[str, Any]:
    """One set of weights for all runs. Each query's choice is by weights tuned without it."""
    named = [(trained.config.data, each) for trained in runs for each in judged_lists(trained)]
    lists, by_data = [each for _, each in named], defaultdict(list)
    for (data, each), after in zip(named, cross_validated(lists), strict=True):
        by_data[data].append((bool(each.is_right[0]), after))
    weights = dict(zip(FEATURES, tune(lists).round(2).tolist(), strict=True))
    return {"weights": weights} | {data: _effect(own) for data, own in by_data.items()}


def judged_lists(trained: TrainedLstm) -> list[Judged]:
    """Of the dev split or the held-out training fold. A near-certain parse has no rival."""
    dataset, base = trained.dataset(), LstmModel(trained)
    examples = dataset.test if trained.config.splitting.split == "train_folds" else dataset.dev
    outcomes = judge(Parser(replace(trained, reranker=None)), examples, arguments_given=True)
    lists = [Judged(np.zeros((1, len(FEATURES))), np.array([o.is_right])) for o in outcomes]
    parses = [outcome.parse for outcome in outcomes]
    unsure = disputes(parses, True, base.reader, base.searcher, trained.vocabulary)
    options = [each.options for each in unsure]
    for each, rows in zip(unsure, features(_reranker(trained).model, options), strict=True):
        found = (each.best(is_chosen) for is_chosen in np.eye(len(rows)))
        forms = (base.writer.parses([each.reading], own)[0].logical_form for own in found)
        is_right = [is_same_form(form, examples[each.place].template) for form in forms]
        lists[each.place] = Judged(rows, np.array(is_right))
    return lists


def testing(trained: TrainedLstm) -> dict[str, Any]:
    test, reranker = trained.dataset().test, _reranker(trained)
    both = [Parser(replace(trained, reranker=each)) for each in (None, lambda: reranker)]
    results: dict[str, Any] = {"config": trained.config.to_json()}
    for name, given in {"arguments_given": True, "end_to_end": False}.items():
        before, after = (judge(parser, test, arguments_given=given) for parser in both)
        changes = [(old.is_right, new.is_right) for old, new in zip(before, after, strict=True)]
        reranked = sum(outcome.parse.confidence < NEAR_CERTAIN for outcome in before)
        results[name] = _effect(changes) | {"reranked": reranked}
    return results


def _reranker(trained: TrainedLstm) -> Reranker:
    train = trained.dataset().train
    return learn_reranker(TrainingSet.parser(trained.config, trained.lexicon, train), train)


def _effect(changes: list[tuple[bool, bool]]) -> dict[str, float]:
    before, after = (100 * np.mean(changes, axis=0)).round(1).tolist()
    mended, broken = changes.count((False, True)), changes.count((True, False))
    return {
        "queries": len(changes),
        "before": before,
        "after": after,
        "mended": mended,
        "broken": broken,
    }


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("action", choices=("tune", "test"))
    flags.add_argument("runs", type=RunFolder, nargs="+", help="runs, or folders of them")
    flags.add_argument("--output", type=Path, required=True)
    options = flags.parse_args()
    devices.use_compilation_cache()
    runs = [run.load_lstm() for folder in options.runs for run in folder.members()]
    results = tuning(runs) if options.action == "tune" else list(map(testing, runs))
    options.output.write_text(json.dumps(results, indent=1) + "\n")


if __name__ == "__main__":
    main()
