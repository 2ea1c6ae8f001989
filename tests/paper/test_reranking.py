import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

import oov_jax
from benchmarks.osm_tuning import PARSER_ALONE
from oov_jax.errors import OovJaxError
from oov_jax.osm.links import SentencePair
from oov_jax.osm.reranker import FEATURES, WEIGHTS_FILE, Reranker
from oov_jax.paper import reranking
from oov_jax.paper.training.reranker import learn_reranker, training_pairs
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.runs.folder import RunFolder
from oov_jax.text.form_tokens import form_tokens
from oov_jax.training import train_runs

UNSURE = ["meals fares to Oslo", "today from Lima to Oslo", "from ci1 without", "flights meals"]
SURE = "fares from Oslo to Lima"
AGAINST_THE_MODEL = np.array([0, -1, 0, 0, 0, 0])


@pytest.fixture(scope="module")
def member(paper_trained):
    return TrainingSet.parser(
        paper_trained.config, paper_trained.lexicon, paper_trained.dataset().train
    )


@pytest.fixture(scope="module")
def model(paper_trained, member):
    return learn_reranker(member, paper_trained.dataset().train).model


def reranked(trained, reranker, queries):
    return oov_jax.Parser(replace(trained, reranker=lambda: reranker)).parse_batch(queries)


def test_the_model_learns_templates_as_the_parser_writes_them(paper_trained, member, paper_parser):
    examples = paper_trained.dataset().train[:10]
    parses = paper_parser.parse_batch([each.given for each in examples], arguments_given=True)
    assert training_pairs(member, paper_trained.dataset().train)[:10] == [
        (each.given.split(), form_tokens(parse.template))
        for each, parse in zip(examples, parses, strict=True)
    ]


@pytest.mark.parametrize("queries", [[*UNSURE, "", SURE], [""], []])
def test_the_parsers_own_weight_changes_nothing(paper_parser, paper_trained, model, queries):
    before = paper_parser.parse_batch(queries)
    after = reranked(paper_trained, Reranker(model, PARSER_ALONE), queries)
    assert after == before
    assert [p.confidence for p in after] == pytest.approx([p.confidence for p in before], abs=1e-3)


def test_it_chooses_as_one_query_at_a_time_would(paper_parser, paper_trained, model):
    before = paper_parser.parse_batch(UNSURE)
    after = reranked(paper_trained, Reranker(model, AGAINST_THE_MODEL), UNSURE)
    assert after != before
    for query, first, parse in zip(UNSURE, before, after, strict=True):
        if first.confidence >= reranking.NEAR_CERTAIN:
            assert parse == first
        elif "ci1" not in query:  # a candidate's template has the query's own numbering
            candidates = paper_parser.candidates(query, reranking.N_BEST)
            scores = model.score([SentencePair(c.words, c.template.split()) for c in candidates])
            assert parse.logical_form == candidates[scores.index(min(scores))].logical_form


def test_training_stores_a_reranker_that_only_unsure_queries_read(
    paper_run_copy, paper_trained, paper_parser
):
    config, folder = paper_trained.config.replace(rerank=True), RunFolder(paper_run_copy)
    folder.begin(config, paper_trained.lexicon, paper_trained.vocabulary, None)
    train_runs([(config, folder)])
    weights = dict(zip(FEATURES, AGAINST_THE_MODEL.tolist(), strict=True))
    (folder.reranker / WEIGHTS_FILE).write_text(json.dumps(weights))
    assert oov_jax.load(paper_run_copy).parse_batch(UNSURE) != paper_parser.parse_batch(UNSURE)

    shutil.rmtree(folder.reranker)
    without = oov_jax.load(paper_run_copy)
    assert without.parse(SURE) == paper_parser.parse(SURE)
    with pytest.raises(OovJaxError, match=WEIGHTS_FILE):
        without.parse_batch(UNSURE)
