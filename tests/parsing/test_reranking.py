import json
import shutil

import numpy as np
import pytest

from oov_jax.cli.main import main
from oov_jax.errors import OovJaxError
from oov_jax.evaluation.reranking import train_model, training_pairs
from oov_jax.language.forms import form_tokens
from oov_jax.osm.links import SentencePair
from oov_jax.osm.reranker import PARSER_ALONE, WEIGHTS_FILE, Reranker
from oov_jax.parsing import reranking
from oov_jax.parsing.population import ParserPopulation
from oov_jax.training.run import RunFolder

UNSURE = ["meals fares to Oslo", "today from Lima to Oslo", "from ci1 without", "flights meals"]


@pytest.fixture(scope="module")
def base(trained):
    return ParserPopulation([trained])


@pytest.fixture(scope="module")
def model(trained):
    return train_model(trained)


def reranked(base, trained, reranker, queries):
    return reranking.RerankingPopulation(base, [trained], [reranker]).parse_batches([queries])[0]


def test_the_model_learns_templates_as_the_parser_writes_them(trained, parser):
    examples = trained.dataset().train[:10]
    parses = parser.parse_batch([each.given for each in examples], arguments_given=True)
    assert training_pairs(trained)[:10] == [
        (each.given.split(), form_tokens(parse.template))
        for each, parse in zip(examples, parses, strict=True)
    ]


@pytest.mark.parametrize("queries", [[*UNSURE, "", "fares from Oslo to Lima"], [""], []])
def test_the_parsers_own_weight_changes_nothing(base, trained, model, queries):
    [before] = base.parse_batches([queries])
    after = reranked(base, trained, Reranker(model, PARSER_ALONE), queries)
    assert after == before
    assert [p.confidence for p in after] == pytest.approx([p.confidence for p in before], abs=1e-3)


def test_it_chooses_as_one_query_at_a_time_would(base, trained, model):
    against_the_model = Reranker(model, np.array([0, -1, 0, 0, 0, 0]))
    [before] = base.parse_batches([UNSURE])
    after = reranked(base, trained, against_the_model, UNSURE)
    assert after != before
    for query, first, parse in zip(UNSURE, before, after, strict=True):
        if first.confidence >= reranking.NEAR_CERTAIN:
            assert parse == first
        elif "ci1" not in query:  # a candidate's template has the query's own numbering
            candidates = base.candidates(query, reranking.N_BEST)
            scores = model.score([SentencePair(c.words, c.template.split()) for c in candidates])
            assert parse.logical_form == candidates[scores.index(min(scores))].logical_form


def test_near_certain_parses_are_left_alone(base, trained, model, monkeypatch):
    monkeypatch.setattr(reranking, "NEAR_CERTAIN", 0)
    worst_first = Reranker(model, -PARSER_ALONE)
    assert [reranked(base, trained, worst_first, UNSURE)] == base.parse_batches([UNSURE])


def test_the_command_stores_a_reranker_in_the_run(run_copy, capsys):
    folder = RunFolder(run_copy)
    assert reranking.load(folder) is None
    assert main(["osm", "rerank", str(run_copy)]) == 0
    assert "20 queries: 100.0 before, 100.0 after" in capsys.readouterr().out
    assert reranking.load(folder).weights[0] > 0
    (run_copy / reranking.FOLDER / WEIGHTS_FILE).write_text('{"parser": 1}')
    with pytest.raises(OovJaxError, match=WEIGHTS_FILE):
        reranking.load(folder)


def test_without_a_dev_split_it_tunes_on_another_runs_fold(run, run_copy, refusal, capsys):
    data, manifest = (json.loads((run_copy / n).read_text()) for n in ("data.json", "run.json"))
    manifest["config"]["split"] = "train_folds"
    (run_copy / "run.json").write_text(json.dumps(manifest))
    (run_copy / "data.json").write_text(json.dumps(data | {"dev": [], "test": data["dev"][:12]}))
    assert "--tune-on" in refusal("osm", "rerank", run_copy)
    assert "--tune-on" in refusal("osm", "rerank", run_copy, "--tune-on", run_copy)
    other = shutil.copytree(run, run_copy.with_name("other"))
    assert main(["osm", "rerank", str(other), "--tune-on", str(run_copy)]) == 0
    assert "on 12 queries" in capsys.readouterr().out
