"""Regained and retrained test accuracy after one lesson for each pair."""

import random
from collections.abc import Sequence

from oov_jax.data.examples import Example
from oov_jax.data.pairs import Pair, paraphrase
from oov_jax.evaluation.accuracy import Outcome, PairOutcomes, judge, percent_right
from oov_jax.evaluation.learning import MAX_EXAMPLES, Learned
from oov_jax.fitting.progress import progress
from oov_jax.lessons.lesson import Lesson, LessonRefused, rules_of
from oov_jax.lessons.rulebook import Rulebook
from oov_jax.parser import Parser


def teach_pairs(
    parser: Parser, test: Sequence[Example], chosen: Sequence[PairOutcomes]
) -> list[Learned]:
    """Like `learn_pairs`, from one training example each. A refused pair keeps its accuracies."""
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


def _judged_again(parser: Parser, book: Rulebook, before: list[Outcome]) -> list[Outcome]:
    """Only a query that `book` rewrites can come out otherwise."""
    rewritten = book.rewrite_all([outcome.example.given for outcome in before], given=True)
    outcomes = judge(parser, [before[index].example for index in rewritten], arguments_given=True)
    after = dict(zip(rewritten, outcomes, strict=True))
    return [after.get(index, outcome) for index, outcome in enumerate(before)]
