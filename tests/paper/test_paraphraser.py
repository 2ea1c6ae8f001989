import json
import shutil
from dataclasses import replace
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np
import pytest

from oov_jax import OovJaxError, Paraphraser, Parse, Parser
from oov_jax.config import PaperConfig
from oov_jax.paper import vote
from oov_jax.paper.paraphrasing import ParaphrasingModel, Rewriter, texts_of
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


def test_the_vote_mends_it_too(paraphraser):
    trained = paraphraser._trained
    voting = replace(trained, config=trained.config.replace(paraphrase_choice="vote"))
    voter = Paraphraser(voting, paraphraser._member, [*Phrasebook().forms])
    assert voter.parse(Phrasebook(), "show me prices today")[1] == "show me fares today"
    assert voter.parse(Phrasebook(), "i need meals") == (("meal()", 1), None)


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


@pytest.mark.parametrize(("choice", "kept"), [("surer", ["A"]), ("always", ["A", "B"])])
def test_only_parses_at_or_under_tau_are_retried(choice, kept):
    def generate(texts, _given):
        assert texts == ["a", "b"]
        return [Parse(q, q, q.upper(), {}, 1.0, True, None, []) for q in texts]

    def parse(texts):
        return [Match(text, {"A": 0.9, "B": 0.1}[text]) for text in texts]

    first = [Match("a", 0.5), Match("b", 0.2), Match("c", 0.51)]
    rewriter = Rewriter(SimpleNamespace(first_parses=generate), list)
    config = PaperConfig(tau=0.5, paraphrase_choice=choice)
    retries = rewriter.retries(["a", "b", "c"], first, [[]] * 3, parse, config)
    assert [retry.rewritten for retry in retries.values()] == kept


@pytest.mark.parametrize(
    ("forms", "elected"),
    [("xyyyz", (1, 0.3)), ("xyyzz", (0, 0.1)), ("xxyyz", (0, 0.2)), ("xxxxx", (0, 0.5))],
)
def test_the_original_stays_unless_another_form_is_clearly_ahead(forms, elected):
    features = np.zeros((5, len(vote.FEATURES) - 1))
    features[0, 0] = 1e-3  # a hair over a fifth of the vote
    assert vote.elect(vote.Ballot([], {}, features), forms, [0.5] * 5) == pytest.approx(
        elected, abs=1e-3
    )


@pytest.fixture(scope="module")
def whole(paper_run, paper_trained, tmp_path_factory):
    """The shared run, which goes on to train a generator."""
    run = RunFolder(shutil.copytree(paper_run, tmp_path_factory.mktemp("whole") / "run"))
    config = paper_trained.config.replace(paraphrase=True, tau=1.0)
    run.write("run.json", json.dumps({"format_version": 1, "config": config.to_json()}))
    train_runs([(config, run)])
    return run.load()


@pytest.mark.parametrize("choice", ["always", "vote"])
def test_a_run_with_a_generator_reports_the_query_as_it_was_given(whole, choice):
    queries = [f"zz qq {kind} zz to Oslo qq from Lima zz" for kind in toy.KINDS]
    queries += ["", "zz", "zz " * 500, "fares to Oslo"]
    alone = Parser(replace(whole, paraphraser=None)).parse_batch(queries)
    parses = toy.parser_with(whole, paraphrase_choice=choice).parse_batch(queries)
    for result, first in zip(parses, alone, strict=True):
        assert (result.query, result.unknown_words) == (first.query, first.unknown_words)
        assert set(result.arguments.values()) == set(first.arguments.values())
        assert "zz" not in (result.rewritten or "") or choice == "vote"
        assert not result.accepted or result.confidence >= whole.config.min_confidence
    assert any(each.rewritten for each in parses) if choice == "always" else parses[-1] == alone[-1]


def test_a_ballot_has_the_nearest_known_word_and_keeps_the_arguments(whole):
    nominator = ParaphrasingModel(whole).rewriter.nominator
    queries = ["fares to ci0", "list the prices to ci1 from ci0"]
    [(place, ballot)] = nominator.ballots(queries, [[], ["prices"]], given=True).items()
    generated, likeliest, *others = texts_of(ballot)
    assert (place, generated, likeliest) == (1, *["list the fares to ci1 from ci0"] * 2)
    assert all(text.endswith("ci1 from ci0") for text in others)


def test_the_vote_overrules_a_parser_that_is_sure_of_the_wrong_form(whole):
    def parse(texts):
        return [Match("fare" if "fares" in text else "flight", 0.99) for text in texts]

    queries, config = ["list the prices to Oslo"], PaperConfig(paraphrase_choice="vote")
    rewriter = ParaphrasingModel(whole).rewriter
    [retry] = rewriter.retries(queries, parse(queries), [["prices"]], parse, config).values()
    assert (retry.result.logical_form, retry.rewritten) == ("fare", "list the fares to Oslo")
    assert 0.7 < retry.confidence < 0.99
