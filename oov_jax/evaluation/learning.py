"""Regained and retrained test accuracy: after a parser has learned a pair (Ray et al., 5.1)."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

import jax

from oov_jax.data.examples import Dataset, Example
from oov_jax.data.pairs import Pair, invented_words, paraphrase
from oov_jax.evaluation.accuracy import Outcome, PairOutcomes, judge, percent_right
from oov_jax.fitting.progress import progress
from oov_jax.lessons.lesson import Lesson, LessonRefused, rules_of
from oov_jax.lessons.rulebook import Rulebook
from oov_jax.paper.training.fine_tuning import fine_tune
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.parser import Parser
from oov_jax.runs.lstm import TrainedLstm
from oov_jax.text.arguments import replace_arguments

_MOST_EXAMPLES = 5


@dataclass(frozen=True)
class Learned:
    before: PairOutcomes
    regained: float
    """The accuracy on the pair's paraphrased test queries."""
    retrained_test: float
    """The accuracy on the whole test split."""


def pairs_to_learn(
    judged: Sequence[PairOutcomes], train: Sequence[Example], sample: int | None
) -> list[PairOutcomes]:
    """Return the pairs under 100% OOV accuracy, in a sample that is the same for every model."""
    teachable = sorted(
        (each for each in judged if paraphrase(train, each.pair)),
        key=lambda each: random.Random(repr(tuple(each.pair))).random(),
    )
    return [each for each in teachable[:sample] if percent_right(each.oov) < 100]


def invented_pairs(judged: Sequence[PairOutcomes], dataset: Dataset, count: int) -> list[Pair]:
    """Invent a word for each of the pairs' words that the most queries have."""
    ranked = sorted(judged, key=lambda each: (-len(each.oov), each.pair))
    words = dict.fromkeys(e.pair.word for e in ranked if paraphrase(dataset.train, e.pair))
    return list(map(Pair, list(words)[:count], invented_words(dataset, seed=0)))


def fine_tune_pairs(
    trained: TrainedLstm,
    test: Sequence[Example],
    chosen: Sequence[PairOutcomes],
    parser_of: Callable[[TrainedLstm], Parser],
) -> list[Learned]:
    """Fine-tune and judge a copy for each pair. A paraphraser learns in its parser's place."""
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
                learned.append(judge_copy(parser_of(copy), each, test))
    return learned


def judge_copy(copy: Parser, before: PairOutcomes, test: Sequence[Example]) -> Learned:
    examples = [*test, *(outcome.example for outcome in before.oov)]
    after = judge(copy, examples, arguments_given=True)
    return Learned(before, percent_right(after[len(test) :]), percent_right(after[: len(test)]))


def teach_pairs(
    parser: Parser, test: Sequence[Example], chosen: Sequence[PairOutcomes]
) -> list[Learned]:
    """Teach, judge and forget a lesson for each pair. A refused one keeps its accuracies."""
    if not chosen:
        return []
    before, learned = judge(parser, test, arguments_given=True), []
    for each in progress(chosen, "Teaching", "pair"):
        lesson = teach_pair(parser, parser.model.dataset().train, each.pair)
        book = Rulebook(parser.model.lexicon).extended(rules_of(parser.lessons))
        regained, after = (_judged_again(parser, book, own) for own in (each.oov, before))
        learned.append(Learned(each, percent_right(regained), percent_right(after)))
        if lesson:
            parser.forget(lesson)
    return learned


def corrections(train: Sequence[Example], pair: Pair) -> list[tuple[str, str]]:
    """Return a few paraphrased training queries, each with the query that it was made from."""
    return [(new, train[index].given) for new, index in _paraphrased(train, pair)]


def teach_pair(parser: Parser, train: Sequence[Example], pair: Pair) -> Lesson | None:
    """Teach the first of the pair's corrections that is not refused."""
    for new, known in corrections(train, pair):
        try:
            return parser.teach(new, means=known)
        except LessonRefused:
            continue
    return None


def learning_measures(learned: Sequence[Learned]) -> dict[str, Any]:
    """Return the means over the learned pairs, with their accuracies from before."""
    if not learned:
        return {"learned_pairs": 0}
    return {
        "learned_reference_accuracy": fmean(percent_right(e.before.reference) for e in learned),
        "learned_oov_accuracy": fmean(percent_right(each.before.oov) for each in learned),
        "regained_accuracy": fmean(each.regained for each in learned),
        "retrained_test_accuracy": fmean(each.retrained_test for each in learned),
        "learned_pairs": len(learned),
    }


def _paraphrased(train: Sequence[Example], pair: Pair) -> list[tuple[str, int]]:
    """Draw a few paraphrased training queries, each with the index of its original."""
    found = {example.given: index for index, example in paraphrase(train, pair).items()}
    return random.Random(0).sample(list(found.items()), min(_MOST_EXAMPLES, len(found)))


def _additions(
    base: TrainingSet, train: Sequence[Example], pair: Pair
) -> list[tuple[list[str], list[int]]]:
    """Return the words of a few paraphrased training queries, each with its output."""
    return [
        (replace_arguments(new, base.lexicon, given=True).words, base.examples[index].pieces)
        for new, index in _paraphrased(train, pair)
    ]


def _judged_again(parser: Parser, book: Rulebook, before: list[Outcome]) -> list[Outcome]:
    """Judge anew only the queries that `book` rewrites, since no other can change."""
    rewritten = book.rewrite_all([outcome.example.given for outcome in before], given=True)
    outcomes = judge(parser, [before[index].example for index in rewritten], arguments_given=True)
    after = dict(zip(rewritten, outcomes, strict=True))
    return [after.get(index, outcome) for index, outcome in enumerate(before)]
