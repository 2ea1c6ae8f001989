import os
import re
import subprocess
import sys
from collections import Counter

import pytest
import yaml
from hassil import recognize_all

from benchmarks.hassil_adapter import house_lists
from oov_jax import OovJaxError
from oov_jax.data.home.annotation import Filler, constant_of, write_example
from oov_jax.data.home.dataset import INTENT_FLOOR, TRAIN_SIZE, load_home, split_templates
from oov_jax.data.home.owners_names import new_names
from oov_jax.data.home.templates import built_in_intents
from oov_jax.data.own.loading import read_examples
from oov_jax.data.own.names import with_additions
from oov_jax.forms.trees import substitute, to_tree
from oov_jax.languages import words
from oov_jax.text.entities import Entry
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.tokens import tokenize
from tests.support.house import small_home

SATELLITE_AREA = "where the command is heard"
LISTS = house_lists()


@pytest.fixture(scope="module")
def home():
    return load_home()


@pytest.fixture(scope="module")
def intents():
    return built_in_intents()


def intent_of(example):
    return example.template.split()[1]


def meaning_of(example):
    [[intent, *slots]] = to_tree(example.logical_form)
    return intent, {
        slot: value if isinstance(value, str) else f"-{value[1]}" for slot, value in slots
    }


def hassil_meanings(query, intents):
    # hassil takes a closing skip word for a part of the wildcard before it.
    query = query.removesuffix(" please").removesuffix(" for me")
    for result in recognize_all(query, intents, LISTS, intent_context={"area": SATELLITE_AREA}):
        slots = {slot: entity.value for slot, entity in result.entities.items()}
        yield (
            result.intent.name,
            {slot: constant_of(value) for slot, value in slots.items() if value != SATELLITE_AREA},
        )


def test_hassil_offers_the_same_intent_and_slots(home, intents):
    theirs = home.train[:TRAIN_SIZE]
    one_of_each_intent = {intent_of(example): example for example in theirs}.values()
    for example in [*one_of_each_intent, *home.train[:30], *home.dev[:10], *home.test[:10]]:
        assert meaning_of(example) in hassil_meanings(example.query, intents), example


def test_training_is_balanced_over_all_intents(home, intents):
    counts = Counter(map(intent_of, home.train))
    assert counts.keys() == intents.intents.keys()
    assert min(counts.values()) >= INTENT_FLOOR
    timers = sum(count for intent, count in counts.items() if "Timer" in intent)
    assert timers < counts["HassTurnOn"] + counts["HassTurnOff"]


def test_sizes(home):
    sizes = [len(home.train), len(home.dev), len(home.test)]
    assert sizes == pytest.approx([9000, 400, 700], rel=0.05)


def test_held_out_templates_are_not_in_training(intents):
    parts = split_templates(intents)
    templates = [template for part in parts for template in part]
    train, dev, test = ({template.text for template in part} for part in parts)
    assert not (train & dev or train & test or dev & test)
    assert {template.block.sentence_texts[0] for template in templates} <= train
    assert "<turn> on [<all>] [<the>] {area} <light>" in train
    assert [len(dev), len(test)] == pytest.approx(
        [0.05 * len(templates), 0.1 * len(templates)], 0.1
    )


def test_a_wording_has_one_split_and_one_meaning(home):
    train, dev, test = ({e.given for e in part} for part in (home.train, home.dev, home.test))
    assert not (train & dev or train & test or dev & test)
    assert len({(example.given, example.template) for example in home.train}) == len(train)


def test_an_order_is_never_labelled_as_a_question(home):
    verbless = [example for example in home.train if example.query.startswith("all ")]
    assert {"HassTurnOn", "HassTurnOff"} <= set(map(intent_of, verbless))
    assert "HassGetState" not in map(intent_of, verbless)


@pytest.mark.parametrize(("room", "types"), [("area", ["area"]), ("hall", ["hall", "timer_name"])])
def test_only_in_a_house_does_an_added_name_replace_one_of_another_type(tmp_path, room, types):
    named = {"den": room, "lamp": "light", "study": "timer_name", "tea": "timer_name"}
    trained = Lexicon.learn([Entry(name, type_, name) for name, type_ in named.items()], (), (), ())
    (tmp_path / "names.tsv").write_text(f"Study\t{room}\nden\t{room}\nbig bertha\tlight\n")
    lexicon = with_additions(trained, tmp_path / "names.tsv")
    assert [each.type for each in lexicon.entries if each.phrase.lower() == "study"] == types
    if room == "area":
        assert new_names(lexicon, trained) == {"study": "area", "big bertha": "light"}


