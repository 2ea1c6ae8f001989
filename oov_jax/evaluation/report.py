"""Evaluate a run, or a population of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Any

import jax

from oov_jax.config import Config
from oov_jax.data.examples import Dataset, Example
from oov_jax.data.pairs import Pair, shipped_pairs
from oov_jax.errors import OovJaxError
from oov_jax.evaluation import learning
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
from oov_jax.evaluation.weaknesses import by_intent, by_threshold
from oov_jax.parser import Parser, with_min_confidence
from oov_jax.parsing.model import Model
from oov_jax.runs.folder import RunFolder, Trained
from oov_jax.training import train_runs


@dataclass(frozen=True)
class Procedure:
    """What is scored, and how it is decoded."""

    split: str = "test"
    examples: Sequence[Example] = ()
    """Examples to score in place of the split."""
    pairs: Sequence[Pair] | None = None
    """`None` stands for the pairs that ship with the package."""
    learn: bool = False
    sample: int | None = None
    """How many pairs are drawn for learning; `None` for all."""
    invented: int = 0
    """How many invented words are learned besides."""
    beam_size: int = 5
    overrides: Mapping[str, str] = field(default_factory=dict)
    """Config fields to decode with, in place of the run's own."""

    @property
    def changes_forms(self) -> bool:
        return bool(self.overrides.keys() - {"min_confidence"})

    def parser_of(self, trained: Trained) -> Parser:
        """Return a parser without lessons. Refuse overrides that its decoding would not read."""
        for name in (name for name in self.overrides if name not in trained.decoding_fields):
            raise OovJaxError(
                f"--config.{name} has no part in decoding this run: "
                f"give one of {', '.join(trained.decoding_fields)}"
            )
        config = trained.config.replace(**self.overrides)
        gamma = config.network.gamma if "gamma" in self.overrides else 0
        names = (
            jax.tree_util.keystr(path) for path, _ in jax.tree.leaves_with_path(trained.params)
        )
        if gamma and not any("classifier" in n for n in names):
            raise OovJaxError(
                f"gamma {gamma:g} needs argument transfer's classifier, which was not "
                "trained: name a run whose decoder was trained with gamma above 0"
            )
        if self.changes_forms:  # the stored parses are of the old settings
            trained = replace(trained, held_out=())
        return Parser(replace(trained, config=config), self.beam_size)


@dataclass(frozen=True)
class Evaluation:
    measures: dict[str, Any]
    """For a population, these are means, and each run's own are under `members`."""
    by_pair: list[dict[str, Any]]
    wrong: list[dict[str, Any]]
    right: list[bool]
    """Whether each query of each run is right, with arguments given."""


def cross_validation_runs(run: RunFolder, folds: int) -> RunFolder:
    """Train `run`'s config on each fold of all its data, inside its folder."""
    config = run.config().replace(split="all_folds", folds=folds, fold=0)
    folder = run.path / f"folds-{folds}"
    runs = [(config.replace(fold=k), RunFolder(folder / f"fold-{k}")) for k in range(folds)]
    train_runs(runs, run.dataset() if config.data == "own" else None)
    return RunFolder(folder)


