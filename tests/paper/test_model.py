"""What only the paper's models do. `tests/test_parser.py` has what both families share."""

import re

from hypothesis import given
from hypothesis import strategies as st

import oov_jax
from oov_jax.forms.trees import to_tree
from oov_jax.paper.vectors.source import Vectors
from tests.support import toy

QUERY = "flights from Lima to Oslo"


def test_known_words_never_open_the_vectors(paper_run, monkeypatch):
    monkeypatch.delattr(Vectors, "__call__")
    assert oov_jax.load(paper_run).parse(QUERY).accepted


def test_an_absent_argument_is_reported_or_forbidden(paper_parser, paper_trained):
    cut_short = [f"{opening} {kind} from" for opening in toy.OPENINGS for kind in toy.KINDS]
    lacking = [parse for parse in paper_parser.parse_batch(cut_short) if "ci0" in parse.template]
    assert lacking and all(parse.refusal == "missing_value" for parse in lacking)
    forbidding = toy.parser_with(paper_trained, forbid_absent_arguments=True)
    assert not any("ci" in parse.template for parse in forbidding.parse_batch(cut_short))
    assert forbidding.parse(QUERY) == paper_parser.parse(QUERY)


def test_a_form_with_all_arguments_is_preferred(paper_parser, paper_trained):
    odd = [f"{kind} {rest}" for kind in toy.KINDS for rest in ("Oslo Lima", "Oslo to Lima", "Oslo")]
    thorough = toy.parser_with(paper_trained, use_all_arguments=True)
    parses = zip(paper_parser.parse_batch(odd), thorough.parse_batch(odd), strict=True)
    changed = [(before, after) for before, after in parses if before != after]
    assert changed and thorough.parse_batch([QUERY, ""]) == paper_parser.parse_batch([QUERY, ""])
    for before, after in changed:
        assert {*re.findall(r"ci\d", after.template)} == after.arguments.keys()
        assert after.confidence < before.confidence


def test_a_model_of_characters_reads_unseen_spellings(tmp_path):
    parser = oov_jax.train(toy.CONFIG.replace(characters=True, epochs=40), tmp_path)
    [best] = parser.candidates("fare to Oslo", n_best=1)
    assert best.words == ["#f", "#a", "#r", "#e", "# ", "#t", "#o", "# ", "ci0"]
    examples = [each for each in toy.dataset().train if "flights" in each.query]
    parses = parser.parse_batch(each.query.replace("flights", "fligts") for each in examples)
    assert all(parse.unknown_words == ["fligts"] for parse in parses)
    assert sum("( flight $0 )" in parse.template for parse in parses) > 0.6 * len(parses)


@given(
    st.lists(st.sampled_from(["to", "from", "Oslo", "ci7", "meals", "("]) | st.text(), max_size=6)
)
def test_any_text_gives_a_well_formed_parse_or_none(paper_parser, words):
    result = paper_parser.parse(" ".join(words))
    assert result.template is None or len(to_tree(result.template)) == 1
    for argument in result.arguments.values():
        assert result.query[slice(*argument.span)] == argument.text


def test_the_argument_that_is_one_too_many_is_named(paper_parser):
    assert "'Hanoi'" in paper_parser.parse("flights from Oslo to Lima to Hanoi").reason
