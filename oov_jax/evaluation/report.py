"""Evaluate a run, or a population of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from oov_jax.config import Config
from oov_jax.data.examples import Dataset, Example
from oov_jax.data.pairs import Pair, shipped_pairs
from oov_jax.errors import OovJaxError
from oov_jax.evaluation.accuracy import (
    Outcome,
    PairOutcomes,
    judge,
    judge_pairs,
    judge_unseen,
    pair_measures,
    percent_right,
)
from oov_jax.evaluation.labels import doubtful_labels
from oov_jax.evaluation.learning import (
    Learned,
    invented_pairs,
    learn_pairs,
    learning_measures,
    pairs_to_learn,
)
from oov_jax.evaluation.overrides import overridden
from oov_jax.evaluation.teaching import teach_pairs
from oov_jax.evaluation.thresholds import by_threshold
from oov_jax.evaluation.weaknesses import weaknesses_of
from oov_jax.parser import Parser, with_min_confidence
from oov_jax.parsing.model import Model
from oov_jax.runs.folder import RunFolder
from oov_jax.training import train_runs


@dataclass(frozen=True)
class Protocol:
    split: str = "test"
    pairs: Sequence[Pair] | None = None
    """`None` for those that ship with the package."""
    learn: bool = False
    sample: int | None = None
    """How many pairs are drawn for learning; `None` for all."""
    beam_size: int = 5
    examples: Sequence[Example] = ()
    """To be scored in place of the split."""
    invented: int = 0
    """How many invented words are learned besides."""
    overrides: Mapping[str, str] = field(default_factory=dict)
    """Config fields to decode with, in place of the run's own."""


@dataclass(frozen=True)
class Evaluation:
    measures: dict[str, Any]
    """For a population, the means, and each run's own under `members`."""
    by_pair: list[dict[str, Any]]
    wrong: list[dict[str, Any]]
    right: list[bool]
    """For each query of each run, with arguments given."""


def cross_validation_runs(run: RunFolder, folds: int) -> RunFolder:
    """Train `run`'s config on each fold of all its data, inside its folder."""
    config = run.config().replace(split="all_folds", folds=folds, fold=0)
    folder = run.path / f"folds-{folds}"
    runs = [(config.replace(fold=k), RunFolder(folder / f"fold-{k}")) for k in range(folds)]
    train_runs(runs, run.dataset() if config.data == "own" else None)
    return RunFolder(folder)


