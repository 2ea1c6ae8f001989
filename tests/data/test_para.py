import argparse
import subprocess
import sys

import pytest

from oov_jax import OovJaxError
from oov_jax.cli.commands import pairs as command
from oov_jax.data import benchmarks
from oov_jax.data.examples import Dataset, Example
from oov_jax.data.pairs import normalized, shipped_pairs
from oov_jax.data.para import wordnet
from oov_jax.data.para.proposals import forms_of, inflect, propose


class FakeWordNet:
    """Earlier entries are the commoner ones."""

    def __init__(self, entries):
        self.entries = entries

    def frequency(self, lemma, pos):
        return 100 - list(self.entries).index((lemma, pos)) if (lemma, pos) in self.entries else 0

    def related(self, lemma, pos):
        return ((phrase, "synonym") for phrase in self.entries[lemma, pos])


def examples(*queries):
    return tuple(Example("", "", query, "", None) for query in queries)


def synonyms(queries, entries):
    return [each.synonym for each in propose(examples(*queries), FakeWordNet(entries))]


def run(*argv):
    command.run(argparse.ArgumentParser(), list(argv))


@pytest.mark.parametrize(
    ("word", "pos", "phrase", "expected"),
    [
        ("flights", "noun", "trip", "trips"),
        ("cities", "noun", "urban center", "urban centers"),
        ("jobs", "noun", "line of work", "lines of work"),
        ("departing", "verb", "take off", "taking off"),
        ("traverses", "verb", "go across", "goes across"),
        ("served", "verb", "give", "given"),
        ("list", "verb", "call out", "call out"),
        ("largest", "adj", "big", "biggest"),
        ("cheapest", "adj", "affordable", "most affordable"),
    ],
)
def test_a_synonym_takes_the_form_of_the_word(word, pos, phrase, expected):
    reading = next(each for each in forms_of(word) if each.pos == pos)
    assert inflect(phrase, reading) == expected


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("query", "expected"),
    [("what states border s0", "adjoin"), ("how long is the border", "boundary")],
)
def test_neighbours_outweigh_frequency(query, expected, order):
    entries = [(("border", "noun"), ["boundary"]), (("border", "verb"), ["adjoin"])]
    assert synonyms([query], dict(entries[::order])) == [expected]


def test_frequency_decides_where_neighbours_do_not():
    entries = [(("border", "noun"), ["boundary"]), (("border", "verb"), ["adjoin"])]
    assert synonyms(["s0 border"], dict(entries)) == ["boundary"]
    assert synonyms(["s0 border"], dict(entries[::-1])) == ["adjoin"]


def test_a_proposal_has_an_unknown_word_and_comes_once():
    entries = {("flight", "noun"): ["trip", "air trip", "round trip", "Concorde", "air trip"]}
    assert synonyms(["the flights", "round trips"], entries) == ["air trips"]


def test_function_words_get_no_proposals():
    assert synonyms(["jobs in locid0"], {("in", "noun"): ["inch"]}) == []


def test_the_command_prints_a_table(monkeypatch, capsys):
    train = examples("the rivers", "the rivers in s0", "what are the rivers in s0", "the lakes")
    dataset = Dataset(train, (), examples("the streams"), (), ())
    monkeypatch.setattr(benchmarks, "load_benchmark", lambda name: dataset)
    monkeypatch.setattr(wordnet, "WordNet", lambda _: FakeWordNet({("river", "noun"): ["stream"]}))
    run("geo")
    assert capsys.readouterr().out.splitlines() == [
        "word\tsynonym\tpos\trelation\tqueries\texample",
        "rivers\tstreams\tnoun\tsynonym\t3\tthe rivers in s0",
    ]


@pytest.mark.parametrize("files", [(), ("data.noun",)])
def test_a_missing_or_partial_wordnet_names_the_fix(tmp_path, files):
    for name in files:
        (tmp_path / name).touch()
    with pytest.raises(OovJaxError, match="apt-get install wordnet-base"):
        run("geo", "--wordnet", str(tmp_path))


def test_a_missing_extra_names_the_fix(monkeypatch):
    monkeypatch.delitem(sys.modules, wordnet.__name__)
    monkeypatch.setitem(sys.modules, "nltk", None)
    with pytest.raises(OovJaxError, match=r"nltk.*\.\[pairs\]"):
        run("geo")


@pytest.mark.parametrize("data", ["atis", "geo", "job"])
def test_shipped_pairs_are_distinct_and_a_third_are_for_tuning(data):
    dev = shipped_pairs(data, "dev")
    pairs = dev + shipped_pairs(data)
    assert len(set(pairs)) == len(pairs) > 150
    assert len(dev) == round(len(pairs) / 3)
    assert all(side and side == normalized(side) for pair in pairs for side in pair)


def test_other_data_sets_have_no_pairs_and_other_parts_are_refused():
    assert shipped_pairs("home") == []
    with pytest.raises(OovJaxError, match="dev, test"):
        shipped_pairs("geo", "train")


def test_shipped_pairs_need_no_heavy_library():
    code = "import sys, oov_jax.data.pairs as p; p.shipped_pairs('geo'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"nltk", "lemminflect", "jax", "tensorflow_datasets"} & set(loaded)
