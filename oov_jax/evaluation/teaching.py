"""Regained and retrained test accuracy after one lesson for each pair."""

import random
from collections.abc import Sequence
from dataclasses import replace

from oov_jax.data.examples import Dataset, Example
from oov_jax.data.pairs import Pair, paraphrase
from oov_jax.evaluation.accuracy import (
    Outcome,
    PairOutcomes,
    is_same_form,
    percent_right,
)
from oov_jax.evaluation.learning import MAX_EXAMPLES, Learned
from oov_jax.lessons.lesson import Lesson, LessonRefused, rules_of
from oov_jax.lessons.rulebook import Rulebook
from oov_jax.parser import Parser
from oov_jax.runs.folder import Trained
from oov_jax.training.progress import progress


def teach_pairs(
    trained: Trained,
    dataset: Dataset,
    test: Sequence[Example],
    chosen: Sequence[PairOutcomes],
    beam_size: int,
) -> list[Learned]:
    """Like `learn_pairs`, from one training example each. A refused pair keeps its accuracies."""
    if not chosen:
        return []
    parser = Parser(replace(trained, dataset=lambda: dataset), beam_size)
    before, learned = judge_given(parser, test), []
    for each in progress(chosen, "Teaching", "pair"):
        lesson = teach_pair(parser, dataset.train, each.pair)
        book = Rulebook(trained.lexicon).extended(rules_of(parser.lessons))
        regained, after = (_judged_again(parser, book, own) for own in (each.oov, before))
        learned.append(Learned(each, percent_right(regained), percent_right(after)))
        if lesson:
            parser.forget(lesson)
    return learned


def corrections(train: Sequence[Example], pair: Pair) -> list[tuple[str, str]]:
    """A few paraphrased training queries, each with the query that it was made from."""
    found = {new.given: train[index].given for index, new in paraphrase(train, pair).items()}
    return random.Random(0).sample(list(found.items()), min(MAX_EXAMPLES, len(found)))


def teach_pair(parser: Parser, train: Sequence[Example], pair: Pair) -> Lesson | None:
    """From the first of its corrections that is not refused."""
    for new, known in corrections(train, pair):
        try:
            return parser.teach(new, means=known)
        except LessonRefused:
            continue
    return None


def judge_given(parser: Parser, examples: Sequence[Example]) -> list[Outcome]:
    """With arguments given, and with the parser's lessons."""
    parses = parser.parse_batch([example.given for example in examples], arguments_given=True)
    return [
        Outcome(
            example, parse, example.template, is_same_form(parse.logical_form, example.template)
        )
        for example, parse in zip(examples, parses, strict=True)
    ]


def _judged_again(parser: Parser, book: Rulebook, before: list[Outcome]) -> list[Outcome]:
    """Only a query that `book` rewrites can come out otherwise."""
    rewritten = book.rewrite_all([outcome.example.given for outcome in before], given=True)
    outcomes = judge_given(parser, [before[index].example for index in rewritten])
    after = dict(zip(rewritten, outcomes, strict=True))
    return [after.get(index, outcome) for index, outcome in enumerate(before)]
