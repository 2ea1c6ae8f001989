"""What is exported is read back as the same example."""

import json

import pytest

from oov_jax.data.own.loading import dataset_of, read_examples
from oov_jax.lessons.export import export
from oov_jax.lessons.lesson import Lesson
from oov_jax.text.lexicon import Lexicon

FORM = "( fly ( city oslo ) )"
EXAMPLE = {
    "text": "to Oslo",
    "intent": "fly",
    "entities": [{"start": 3, "end": 7, "entity": "city"}],
}


def exported(folder, name, content, text):
    (folder / name).write_text(content)
    dataset = dataset_of(read_examples(folder / name))
    lesson = Lesson(text, text, FORM, is_fine_tuned=True)
    return export([lesson], Lexicon.learn(dataset.entries, dataset.number_types, (), ()), dataset)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.yml", "nlu: [{intent: fly, examples: ['to [Oslo](city)']}]"),
        ("a.md", "## intent:fly\n- to [Oslo](city)"),
        ("a.json", json.dumps({"rasa_nlu_data": {"common_examples": [EXAMPLE]}})),
        ("a.jsonl", json.dumps({"text": "to Oslo", "parse": FORM})),
        ("a.csv", f"id;lf;text\n1;{FORM};to Oslo"),
    ],
)
def test_in_the_format_of_the_training_file(tmp_path, name, content):
    query = 'whisk me; "now", to Oslo'
    text, suffix = exported(tmp_path, name, content, query)
    assert name.endswith(suffix)
    (tmp_path / name).write_text(text)
    [(_, example)] = read_examples(tmp_path / name).examples
    assert (example.query, example.logical_form) == (query, FORM)


def test_a_cell_is_no_formula(tmp_path):
    text, _ = exported(tmp_path, "a.csv", f"text,lf\nto Oslo,{FORM}", "=1+1 to Oslo")
    assert text.splitlines()[1].startswith("'=1+1")