def test_only_intents_at_the_floor_repeat_wordings(home):
    sizes = Counter(map(intent_of, home.train[:TRAIN_SIZE]))
    larger = [
        example.given
        for example in home.train[: TRAIN_SIZE - 100]
        if sizes[intent_of(example)] > INTENT_FLOOR
    ]
    larger = [given for given in larger if "item0" not in given and "search_query0" not in given]
    assert len(larger) == len(set(larger))


def test_mentions_turn_the_query_into_given_and_the_template_into_the_form(home):
    entries = set(home.entries)
    for example in home.train + home.dev + home.test:
        tokens, given, end = {}, "", 0
        for kind, constant, (start, stop) in example.mentions:
            text = example.query[start:stop]
            if kind == "number":
                assert text == constant or text.replace(" ", "").isalpha()
            else:
                assert (text, kind, constant) in entries
            index = sum(other == kind for other, _ in tokens)
            token = tokens.setdefault((kind, constant), f"{kind}{index}")
            given, end = f"{given}{example.query[end:start]} {token} ", stop
        assert tokenize(given + example.query[end:]).words == tokenize(example.given).words
        constants = {token: constant for (_, constant), token in tokens.items()}
        assert substitute(example.template, constants) == example.logical_form


def test_cues_follow_the_verb_and_the_scope(home):
    cues = {example.given: example.cues for example in home.train}
    assert cues["unlock the lock0"] == {"action": "lock"}
    of_it = [
        own for given, own in cues.items() if re.match(r"(turn|switch) (it|that) o(n|ff)\b", given)
    ]
    wanted = {"action": "switch", "scope": "last", "lacks": "name"}
    assert of_it and all(own == wanted for own in of_it)
    assert not set(home.off_topic) & {example.query for example in home.train}


def test_no_name_stands_in_two_lists(home):
    assert len({entry.phrase for entry in home.entries}) == len(home.entries)


def test_notation():
    step = Filler("volume_step", "ten", "10", "number", is_negated=True)
    area = Filler("area", "living room", "living_room", "area")
    example = write_example(
        "Quieter", {"domain": "media_player"}, [" ", area, "  down ", step, "%"]
    )
    assert example.query == "living room down ten%"
    assert example.given == "area0 down number0"
    assert example.template == (
        "( Quieter ( area area0 ) ( domain media_player ) ( volume_step ( minus number0 ) ) )"
    )
    assert write_example("HassNevermind", {}, ["never mind"]).template == "( HassNevermind )"


def test_the_sample_is_the_same_in_another_process():
    program = "from tests.support.house import small_home; print(ascii(small_home('en')))"
    environment = {**os.environ, "PYTHONHASHSEED": "123"}
    output = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    is_same = output.strip() == ascii(small_home("en"))  # apart, since a long diff is slow
    assert is_same


@pytest.mark.parametrize(
    ("sentence", "cause"),
    [("brew {blend}", "nothing fills {blend}"), ("brew <again>", "rules expand without end")],
)
def test_a_sentence_that_cannot_be_said_is_named(tmp_path, sentence, cause):
    own = {"intents": {"Brew": {"data": [{"sentences": [sentence]}]}}}
    own["expansion_rules"] = {"again": "more <again>"}
    (tmp_path / "own.yaml").write_text(yaml.safe_dump(own))
    with pytest.raises(OovJaxError, match=f"line .*{cause}"):
        read_examples(tmp_path / "own.yaml")


def test_an_owner_s_sentences_are_labelled_in_their_language(tmp_path):
    block = {"sentences": ["knips hier das Licht aus"], "slots": {"domain": "light"}}
    own = {"language": "de", "intents": {"HassTurnOff": {"data": [block]}}}
    (tmp_path / "own.yaml").write_text(yaml.safe_dump(own))
    drawn = read_examples(tmp_path / "own.yaml").examples
    assert {example.cues["scope"] for _, example in drawn} == {"here"}


@pytest.mark.parametrize("language", ["de", "fr", "es"])
def test_another_language_has_guarded_examples_and_all_replies(language):
    home = small_home(language)
    assert any("( device_class battery )" in each.template for each in home.train)
    assert len({entry.phrase for entry in home.entries}) == len(home.entries)
    locks = [each for each in home.train if "HassTurnOff ( name lock0" in each.template]
    assert {each.cues["action"] for each in locks} == {"lock"}
    for topic in ("house", "conversation"):
        assert words(language, topic)["says"].keys() == words("en", topic)["says"].keys()
