"""What `Parser` promises, whatever the family of its model."""

import json

import numpy as np
import pytest

import oov_jax
from oov_jax.forms.trees import canonical
from oov_jax.runs.folder import RunFolder
from tests.support import toy

QUERY = "Show me FLIGHTS from  St Moritz  to Lima!"
TEMPLATE = "( lambda $0 e ( and ( flight $0 ) ( from $0 ci0 ) ( to $0 ci1 ) ) )"


@pytest.fixture(params=["", "paper_"], ids=["default", "paper"])
def family(request):
    return request.param


@pytest.fixture
def any_run(family, request):
    return request.getfixturevalue(f"{family}run")


@pytest.fixture
def any_parser(family, request):
    return request.getfixturevalue(f"{family}parser")


def test_every_field(any_parser):
    result = json.loads(json.dumps(any_parser.parse(QUERY).to_json()))
    assert 0.6 < result.pop("confidence") <= 1
    assert result == {
        "query": QUERY,
        "logical_form": TEMPLATE.replace("ci0", "st_moritz:ci").replace("ci1", "lima:ci"),
        "template": TEMPLATE,
        "arguments": {
            "ci0": {"constant": "st_moritz:ci", "text": "St Moritz", "span": [22, 31]},
            "ci1": {"constant": "lima:ci", "text": "Lima", "span": [36, 40]},
        },
        "accepted": True,
        "reason": None,
        "refusal": None,
        "unknown_words": [],
        "rewritten": None,
        "parts": [],
        "intent": None,
    }


@pytest.mark.parametrize(("new", "known"), toy.SYNONYMS.items())
def test_an_unseen_word_is_understood_through_its_vector(any_parser, new, known):
    result = any_parser.parse(f"list the {new} to Oslo")
    assert result.logical_form == any_parser.parse(f"list the {known} to Oslo").logical_form
    assert result.unknown_words == [new]


def test_a_querys_own_tokens_keep_their_names(any_parser):
    result = any_parser.parse("flights from ci3 to ci0")
    assert (
        result.template
        == result.logical_form
        == TEMPLATE.replace("ci0", "ci3").replace("ci1", "ci0")
    )
    assert result.arguments["ci3"].span == (13, 16)


def test_bad_queries_are_refused_and_the_rest_is_parsed(any_parser):
    queries = ["", " ?! ", QUERY, "to " * 129, "x" * 10**7, "to " * 128]
    results = any_parser.parse_batch(queries)
    assert results[:5] == [any_parser.parse(query) for query in queries[:5]]
    assert [result.logical_form is None for result in results] == [1, 1, 0, 1, 1, 0]
    assert [result.accepted for result in results[:5]] == [0, 0, 1, 0, 0]
    assert "empty" in results[1].reason and "128 words" in results[3].reason
    assert any_parser.parse_batch([]) == []


def test_more_arguments_than_training_had_are_not_accepted(any_parser):
    result = any_parser.parse("flights from Oslo to Lima to Hanoi")
    assert not result.accepted and result.unknown_words == []


def test_low_confidence_is_not_accepted(any_run):
    strict = oov_jax.load(any_run, min_confidence=np.float32(1))
    result = min(
        strict.parse_batch(e.query for e in toy.dataset().test), key=lambda p: p.confidence
    )
    assert result.refusal == "unsure" and "under 1.0" in result.reason and result.logical_form
    assert strict.config.min_confidence == 1 > RunFolder(any_run).config().min_confidence


@pytest.mark.parametrize("threshold", [-0.1, 70, float("nan"), "0.5", True])
def test_a_threshold_is_a_probability(run, threshold):
    with pytest.raises(oov_jax.OovJaxError, match="give a number from 0 to 1"):
        oov_jax.load(run, min_confidence=threshold)


def test_a_batch_of_many_pools_keeps_its_order(any_parser):
    examples = toy.dataset().test * (2 * any_parser.batch_size // 40 + 1)
    results = any_parser.parse_batch(example.query for example in examples)
    assert [canonical(r.logical_form) for r in results] == [
        canonical(e.logical_form) for e in examples
    ]


def test_candidates(any_parser):
    best, *others = any_parser.candidates(QUERY, n_best=3)
    assert best.logical_form == any_parser.parse(QUERY).logical_form
    assert others and all(other.confidence < best.confidence / 2 for other in others)
    assert best.attention.shape == (len(best.pieces), len(best.words))
    np.testing.assert_allclose(best.attention.sum(1), 1, atol=1e-3)
    assert any_parser.candidates("") == []


def test_misuse_is_named(parser, run):
    with pytest.raises(TypeError, match="list of queries"):
        parser.parse_batch(QUERY)
    with pytest.raises(TypeError, match="must be a str"):
        parser.parse(None)
    with pytest.raises(oov_jax.OovJaxError, match="beam_size is 0"):
        oov_jax.load(run, beam_size=0)
