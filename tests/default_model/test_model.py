"""What holds for both heads of the `open` network."""

import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import oov_jax
from oov_jax import devices
from oov_jax.default_model.reading import Reader
from oov_jax.default_model.reranking import learn_reranker
from oov_jax.evaluation.accuracy import judge, percent_right
from oov_jax.runs.folder import RunFolder
from oov_jax.text.spelling import Speller
from tests.support import toy

QUERIES = [
    "lock the gate",
    "show me fares from Oslo to La Paz",
    "",
    "lock the gate and unlock the shed",
    "flihgts to Lima today",
    "order a pizza with " + "ham and " * 40 + "olives",
    *(each.query for each in toy.dataset().test),
]
BITS = ["turnon", "and", "Oslo", "ci0", "door0", "ci7", "gate", "'s", "1/2", "½", "$", "😀", ","]
BITS += ["\ud83d", "\0", "\u200b", "İ", "x" * 300, "don't", "99999999999", "(", "{0}", "北京", "\n"]
ODD = st.builds(
    lambda bits, gap, times: (gap.join(bits) + gap) * times,
    st.lists(st.sampled_from(BITS) | st.text(max_size=4), max_size=6),
    st.sampled_from([" ", ""]),
    st.sampled_from([1, 1, 2, 21, 64, 65, 128]),
)


@pytest.fixture(scope="module", params=["tagger_run", "run"], ids=["tagger", "decoder"])
def model(request):
    """Parse in float32, where a batch's other shapes can't tip a close call."""
    trained = RunFolder(request.getfixturevalue(request.param)).load()
    return toy.parser_with(trained, precision="float32")


def test_the_decoder_learns_the_toy_domain(parser):
    for arguments_given in (False, True):
        outcomes = judge(parser, toy.dataset().test, arguments_given=arguments_given)
        assert percent_right(outcomes) >= 90


def test_a_name_that_the_form_leaves_out_refuses_it(parser):
    assert parser.parse("fares to Oslo").accepted
    assert not parser.parse("fares from Oslo to Lima Cairo").accepted


@pytest.mark.parametrize("word", ["I've", "ive", "we've", "they'll", "you're"])
def test_a_contraction_is_no_typo(model, word, monkeypatch):
    asked = set()
    monkeypatch.setattr(Speller, "repair", lambda _, text, typos: asked.update(typos))
    model.model.reader.read(f"{word} lokced the gate", given=False)
    assert asked == {"lokced"}


def test_a_loaded_run_holds_its_matrices_once(tagger_run):
    trained = RunFolder(tagger_run).load()
    stored = trained.params["encoder"]["transformer"]["layer_0"]["inner"]["kernel"]
    on_device = oov_jax.Parser(trained).model.runner._params["encoder"]["transformer"]
    [kernel] = (own for name, own in on_device["layer_0"]["inner"].items() if name != "bias")
    is_float32_on_a_cpu = devices.is_one_cpu() and kernel.dtype == np.float32
    assert np.shares_memory(stored, devices.to_host(kernel)) == is_float32_on_a_cpu


def test_the_closing_token_is_read_only_where_the_config_has_it(trained):
    configs = (trained.config.replace(closing_token=each) for each in (True, False))
    closed, open_ = (Reader(replace(trained, config=c)).read("to Oslo", False) for c in configs)
    assert closed.subwords == [*open_.subwords, trained.subwords.closing]


def test_the_last_rows_of_many_need_no_program_of_their_own(tagger):
    runner = tagger.model.runner
    batches = [*runner._batches(np.full(20 * runner.rows + 1, 40), 1)]
    assert {(count, length) for _, count, length in batches} == {(runner.rows, 48)}
    assert sum(len(rows) for rows, *_ in batches) == 20 * runner.rows + 1


def test_a_batch_parses_as_its_queries_do_alone(model):
    assert model.parse_batch(QUERIES) == list(map(model.parse, QUERIES))


@pytest.mark.parametrize("query", QUERIES[:2] + QUERIES[3:5])
def test_the_first_candidate_is_the_parse(model, query):
    parse, candidates = model.parse(query), model.candidates(query, 3)
    assert candidates[0].logical_form == parse.logical_form
    assert candidates[0].confidence == parse.confidence >= candidates[-1].confidence
    assert len({each.logical_form for each in candidates}) == len(candidates)
    for each in candidates:
        assert each.attention.shape == (len(each.pieces), len(each.words))
        assert each.attention.sum(1) == pytest.approx(1, abs=1e-3)


@settings(max_examples=40)
@given(odd=ODD, arguments_given=st.booleans())
@example(odd="turnon " * 65, arguments_given=False)
def test_an_odd_query_spoils_no_batch(model, odd, arguments_given):
    alone = model.parse(QUERIES[1], arguments_given=arguments_given)
    first, parse = model.parse_batch([QUERIES[1], odd], arguments_given=arguments_given)
    assert first == alone and parse.query == odd
    assert 0 <= parse.confidence <= 1 and parse.accepted == (parse.reason is None)
    assert parse.to_json()["query"] == odd
    assert all(odd[slice(*each.span)] == each.text for each in parse.arguments.values())


def test_the_reranker_is_stored_and_may_choose_an_unsure_runner_up(run_copy, parser, monkeypatch):
    folder, query = RunFolder(run_copy), "show me fares from Oslo to Lima"
    manifest = json.loads((run_copy / "run.json").read_text())
    manifest["config"]["rerank"] = True
    reranker = learn_reranker(parser.trained, toy.dataset().train)
    folder.finish(replace(parser.trained, reranker=reranker))
    folder.write("run.json", json.dumps(manifest))
    monkeypatch.setattr("oov_jax.default_model.model.NEAR_CERTAIN", 1)
    loaded = folder.load()
    assert oov_jax.Parser(loaded).parse(query) == parser.parse(query)

    contrary = replace(loaded.reranker, weights=-np.eye(len(reranker.weights))[0])
    upset = oov_jax.Parser(replace(loaded, reranker=contrary)).parse(query)
    assert upset.logical_form != parser.parse(query).logical_form and not upset.accepted
