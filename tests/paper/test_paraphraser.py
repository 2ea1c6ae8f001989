from dataclasses import replace
from typing import NamedTuple

import pytest

from oov_jax import OovJaxError, Paraphraser, Parse, Parser
from oov_jax.paper.paraphrasing import retry_unsure
from oov_jax.runs.folder import RunFolder
from oov_jax.training import train_runs
from tests.support import toy


class Match(NamedTuple):
    logical_form: str | None
    confidence: float


class Phrasebook:
    """A parser that is not ours: it knows its sentences, and nothing else."""

    def __init__(self):
        self.forms = {
            f"{opening} {kind} {extra}".strip(): f"{toy.KINDS[kind]}({extra})"
            for opening in toy.OPENINGS
            for kind in toy.KINDS
            for extra in toy.EXTRAS
        }

    def parse(self, text):
        return Match(self.forms.get(text), float(text in self.forms))


@pytest.fixture(scope="module")
def paraphraser(paper_trained, tmp_path_factory):
    settings = paper_trained.config.replace(epochs=40).to_json()
    del settings["data"]
    return Paraphraser.train([*Phrasebook().forms] * 3, tmp_path_factory.mktemp("own"), **settings)


def test_it_mends_a_query_for_a_parser_that_is_not_ours(paraphraser):
    base = Phrasebook()
    assert base.parse("show me prices today").logical_form is None
    assert paraphraser.parse(base, "show me prices today") == (
        ("fare(today)", 1),
        "show me fares today",
    )
    assert paraphraser.parse(base, "i need meals") == (("meal()", 1), None)


def test_a_copy_learns_a_wording_and_the_original_stays(paraphraser):
    def is_mended(paraphraser):
        words = ("grub", "chow")
        return [paraphraser.rewrite(f"list the {word} today") for word in words] == [
            "list the meals today",
            "list the fares today",
        ]

    openings = ("", "show me", "i need", "please give me all")
    pairs = [
        (f"{opening} {new} {extra}", f"{opening} {known} {extra}")
        for new, known in (("grub", "meals"), ("chow", "fares"))
        for opening in openings
        for extra in toy.EXTRAS
    ]
    assert is_mended(paraphraser.learn(pairs)) and not is_mended(paraphraser)
    with pytest.raises(OovJaxError, match="never had 'snacks'"):
        paraphraser.learn([("grub", "snacks")])


def test_only_parses_at_or_under_tau_are_retried_and_only_better_ones_kept():
    asked = []

    def generate(texts):
        asked.extend(texts)
        return [Parse(q, q, q.upper(), {}, 1.0, True, None, []) for q in texts]

    def parse(texts):
        return [Match(text, {"A": 0.9, "B": 0.1}[text]) for text in texts]

    first = [Match("a", 0.5), Match("b", 0.2), Match("c", 0.51)]
    assert retry_unsure(["a", "b", "c"], first, 0.5, generate, parse) == {0: (("A", 0.9), "A")}
    assert asked == ["a", "b"]


def test_a_run_with_a_generator_reports_the_query_as_it_was_given(paper_trained, tmp_path):
    run = RunFolder(tmp_path)
    train_runs([(paper_trained.config.replace(paraphrase=True, tau=1.0), run)])
    whole = run.load()
    queries = [f"zz qq {kind} zz to Oslo qq from Lima zz" for kind in toy.KINDS]
    alone = Parser(replace(whole, paraphraser=None)).parse_batch(queries)
    rewritten = 0
    for result, first in zip(Parser(whole).parse_batch(queries), alone, strict=True):
        assert (result.query, result.unknown_words) == (first.query, ["zz", "qq"])
        assert set(result.arguments.values()) == set(first.arguments.values())
        if result.rewritten:
            rewritten += 1
            assert "zz" not in result.rewritten and result.confidence > first.confidence
    assert rewritten
