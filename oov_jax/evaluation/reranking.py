"""Fitting a run's reranker, and measuring what it changes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from oov_jax.data.examples import Example
from oov_jax.errors import OovJaxError
from oov_jax.evaluation.accuracy import is_same_form
from oov_jax.language.arguments import replace_arguments
from oov_jax.osm.links import SentencePair
from oov_jax.osm.model import OperationModel
from oov_jax.osm.reranker import FEATURES, Judged, Reranker, cross_validated, features, tune
from oov_jax.parsing.population import ParserPopulation
from oov_jax.parsing.reranking import symbols, unsure_beams
from oov_jax.training.member import Member
from oov_jax.training.run import RunFolder, Trained


class Effect(NamedTuple):
    """Whether each query's parse is right."""

    before: list[bool]
    after: list[bool]

    def to_json(self) -> dict[str, float]:
        changes = list(zip(*self, strict=True))
        return {
            "queries": len(changes),
            "before": round(100 * sum(self.before) / len(changes), 1),
            "after": round(100 * sum(self.after) / len(changes), 1),
            "mended": changes.count((False, True)),
            "broken": changes.count((True, False)),
        }


def fit(run: RunFolder, tune_on: Sequence[RunFolder] = ()) -> tuple[Reranker, Effect]:
    """The effect is on the tuning queries, with cross-validated weights."""
    trained = run.load()
    others = [member for other in tune_on for member in other.members()]
    tuning = [(other, other.load()) for other in others] or [(run, trained)]
    held_out = [_held_out(folder, own, is_other=folder.path != run.path) for folder, own in tuning]
    model, lists = train_model(trained), []
    for (_, own), examples in zip(tuning, held_out, strict=True):
        lists += judged_lists(own, model if own is trained else train_model(own), examples)
    effect = Effect([bool(each.is_right[0]) for each in lists], cross_validated(lists))
    return Reranker(model, tune(lists)), effect


def train_model(trained: Trained) -> OperationModel:
    return OperationModel.train(training_pairs(trained))


def training_pairs(trained: Trained) -> list[SentencePair]:
    """Each training query with its template, as the parser learned to write it."""
    train, lexicon = trained.dataset().train, trained.lexicon
    member = Member.parser(trained.config.replace(merges=0), lexicon, train)
    texts = member.vocabulary.piece_texts
    return [
        SentencePair(
            replace_arguments(example.given, lexicon, given=True).words,
            symbols(" ".join(texts[piece] for piece in encoded.pieces)),
        )
        for example, encoded in zip(train, member.examples, strict=True)
    ]


def judged_lists(
    trained: Trained, model: OperationModel, examples: Sequence[Example]
) -> list[Judged]:
    """With arguments given. A parse that is not reranked is its list's only candidate."""
    base = ParserPopulation([trained])
    [parses], [beams] = unsure_beams(base, [trained], [[e.given for e in examples]], True)
    rows = dict(zip(beams, features(model, [b.options for b in beams.values()]), strict=True))
    lists = []
    for index, (example, parse) in enumerate(zip(examples, parses, strict=True)):
        candidates = [parse]
        if beam := beams.get(index):
            candidates = [beam.parse(base.writers[0], rank, 0) for rank in range(len(beam.pieces))]
        is_right = [is_same_form(each.logical_form, example.template) for each in candidates]
        lists.append(Judged(rows.get(index, np.zeros((1, len(FEATURES)))), np.array(is_right)))
    return lists


def _held_out(run: RunFolder, trained: Trained, is_other: bool) -> Sequence[Example]:
    """Never a test split, nor the fold on which the reranked run itself is tested."""
    dataset = trained.dataset()
    if is_other and trained.config.split == "train_folds":
        return dataset.test
    if not dataset.dev:
        raise OovJaxError(
            f"{run} has no dev split to tune on: train another run with "
            "--config.split=train_folds, and name it with --tune-on"
        )
    return dataset.dev
