import numpy as np
import pytest

from benchmarks.osm_tuning import PARSER_ALONE, Judged, choices_right, cross_validated, tune
from oov_jax.osm.operation_model import OperationModel
from oov_jax.osm.reranker import FEATURES, Options, Reranker
from tests.support.parallel import corpus


def lists_chosen_by(weights, count):
    rng = np.random.default_rng(0)
    rows = rng.normal(size=(count, 4, len(FEATURES)))
    best = (rows @ weights + rng.gumbel(size=(count, 4))).argmax(1)
    return list(map(Judged, rows, np.eye(4, dtype=bool)[best]))


def test_tuning_recovers_the_weights_that_chose():
    true = np.array([1, 0.5, 0, 0, 0, -1])
    np.testing.assert_allclose(tune(lists_chosen_by(true, 800)), true, atol=0.15)


def test_without_evidence_the_parser_decides():
    rows = np.arange(12.0).reshape(2, -1)
    assert tune([Judged(rows, np.array([False, False]))]).tolist() == PARSER_ALONE.tolist()


def test_cross_validation_never_tunes_on_the_list_that_it_judges():
    # Each list has a feature of its own, which no other list can tell anything about.
    lists = [
        Judged(np.array([0.01 * PARSER_ALONE, 10 * own]), np.array([False, True]))
        for own in np.eye(len(FEATURES))[1:]
    ]
    assert all(choices_right(lists, tune(lists))) and not any(cross_validated(lists))


def test_rescoring_can_overturn_the_parser_and_keeps_the_total():
    pair = corpus(1, seed=1)[0][0]
    options = Options([pair._replace(target=pair.target[::-1]), pair], np.log([0.5, 0.3]))
    model = OperationModel.train(corpus(100)[0])
    [same] = Reranker(model, PARSER_ALONE).rescore([options])
    [changed] = Reranker(model, np.array([1, 1, 0, 0, 0, 0])).rescore([options])
    assert same == pytest.approx(options.log_probs)
    assert changed.argmax() == 1 and np.exp(changed).sum() == pytest.approx(0.8)
