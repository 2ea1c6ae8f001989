"""Regained and retrained test accuracy: one fine-tuned copy for each pair (Ray et al., 5.1)."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

import jax

from oov_jax.data.examples import Dataset, Example
from oov_jax.data.pairs import Pair, invented_words, paraphrase
from oov_jax.evaluation.accuracy import PairOutcomes, judge, percent_right
from oov_jax.evaluation.overrides import overridden
from oov_jax.fitting.progress import progress
from oov_jax.paper.training.fine_tuning import fine_tune
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.parser import Parser
from oov_jax.runs.lstm import TrainedLstm
from oov_jax.text.arguments import replace_arguments

MAX_EXAMPLES = 5


@dataclass(frozen=True)
class Learned:
    before: PairOutcomes
    regained: float
    """On the pair's paraphrased test queries."""
    retrained_test: float
    """On the whole test split."""


def pairs_to_learn(
    judged: Sequence[PairOutcomes], train: Sequence[Example], sample: int | None
) -> list[PairOutcomes]:
    """Those under 100% OOV accuracy, of a sample that no model's results enter into."""
    teachable = sorted(
        (each for each in judged if paraphrase(train, each.pair)),
        key=lambda each: random.Random(repr(tuple(each.pair))).random(),
    )
    return [each for each in teachable[:sample] if percent_right(each.oov) < 100]


def invented_pairs(judged: Sequence[PairOutcomes], dataset: Dataset, count: int) -> list[Pair]:
    """An invented word for each of the pairs' words that the most queries have."""
    ranked = sorted(judged, key=lambda each: (-len(each.oov), each.pair))
    words = dict.fromkeys(e.pair.word for e in ranked if paraphrase(dataset.train, e.pair))
    return list(map(Pair, list(words)[:count], invented_words(dataset, seed=0)))


def learn_pairs(
    trained: TrainedLstm,
    test: Sequence[Example],
    chosen: Sequence[PairOutcomes],
    beam_size: int,
    overrides: Mapping[str, str],
) -> list[Learned]:
    """Where the parser has a paraphraser, that is what learns, and the parser stays frozen.

    A copy learns with the run's own config, and decodes with `overrides`.
    """
    if not chosen:
        return []
    dataset = trained.dataset()
    if trained.paraphraser:
        queries = (example.given for example in dataset.train)
        base = TrainingSet.autoencoder(trained.config, trained.lexicon, queries)
    else:
        base = TrainingSet.parser(trained.config, trained.lexicon, dataset.train)
    at_once = (16 if jax.default_backend() == "cpu" else 64) * jax.device_count()
    learned: list[Learned] = []
    with progress(None, "Learning", "pair", total=len(chosen)) as bar:
        for start in range(0, len(chosen), at_once):
            own = chosen[start : start + at_once]
            additions = [_additions(base, dataset.train, each.pair) for each in own]
            copies = fine_tune(trained.paraphraser or trained, base, additions, done=bar.update)
            if trained.paraphraser:
                copies = [replace(trained, paraphraser=copy) for copy in copies]
            for copy, each in zip(copies, own, strict=True):
                parser = Parser(overridden(copy, overrides), beam_size)
                learned.append(judge_copy(parser, each, test))
    return learned


def _additions(
    base: TrainingSet, train: Sequence[Example], pair: Pair
) -> list[tuple[list[str], list[int]]]:
    """A few paraphrased training queries, each with the output of the query it was made from."""
    changed = paraphrase(train, pair)
    by_wording = {example.given_words: index for index, example in changed.items()}
    indices = random.Random(0).sample([*by_wording.values()], min(MAX_EXAMPLES, len(by_wording)))
    return [
        (
            replace_arguments(changed[i].given, base.lexicon, given=True).words,
            base.examples[i].pieces,
        )
        for i in indices
    ]


def judge_copy(copy: Parser, before: PairOutcomes, test: Sequence[Example]) -> Learned:
    examples = [*test, *(outcome.example for outcome in before.oov)]
    after = judge(copy, examples, arguments_given=True)
    return Learned(before, percent_right(after[len(test) :]), percent_right(after[: len(test)]))


def learning_measures(learned: Sequence[Learned]) -> dict[str, Any]:
    """Means over the pairs that were learned, with those pairs' accuracies from before."""
    if not learned:
        return {"learned_pairs": 0}
    return {
        "learned_reference_accuracy": fmean(percent_right(e.before.reference) for e in learned),
        "learned_oov_accuracy": fmean(percent_right(each.before.oov) for each in learned),
        "regained_accuracy": fmean(each.regained for each in learned),
        "retrained_test_accuracy": fmean(each.retrained_test for each in learned),
        "learned_pairs": len(learned),
    }