def evaluate(folder: RunFolder, procedure: Procedure) -> Evaluation:
    """Evaluate the runs as they were trained, without their lessons."""
    runs = folder.members()
    config, *others = (run.config() for run in runs)
    for other in (other for other in others if other.data != config.data):
        raise OovJaxError(f"{folder} holds runs of {config.data} and of {other.data}: name one run")
    pairs = _pairs(config, procedure)
    members, by_pair, wrong, matched, unfiltered = {}, [], [], set(), []
    right: list[bool] = []
    for run in runs:
        parser = procedure.parser_of(run.load())
        dataset = parser.model.dataset()
        split, examples = _scored_examples(run, parser, procedure)
        score = judge if procedure.examples else judge_unseen
        given, raw = (score(parser, examples, arguments_given=each) for each in (True, False))
        # With no threshold, whatever is still refused is refused for another reason.
        lenient = Parser(with_min_confidence(parser.trained, 0), procedure.beam_size)
        unfiltered += score(lenient, examples, arguments_given=False)
        judged = judge_pairs(parser, given, pairs)
        matched |= {each.pair for each in judged}
        judged = [each for each in judged if _is_unknown_in_fold(parser.model, each.pair)]
        own = _accuracies(dataset, given, raw) | (pair_measures(judged) if pairs else {})
        learned, invented = [], []
        if procedure.learn:
            chosen = learning.pairs_to_learn(judged, dataset.train, procedure.sample)
            invented = learning.invented_pairs(judged, dataset, procedure.invented)
            both = chosen + judge_pairs(parser, given, invented)
            if config.model == "paper":  # the paper's own protocol, which fine-tunes
                trained = run.load_lstm()
                learned = learning.fine_tune_pairs(trained, examples, both, procedure.parser_of)
            else:
                learned = learning.teach_pairs(parser, examples, both)
            own |= learning.learning_measures(learned[: len(chosen)])
        members[run.path.name] = own
        by_pair += _pair_rows(judged, learned, invented)
        right += [outcome.is_right for outcome in given]
        wrong += [{"run": run.path.name} | row for row in _wrong_rows(given, raw, judged)]

    measures = {"data": config.data, "split": split} | _means([*members.values()])
    if len(runs) == 1 and (weaknesses := by_intent(raw)):
        own_examples = [*dataset.train, *dataset.dev] * (config.data == "own")
        measures |= weaknesses | {"doubtful_labels": doubtful_labels(parser, own_examples, raw)}
    config = config.replace(**procedure.overrides)
    if procedure.overrides:
        measures["overrides"] = {name: getattr(config, name) for name in procedure.overrides}
    measures["min_confidence"] = threshold = parser.config.min_confidence
    measures["thresholds"] = by_threshold(unfiltered, threshold)
    if pairs:
        measures["unmatched_pairs"] = [pair for pair in pairs if pair not in matched]
    if len(runs) > 1:
        measures["members"] = {name: _means([own]) for name, own in members.items()}
    return Evaluation(measures, by_pair, wrong, right)


def _scored_examples(
    run: RunFolder, parser: Parser, procedure: Procedure
) -> tuple[str, Sequence[Example]]:
    """Return the name of the split, and the examples to score."""
    dataset, is_own = parser.model.dataset(), parser.config.data == "own"
    # A user's file has no test split, and the examples that training held out stand in.
    split = "dev" if is_own and not dataset.test else procedure.split
    if procedure.examples:
        return split, procedure.examples
    if not getattr(dataset, split):
        fix = "give --data FILE" if is_own else "train with --config.split=train_folds"
        raise OovJaxError(f"{run} has no {procedure.split} split: {fix}")
    if is_own and split == "dev" and procedure.changes_forms and parser.trained.learns_held_out:
        raise OovJaxError(
            f"{run} went on to learn its held-out examples, so they can't be decoded anew: "
            "give --data FILE or --folds N"
        )
    return split, getattr(dataset, split)


def _pairs(config: Config, procedure: Procedure) -> Sequence[Pair]:
    pairs = procedure.pairs
    if pairs is None:
        is_tuning = procedure.split == "dev" or config.splitting.split == "train_folds"
        pairs = shipped_pairs(config.data, "dev" if is_tuning else "test")
    if procedure.learn and not pairs:
        raise OovJaxError(f"no pairs ship for {config.data}: --learn needs --pairs FILE")
    return pairs


def _is_unknown_in_fold(model: Model, pair: Pair) -> bool:
    """Tell whether the pair counts, since a fold may have trained on its synonym."""
    is_known = all(word in model.known_words for word in pair.synonym.split())
    return model.config.splitting.split == "standard" or not is_known


def _accuracies(dataset: Dataset, given: list[Outcome], raw: list[Outcome]) -> dict[str, float]:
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
    judged: list[PairOutcomes], learned: list[learning.Learned], invented: list[Pair]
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
