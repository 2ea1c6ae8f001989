"""An LSTM refuses a query whose value it would drop or cut."""

import json

import pytest

import oov_jax
from oov_jax.cli.main import main
from oov_jax.config import Config
from oov_jax.data.own.loading import dataset_of, read_examples
from oov_jax.paper.reader import Reader
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.text.lexicon import Lexicon
from tests.support import toy

TIMER = ["wait [2](hours) hours", "wait [5](hours) and a half hours", "heat to [20](degrees)"]
SHOP = ["add [milk](item) to my list", "add [olive oil](item) to the list", "read out my list"]
SHOP += ["please show the white list", "put [eggs](item) on the list", "go to [Aldi](shop)"]


def write(examples, folder):
    lines = ["nlu:", "- intent: do", "  examples: |", *(f"    - {each}" for each in examples)]
    (folder / "nlu.yml").write_text("\n".join(lines))
    return folder / "nlu.yml"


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
    dataset = dataset_of(read_examples(write(examples, tmp_path)))
    learned = TrainingSet.prepare(Config(data="own"), dataset)
    stored = Lexicon.from_json(json.loads(json.dumps(learned.lexicon.to_json())))
    problem = Reader(stored, learned.vocabulary, None).reading(query, given=False).problem
    assert (problem and problem.reason) == reason


def test_a_refused_name_can_be_listed_or_its_query_taught(tmp_path):
    config = toy.write_config(tmp_path / "tiny.py", epochs=40, batch_size=8, dropout=0.0)
    command = ["train", write(SHOP, tmp_path), "--workdir", tmp_path / "run", "--config", config]
    assert main(list(map(str, command))) == 0
    parser = oov_jax.load(tmp_path / "run", min_confidence=0)
    assert parser.parse("add quinoa to my list").refusal == "unused_value"
    parser.teach("recite my list", logical_form="( do )")
    assert parser.parse("recite my list").accepted

    (tmp_path / "run/names.tsv").write_text("phrase\ttype\nquinoa\titem\n")
    parse = oov_jax.load(tmp_path / "run", min_confidence=0).parse("add quinoa to my list")
    assert parse.accepted and parse.arguments["item0"].constant == "quinoa"
    (tmp_path / "run/names.tsv").write_text("phrase\ttype\nquinoa\tdrink\n")
    with pytest.raises(oov_jax.OovJaxError, match="give one of item"):
        oov_jax.load(tmp_path / "run")
