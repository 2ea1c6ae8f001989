import shutil
from pathlib import Path

import pytest

from oov_jax import OovJaxError, training
from oov_jax.data.examples import intent_in
from oov_jax.data.own.loading import dataset_of, read_examples

LEAK = "nlu: [{intent: leak, examples: [leaked]}]"


@pytest.fixture
def bot(tmp_path):
    return shutil.copytree(Path(__file__).parents[2] / "rasa/bot", tmp_path / "bot")


def edit(file, old, new):
    file.write_text(file.read_text().replace(old, new))


@pytest.mark.parametrize("part", ["", "data", "data/nlu.yml"])
def test_only_data_trains_and_the_project_s_settings_hold(bot, part):
    for folder in ("tests", "train_test_split"):
        (bot / folder).mkdir()
        (bot / folder / "nlu.yml").write_text(LEAK)
    (bot / "old_config.yml").write_text("pipeline: [{name: FallbackClassifier}]")
    edit(bot / "config.yml", "0.5", "0.97")
    config, dataset, _ = training.plan(file=bot / part)
    assert {intent_in(each).name for each in dataset.train} == {"greet", "inform", "pay_bill"}
    assert config.min_confidence == 0.97 and "start_over" in dataset.origin["intents"]
    assert dataset.origin["timezone"] == "Pacific/Auckland"
    assert dataset.origin["duckling"] == ["amount-of-money", "time"]


def test_tests_do_not_train_where_the_config_lies_elsewhere(bot):
    for folder in ("tests", "config"):
        (bot / folder).mkdir()
    (bot / "tests/nlu.yml").write_text(LEAK)
    for name in ("config.yml", "domain.yml"):
        (bot / name).rename(bot / "config" / name)
    assert "leaked" not in {each.query for _, each in read_examples(bot).examples}


def test_examples_outside_a_project_s_data_are_missed_by_name(bot):
    (bot / "data/nlu.yml").rename(bot / "nlu.yml")
    with pytest.raises(OovJaxError, match="data has neither"):
        read_examples(bot)


def test_a_low_threshold_lowers_nothing(bot):
    edit(bot / "config.yml", "0.5", "0.01")
    assert training.plan(file=bot).config.min_confidence > 0.01


def test_what_is_not_replaced_is_named(bot):
    edit(bot / "config.yml", "KeywordIntentClassifier", "addons.SpellingFeaturizer")
    edit(bot / "config.yml", "time]", "time, quantity]")
    own, duckling, _, spacy = read_examples(bot).notes
    assert "PERSON will be missing" in spacy and "addons.SpellingFeaturizer is not replaced" in own
    assert "quantity is found only where examples mark it" in duckling


def test_names_that_are_left_to_spacy_are_marked(bot):
    examples = "- pay [Ann](PERSON)\n    - Pay Katy Parrow $40\n    - katy parrow on Friday\n"
    edit(bot / "data/nlu.yml", "- pay the bill\n", examples)
    edit(bot / "data/nlu.yml", "- hi\n", "- Hola\n")
    slots = [slot for _, each in read_examples(bot).examples for slot in intent_in(each).slots]
    assert [slot.value for slot in slots] == ["Ann", "Katy Parrow", "katy parrow"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [("Pacific/", "Atlantic/", "no timezone 'Atlantic/Auckland'"), ("0.5", "70", "from 0 to 1")],
)
def test_a_fault_in_the_config_is_named(bot, old, new, message):
    edit(bot / "config.yml", old, new)
    with pytest.raises(OovJaxError, match=message):
        read_examples(bot)


@pytest.mark.parametrize(
    "line", ["- to [Oslo](city", "- to [Oslo(city)", '- [Rome]{"entity": null}', "to Oslo"]
)
def test_one_broken_example_is_left_out_by_its_line(bot, line):
    edit(bot / "data/nlu.yml", "- hi\n", f"{line}\n")
    found = read_examples(bot)
    assert len(found.examples) == 21
    assert "nlu.yml, line 6: " in found.notes[-1] and "left out" in found.notes[-1]


def test_every_intent_that_can_spare_an_example_has_one_held_out(tmp_path):
    sizes = {"common": 400, "rare": 3} | {f"intent_{name}": 5 for name in "abcdefghijklmnopqrstuvw"}
    labels = [name for name, size in sizes.items() for _ in range(size)]
    rows = [f"query {number},{name}" for number, name in enumerate(labels)]
    (tmp_path / "a.csv").write_text("\n".join(["text,intent", *rows]))
    held_out = [each.template for each in dataset_of(read_examples(tmp_path / "a.csv")).dev]
    assert len(held_out) == 2 * len(set(held_out)) == 48 and "rare" not in held_out
