"""An LSTM refuses a query whose value it would drop or cut."""

import json

import pytest

import oov_jax
from oov_jax.config import Config
from oov_jax.data.own.loading import dataset_of, read_examples
from oov_jax.data.own.names import with_additions
from oov_jax.paper.lessons import rehearsal
from oov_jax.paper.reader import Reader
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.text.lexicon import Lexicon

TIMER = ["wait [2](hours) hours", "wait [5](hours) and a half hours", "heat to [20](degrees)"]
SHOP = ["add [milk](item) to my list", "add [olive oil](item) to the list", "read out my list"]
SHOP += ["please show the white list", "put [eggs](item) on the list", "go to [Aldi](shop)"]


def learn(examples, folder):
    """Return the lexicon, as it is after storing, and the vocabulary."""
    lines = ["nlu:", "- intent: do", "  examples: |", *(f"    - {each}" for each in examples)]
    (folder / "nlu.yml").write_text("\n".join(lines))
    learned = TrainingSet.prepare(Config(data="own"), dataset_of(read_examples(folder / "nlu.yml")))
    return Lexicon.from_json(json.loads(json.dumps(learned.lexicon.to_json()))), learned.vocabulary


@pytest.mark.parametrize(
    ("examples", "query", "reason"),
    [
        (TIMER, "wait 1/2 hours", "'1/2' is not a number"),
        (TIMER, "wait 1 1/2 hours", "'1 1/2' is not a number"),
        (TIMER, "wait 1½ hours", "'1½' is not a number"),
        (TIMER, "wait ½ hours", "it is not clear what '1\u20442' is for"),
        (TIMER, "heat to 21,5", "'21,5' is not a number"),
        (TIMER, "heat to nine and a half", "'nine and a half' is not a number"),
        (TIMER, "heat to 17/08/2027", "'17/08/2027' is not a number"),
        (TIMER, "wait 1:30", "'1:30' is not a number"),
        (TIMER, "heat to 20.5", None),
        (TIMER, "wait 2 and a half hours", None),
        (TIMER[:1], "wait 2 and a half hours", "it is not clear what 'half' is for"),
        (SHOP, "add quinoa to my list", "it is not clear what 'quinoa' is for"),
        (SHOP, "add white Milk to my list", "it is not clear what 'white Milk' is for"),
        (SHOP, "add Aldi to my list", "it is not clear what 'Aldi' is for"),
        (SHOP, "add the white to my list", "it is not clear what 'the white' is for"),
        (SHOP, "please add eggs to the list", None),
    ],
)
def test_what_is_refused(examples, query, reason, tmp_path):
    problem = Reader(*learn(examples, tmp_path), None).reading(query, given=False).problem
    assert (problem and problem.reason) == reason


def test_a_name_that_is_added_later_is_read(tmp_path):
    (lexicon, vocabulary), names = learn(SHOP, tmp_path), tmp_path / "names.tsv"
    names.write_text("phrase\ttype\nRed Quinoa\titem\n")
    reader = Reader(with_additions(lexicon, names), vocabulary, None)
    reading = reader.reading("add red quinoa to my list", given=False)
    assert (reading.problem, reading.replaced.arguments["item0"].constant) == (None, "red_quinoa")
    names.write_text("phrase\ttype\nquinoa\tdrink\n")
    with pytest.raises(oov_jax.OovJaxError, match="give one of item"):
        with_additions(lexicon, names)


def test_a_taught_wording_hides_no_value(paper_run_copy, monkeypatch):
    # Some stored runs have counts here, and more keys.
    values = {"types": {}, "pairs": {"to": {"<ci>": 3}, "<ci>": {"$": 3}}, "frames": {}}
    path = paper_run_copy / "lexicon.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"values": values}))
    monkeypatch.setattr(rehearsal, "tune", lambda untuned, _, make: make(untuned.trained))
    parser = oov_jax.load(paper_run_copy)
    assert parser.parse("forecast for Lima").refusal == "unused_value"
    parser.teach("forecast for Oslo", logical_form="( weather oslo:ci )")
    assert parser.parse("forecast for Lima").logical_form == "( weather lima:ci )"
    assert parser.parse("forecast for Lima").accepted
    assert parser.parse("fares to Atlantis").refusal == "unused_value"