def evaluate(folder: RunFolder, protocol: Protocol) -> Evaluation:
    """Of the runs as they were trained: their lessons are left out."""
    runs = folder.members()
    config, *others = (run.config() for run in runs)
    for other in (other for other in others if other.data != config.data):
        raise OovJaxError(f"{folder} holds runs of {config.data} and of {other.data}: name one run")
    pairs = _pairs(config, protocol)
    own_measures, by_pair, wrong, matched, unfiltered = {}, [], [], set(), []
    right: list[bool] = []
    for run in runs:
        trained, name = run.load(), run.path.name
        decoded = overridden(trained, protocol.overrides)
        parser = Parser(decoded, protocol.beam_size)
        dataset = parser.model.dataset()
        # A user's file has no test split, and the examples that training held out stand in.
        split = "dev" if config.data == "own" and not dataset.test else protocol.split
        examples = protocol.examples or getattr(dataset, split)
        if not examples:
            is_own = config.data == "own"
            fix = "give --data FILE" if is_own else "train with --config.split=train_folds"
            raise OovJaxError(f"{folder} has no {protocol.split} split: {fix}")
        is_learned = config.data == "own" and split == "dev" and not protocol.examples
        is_changed = protocol.overrides.keys() - {"min_confidence"}
        if is_learned and is_changed and trained.learns_held_out:
            raise OovJaxError(
                f"{run} went on to learn its held-out examples, so they can't be decoded anew: "
                "give --data FILE or --folds N"
            )
        score = judge if protocol.examples else judge_unseen
        given, raw = (score(parser, examples, arguments_given=each) for each in (True, False))
        # With no threshold, whatever is still refused is refused for another reason.
        lenient = Parser(with_min_confidence(decoded, 0), protocol.beam_size)
        unfiltered += score(lenient, examples, arguments_given=False)
        judged = judge_pairs(parser, given, pairs)
        matched |= {each.pair for each in judged}
        judged = [each for each in judged if _is_unknown_in_fold(parser.model, each.pair)]
        own = _measures(dataset, given, raw) | (pair_measures(judged) if pairs else {})
        learned, invented = [], []
        if protocol.learn:
            chosen = pairs_to_learn(judged, dataset.train, protocol.sample)
            invented = invented_pairs(judged, dataset, protocol.invented)
            both = chosen + judge_pairs(parser, given, invented)
            if config.model == "paper":  # the paper's own protocol, which fine-tunes
                beam_size, overrides = protocol.beam_size, protocol.overrides
                learned = learn_pairs(run.load_lstm(), examples, both, beam_size, overrides)
            else:
                learned = teach_pairs(parser, examples, both)
            own |= learning_measures(learned[: len(chosen)])
        own_measures[name] = own
        by_pair += [{"run": name} | row for row in _pair_rows(judged, learned, invented)]
        right += [outcome.is_right for outcome in given]
        wrong += [{"run": name} | row for row in _wrong_rows(given, raw, judged)]

    measures = {"data": config.data, "split": split} | _means([*own_measures.values()])
    if len(runs) == 1 and (weaknesses := weaknesses_of(raw)):
        own_examples = [*dataset.train, *dataset.dev] * (config.data == "own")
        measures |= weaknesses | {"doubtful_labels": doubtful_labels(parser, own_examples, raw)}
    config = config.replace(**protocol.overrides)
    if protocol.overrides:
        measures["overrides"] = {name: getattr(config, name) for name in protocol.overrides}
    measures["min_confidence"] = config.min_confidence
    measures["thresholds"] = by_threshold(unfiltered, config.min_confidence)
    if pairs:
        measures["unmatched_pairs"] = [pair for pair in pairs if pair not in matched]
    if len(runs) > 1:
        measures["members"] = {name: _means([own]) for name, own in own_measures.items()}
    return Evaluation(measures, by_pair, wrong, right)


def _pairs(config: Config, protocol: Protocol) -> Sequence[Pair]:
    pairs = protocol.pairs
    if pairs is None:
        is_tuning = protocol.split == "dev" or config.split == "train_folds"
        pairs = shipped_pairs(config.data, "dev" if is_tuning else "test")
    if protocol.learn and not pairs:
        raise OovJaxError(f"no pairs ship for {config.data}: --learn needs --pairs FILE")
    return pairs


def _is_unknown_in_fold(model: Model, pair: Pair) -> bool:
    """A fold may have trained on a synonym that the standard split never has."""
    is_known = all(word in model.known_words for word in pair.synonym.split())
    return model.config.split == "standard" or not is_known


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


def _pair_rows(
    judged: list[PairOutcomes], learned: list[Learned], invented: list[Pair]
) -> list[dict[str, Any]]:
    rows = {
        each.pair: each.pair._asdict()
        | {"queries": len(each.oov), "reference": percent_right(each.reference)}
        | {"oov": percent_right(each.oov), "invented": each.pair in invented}
        for each in (*judged, *(each.before for each in learned))
    }
    for each in learned:
        rows[each.before.pair] |= {"regained": each.regained, "retrained_test": each.retrained_test}
    return list(rows.values())


def _wrong_rows(
    given: list[Outcome], raw: list[Outcome], judged: list[PairOutcomes]
) -> list[dict[str, Any]]:
    paraphrased = [outcome for each in judged for outcome in each.oov]
    return [
        {"setting": setting, "gold": outcome.gold} | outcome.parse.to_json()
        for setting, own in {
            "arguments_given": given,
            "end_to_end": raw,
            "oov": paraphrased,
        }.items()
        for outcome in own
        if not outcome.is_right
    ]


def _means(members: list[dict[str, float]]) -> dict[str, Any]:
    keys = dict.fromkeys(key for member in members for key in member)
    means = {key: fmean(member[key] for member in members if key in member) for key in keys}
    return {
        key: round(mean, 2) if "accuracy" in key else round(mean) for key, mean in means.items()
    }
