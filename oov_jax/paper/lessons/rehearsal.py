"""Fine-tuning on lessons with replay of training examples., so that right parses stay."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from oov_jax.forms.trees import is_same_form, substitute
from oov_jax.forms.vocabulary import UNKNOWN_ID, spell
from oov_jax.lessons.lesson import Lesson, LessonRefused
from oov_jax.paper.lessons.new_tokens import with_template
from oov_jax.paper.model import LstmModel
from oov_jax.paper.training.batches import EncodedExample
from oov_jax.paper.training.fine_tuning import Resumed, require_same_data
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.parsing.results import Parse
from oov_jax.runs.lstm import TrainedLstm

MAX_ROUNDS = 30
_REPLAYED = 512
"""Training examples in a round."""
_REPEATS, _REHEARSALS = 24, 4
"""How often a round has a lesson that is not learned yet, and a query that had turned wrong."""
_LEARNING, _MENDING = 0.15, 0.02
"""Shares of the peak learning rate."""


class _Case(NamedTuple):
    query: str
    form: str
    given: bool

    def is_met_by(self, parse: Parse) -> bool:
        return is_same_form(parse.logical_form, self.form)


def tune(
    untuned: LstmModel, lessons: Sequence[Lesson], make: Callable[[TrainedLstm], LstmModel]
) -> LstmModel:
    """Train rounds of the lessons among training examples, until they hold and none is lost.

    If that never comes, return the model that holds the lessons and loses fewest.
    """
    if sys.stderr.isatty():
        print("Fine-tuning a copy, which can take minutes", file=sys.stderr)
    trained, dataset = untuned.trained, untuned.trained.dataset()
    base = TrainingSet.parser(trained.config, trained.lexicon, dataset.train)
    require_same_data(trained, base)
    taught = [_Case(lesson.text, lesson.logical_form, False) for lesson in lessons]
    member = _with_cases(base, [_read(untuned, case) for case in taught])
    cases = dict.fromkeys(
        case
        for each in (*dataset.train, *dataset.dev)
        for case in (
            _Case(each.query, each.logical_form, False),
            _Case(each.given, each.template, True),
        )
    )
    wrong = _failures(untuned, list(cases))
    right = [case for case in cases if case not in wrong]

    resumed, rng = Resumed(trained, member), np.random.default_rng(trained.config.seed)
    unlearned = member.examples[len(base.examples) :]
    best: tuple[int, LstmModel] | None = None
    rehearsed = list(unlearned)
    for _ in range(MAX_ROUNDS):
        replayed = [base.examples[i] for i in rng.permutation(len(base.examples))[:_REPLAYED]]
        rate = trained.config.training.learning_rate * (_LEARNING if unlearned else _MENDING)
        examples = [*replayed, *rehearsed * _REHEARSALS, *list(unlearned) * _REPEATS]
        model = make(resumed.train(examples, rate, rng))
        parses = model.parse([case.query for case in taught])
        unlearned = [
            example
            for example, case, parse in zip(
                member.examples[len(base.examples) :], taught, parses, strict=True
            )
            if not (case.is_met_by(parse) and parse.confidence >= trained.config.min_confidence)
        ]
        if not unlearned:
            if not (lost := _failures(model, right)):
                return model
            if not best or len(lost) < best[0]:
                best = len(lost), model
            rehearsed += filter(None, (_encoded(member, *_read(model, case)) for case in lost))
    if not best:
        raise LessonRefused("fine-tuning did not learn the form: add examples, and train again")
    return best[1]


def _failures(model: LstmModel, cases: list[_Case]) -> dict[_Case, Parse]:
    failures: dict[_Case, Parse] = {}
    for given in (False, True):
        own = [case for case in cases if case.given == given]
        parses = zip(own, model.parse([case.query for case in own], given), strict=True)
        failures |= {case: parse for case, parse in parses if not case.is_met_by(parse)}
    return failures


def _read(model: LstmModel, case: _Case) -> tuple[list[str], str]:
    """Return the words that the model reads, and the template that it should write."""
    [reading], _ = model.reader.read([case.query], case.given)
    words, arguments = reading.replaced
    return words, substitute(case.form, {each.constant: t for t, each in arguments.items()})


def _with_cases(base: TrainingSet, cases: list[tuple[list[str], str]]) -> TrainingSet:
    vocabulary = base.vocabulary
    for _, template in cases:
        vocabulary = with_template(vocabulary, template)
    additions = [(words, vocabulary.encode_template(template)) for words, template in cases]
    return replace(base, vocabulary=vocabulary).with_examples(additions, new_words=True)


def _encoded(member: TrainingSet, words: list[str], template: str) -> EncodedExample | None:
    """Encode an example, unless it needs more pieces or longer rows than the step has."""
    units = spell(words, member.lexicon.type_of) if member.config.paper.characters else words
    try:
        pieces = member.vocabulary.encode_template(template)
    except KeyError:
        return None
    if len(units) > member.layout.source or len(pieces) > member.layout.target:
        return None
    return EncodedExample([member.vocabulary.word_ids.get(u, UNKNOWN_ID) for u in units], pieces)
