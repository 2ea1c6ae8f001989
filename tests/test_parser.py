import dataclasses
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import oov_jax
from oov_jax.forms.trees import canonical, to_tree
from oov_jax.paper.vectors.source import Vectors
from oov_jax.runs.folder import RunFolder
from oov_jax.training import train_runs
from tests.support import toy

QUERY = "Show me FLIGHTS from  St Moritz, to Lima!"
TEMPLATE = "( lambda $0 e ( and ( flight $0 ) ( from $0 ci0 ) ( to $0 ci1 ) ) )"


def changed(trained, **changes):
    return oov_jax.Parser(dataclasses.replace(trained, config=trained.config.replace(**changes)))


def test_every_field(paper_parser):
    result = json.loads(json.dumps(paper_parser.parse(QUERY).to_json()))
    assert 0.9 < result.pop("confidence") <= 1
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
        "unknown_words": [],
        "rewritten": None,
        "parts": [],
        "intent": None,
    }


@pytest.mark.parametrize(("new", "known"), toy.SYNONYMS.items())
def test_an_unseen_word_is_understood_through_its_vector(paper_parser, new, known):
    result = paper_parser.parse(f"list the {new} to Oslo")
    assert result.logical_form == paper_parser.parse(f"list the {known} to Oslo").logical_form
    assert result.unknown_words == [new]


def test_known_words_never_open_the_vectors(paper_run, monkeypatch):
    monkeypatch.delattr(Vectors, "__call__")
    assert oov_jax.load(paper_run).parse(QUERY).accepted


def test_a_querys_own_tokens_keep_their_names(paper_parser):
    result = paper_parser.parse("flights from ci3 to ci0")
    assert (
        result.template
        == result.logical_form
        == TEMPLATE.replace("ci0", "ci3").replace("ci1", "ci0")
    )
    assert result.arguments["ci3"].span == (13, 16)


def test_bad_queries_are_refused_and_the_rest_is_parsed(paper_parser):
    queries = ["", " ?! ", QUERY, "to " * 129, "x" * 10**7, "to " * 128]
    results = paper_parser.parse_batch(queries)
    assert results == [paper_parser.parse(query) for query in queries]
    assert [result.logical_form is None for result in results] == [1, 1, 0, 1, 1, 0]
    assert [result.accepted for result in results[:5]] == [0, 0, 1, 0, 0]
    assert "empty" in results[1].reason and "128 words" in results[3].reason
    assert paper_parser.parse_batch([]) == []


def test_more_arguments_than_training_had_are_not_accepted(paper_parser):
    result = paper_parser.parse("flights from Oslo to Lima to Hanoi")
    assert not result.accepted and "'Hanoi'" in result.reason and result.unknown_words == []


def test_an_absent_argument_is_reported_or_forbidden(paper_parser, paper_trained):
    lacking = paper_parser.parse("show me flights from")
    assert not lacking.accepted and "ci0" in lacking.template and "ci0" in lacking.reason
    forbidding = changed(paper_trained, forbid_absent_arguments=True)
    assert "ci" not in forbidding.parse("show me flights from").template
    assert forbidding.parse(QUERY) == paper_parser.parse(QUERY)


def test_low_confidence_is_not_accepted(paper_run):
    strict = oov_jax.load(paper_run, min_confidence=np.float32(1))
    result = strict.parse("meals fares to Oslo")
    assert not result.accepted and "confidence" in result.reason and result.logical_form
    assert (strict.config.min_confidence, RunFolder(paper_run).config().min_confidence) == (1, 0.5)


@pytest.mark.parametrize("threshold", [-0.1, 70, float("nan"), "0.5", True])
def test_a_threshold_is_a_probability(paper_run, threshold):
    with pytest.raises(oov_jax.OovJaxError, match="give a number from 0 to 1"):
        oov_jax.load(paper_run, min_confidence=threshold)


@given(
    st.lists(st.sampled_from(["to", "from", "Oslo", "ci7", "meals", "("]) | st.text(), max_size=6)
)
def test_any_text_gives_a_well_formed_parse_or_none(paper_parser, words):
    result = paper_parser.parse(" ".join(words))
    assert result.template is None or len(to_tree(result.template)) == 1
    for argument in result.arguments.values():
        assert result.query[slice(*argument.span)] == argument.text


def test_a_batch_of_many_pools_keeps_its_order(paper_parser):
    examples = toy.dataset().test * (2 * paper_parser.batch_size // 40 + 1)
    results = paper_parser.parse_batch(example.query for example in examples)
    assert [canonical(r.logical_form) for r in results] == [
        canonical(e.logical_form) for e in examples
    ]


def test_candidates(paper_parser):
    best, *others = paper_parser.candidates(QUERY, n_best=3)
    assert best.logical_form == paper_parser.parse(QUERY).logical_form
    assert others and all(other.confidence < best.confidence for other in others)
    assert best.attention.shape == (len(best.pieces), len(best.words))
    np.testing.assert_allclose(best.attention.sum(1), 1, atol=1e-5)
    assert paper_parser.candidates("") == []


def test_misuse_is_named(paper_parser, paper_run):
    with pytest.raises(TypeError, match="list of queries"):
        paper_parser.parse_batch(QUERY)
    with pytest.raises(TypeError, match="must be a str"):
        paper_parser.parse(None)
    with pytest.raises(oov_jax.OovJaxError, match="beam_size is 0"):
        oov_jax.load(paper_run, beam_size=0)


def test_a_model_of_characters_reads_unseen_spellings(tmp_path):
    train_runs([(toy.CONFIG.replace(characters=True, epochs=40), RunFolder(tmp_path))])
    parser = oov_jax.load(tmp_path)
    [best] = parser.candidates("fare to Oslo", n_best=1)
    assert best.words == ["#f", "#a", "#r", "#e", "# ", "#t", "#o", "# ", "ci0"]
    result = parser.parse("show me fligts from Lima to Oslo")
    assert (result.template, result.unknown_words) == (TEMPLATE, ["fligts"])
