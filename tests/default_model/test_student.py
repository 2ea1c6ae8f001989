import math
from dataclasses import replace

import numpy as np
import pytest

import oov_jax
from oov_jax.default_model.acceptance import Evidence, is_settled
from oov_jax.runs.folder import RunFolder
from oov_jax.runs.network import Calibration
from oov_jax.training import plan, train_runs
from tests.support import toy

RISKY = [f"don't unlock the {door}" for door in ("gate", "shed", "front door", "back door")]


@pytest.fixture(scope="module")
def with_student(shared, transformer):
    def train(path):
        config, dataset, _ = plan(file=toy.BOT)
        config = config.replace(**toy.TINY, vectors=str(transformer), epochs=20)
        config = config.replace(student=True, dropout=0.0, counterexamples=0.1)
        train_runs([(config.replace(precision="float32"), RunFolder(path))], dataset)

    return RunFolder(shared("student", train)).load()


@pytest.fixture(scope="module")
def plain(with_student):
    return [example.query for example in with_student.dataset().train]


def settled(model, queries):
    readings = model.read(queries, given=False)
    pairs = zip(readings, model.runner.student.run(readings), strict=True)
    return [reading.query for reading, early in pairs if model.settles(reading, early)]


def test_the_network_goes_on_from_the_student_as_if_there_were_none(with_student, plain):
    params = {name: each for name, each in with_student.params.items() if name != "student"}
    parser, alone = map(oov_jax.Parser, (with_student, replace(with_student, params=params)))
    queries = [*plain, *RISKY, "", "order a pizza with " + "ham and " * 30]
    vectors = [each.model.sentence_vectors(queries) for each in (parser, alone)]
    np.testing.assert_allclose(*vectors, atol=1e-4)
    assert alone.model.runner.student is None

    own = settled(parser.model, plain)
    assert len(plain) / 10 < len(own) < len(plain) and settled(parser.model, RISKY) == []
    pairs = zip(parser.parse_batch(own), alone.parse_batch(own), strict=True)
    assert sum(a.logical_form == b.logical_form for a, b in pairs) > 0.8 * len(own)
    few = [*plain[::10], *queries[-3:]]
    forms = [
        [p.logical_form for p in ps] for ps in (parser.parse_batch(few), map(parser.parse, few))
    ]
    assert forms[0] == forms[1]


def test_the_student_leaves_what_is_near_a_lesson_to_the_network(with_student, plain):
    parser = oov_jax.Parser(with_student)
    query = max(settled(parser.model, plain), key=len)
    parser.teach(f"{query} please", logical_form="( show_map )", force=True)
    assert settled(parser._notebook.taught.model, [query]) == []


@pytest.mark.parametrize(
    ("intent", "slots", "unobjected", "is_opposed", "expected"),
    [
        (0.999, 0.999, 0.92, False, True),
        (0.999, 0.999, 0.95, True, False),
        (0.95, 0.999, 0.999, True, False),
        (0.999, 0.999, 0.995, True, True),
        (0.999, 0.79, 0.99, False, False),  # just under the threshold
        (0.999, 0.3, 0.7, False, True),  # far under it
        (0.75, 0.9, 0.99, False, False),
        (0.98, 0.999, 0.87, False, False),  # as for "do the order thing"
        (0.999, 0.5, 0.1, False, False),  # the network may see no objection
    ],
)
def test_what_the_student_settles(intent, slots, unobjected, is_opposed, expected):
    objections = [unobjected, 1 - unobjected, *[0] * 7]
    evidence = Evidence(math.log(intent * slots), math.log(intent), 0.9, objections, 0)
    calibration = Calibration(1, 0, 0.2, (1, 0), threshold=0.8)
    assert is_settled(evidence, calibration, is_opposed) == expected
