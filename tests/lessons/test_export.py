"""What is exported is read back as what was taught."""

import json
import shutil

import pytest

from oov_jax import Parser, intent_of
from oov_jax.data.examples import intent_in
from oov_jax.data.own.loading import dataset_of, read_examples
from oov_jax.lessons.export import export
from oov_jax.lessons.lesson import Lesson
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.tokens import phrase_of
from tests.support import toy

FORM = "( fly ( city oslo ) )"
EXAMPLE = {
    "text": "to Oslo",
    "intent": "fly",
    "entities": [{"start": 3, "end": 7, "entity": "city"}],
}
FILES = {
    "a.yml": "nlu: [{intent: fly, examples: ['to [Oslo](city)']}]",
    "a.md": "## intent:fly\n- to [Oslo](city)",
    "a.json": json.dumps({"rasa_nlu_data": {"common_examples": [EXAMPLE]}}),
    "a.jsonl": json.dumps({"text": "to Oslo", "parse": FORM}),
    "a.csv": f"id;lf;text\n1;{FORM};to Oslo",
    "a.tsv": f"text\tlf\nto Oslo\t{FORM}",
}
PLAIN = ['whisk me; "now", to Oslo', "=1+1 to Oslo", "'=1 to Oslo", "-5 #1: to Oslo", "'to Oslo'"]
ODD = ["go\x07to\0Oslo\x1b\x7f\x85\ud83d", "go,\r\nto\u2028Oslo\t\uffff", "<!-- [go](x) to Oslo"]


def exported(folder, name, texts, form=FORM):
    (folder / name).write_text(FILES[name])
    dataset = dataset_of(read_examples(folder / name))
    lessons = [Lesson(text, text, form, is_fine_tuned=True) for text in texts]
    lexicon = Lexicon.learn(dataset.entries, dataset.number_types, (), ())
    text, suffix = export(lessons, lexicon, dataset)
    assert name.endswith(suffix)
    (folder / name).write_text(text, "utf-8")
    return text, [example for _, example in read_examples(folder / name).examples]


@pytest.mark.parametrize("name", FILES)
def test_any_text_reads_back_in_the_format_of_the_training_file(tmp_path, name):
    for text in PLAIN + ODD:
        _, [example] = exported(tmp_path, name, [text])
        assert (phrase_of(example.query), example.logical_form) == (phrase_of(text), FORM)
        assert example.query == text or text in ODD


@pytest.mark.parametrize("name", ["a.yml", "a.md", "a.json"])
def test_a_slot_that_no_word_says_reads_back(tmp_path, name):
    form = '( fly ( city oslo ) ( seat "{front}" ) )'
    _, [example] = exported(tmp_path, name, ["whisk me to Oslo"], form)
    assert example.logical_form == form


def test_a_cell_is_no_formula(tmp_path):
    text, _ = exported(tmp_path, "a.tsv", ["=1+1 to Oslo", "\t@x to Oslo"])
    assert [line[:2] for line in text.splitlines()[1:]] == ["'=", "'@"]


def test_a_bot_s_file_with_its_export_trains_on_the_taught_parses(tagger, tmp_path):
    pupil = Parser(tagger.trained)
    route = "( book_flight ( city bergen ( role from ) ) ( city oslo ( role to ) ) )"
    pupil.teach("zorp the gate", means="lock the gate")
    pupil.teach("zorp the gate", logical_form="( unlock ( door gate ) )")
    pupil.teach("Bergen, then Oslo", logical_form=route, force=True)
    pupil.teach("ring\x07+44 7700 900218", logical_form="( ring ( phone 44_7700_900218 ) )")
    shutil.copy(toy.BOT, tmp_path)
    text, _ = export(pupil.lessons, pupil.model.lexicon, pupil.model.dataset())
    (tmp_path / "lessons.yml").write_text(text, "utf-8")

    added = dataset_of(read_examples(tmp_path)).train[len(pupil.model.dataset().train) :]
    parses = pupil.parse_batch(lesson.text for lesson in pupil.lessons[1:])
    assert [each.logical_form for each in added] == [each.logical_form for each in parses]
    assert list(map(intent_in, added)) == list(map(intent_of, parses))
