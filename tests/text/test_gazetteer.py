import pytest
from hypothesis import given
from hypothesis import strategies as st

from oov_jax import Argument, OovJaxError
from oov_jax.forms.intents import read_intent, said_token, slot_constant
from oov_jax.text.entities import Entry
from oov_jax.text.phrases import Gazetteer
from oov_jax.text.tokens import tokenize

NAMES = """spot 2; plug 3; plug 12; scene four; channel 4 wakeup; night light; doorbell; São Paulo;
    Zurich; Nora's lamp; Chicago; pepperoni; papers; Australia; olives; anchovy; news; Andrea; away;
    Salt & Pepper; 1st floor; kitchen; kitchen radio; PZ-48213; ana.b@example.com; 7 pm;
    Marla; Marta; TV"""
ENTRIES = [Entry(name.strip(), "name", said_token(name)) for name in NAMES.split(";")]
ENTRIES += [Entry("kitchen", "area", "kitchen"), Entry("family size", "name", "large")]
GAZETTEER = Gazetteer(ENTRIES, is_word={"andreas", "australian", "chicano"}.__contains__)
WORDINGS = {
    "spot 2": "spot two; Spot-2; spot2; spots two",
    "scene four": "scene 4",
    "plug 12": "plug twelve",
    "channel 4 wakeup": "channel-4-wakeup; channel four wake up; channel_4_wakeup",
    "night light": "nightlight; nightlights; night\u200blight; Night-Lights",
    "doorbell": "door bell",
    "São Paulo": "Sao Paulo; sa\u0303o paulo",
    "Zurich": "Zürich; Zurich's",
    "Nora's lamp": "Noras lamp; nora’s lamps; Nora lamp",
    "Chicago": "chicago; Chi\u200bca\u200dgo",
    "olives": "olive",
    "anchovy": "anchovies",
    "Salt & Pepper": "salt and pepper",
    "1st floor": "first floor",
    "TV": "t v; T.V",
}


def matched(text, gazetteer=GAZETTEER):
    words = (tokens := tokenize(text)).words
    return [(" ".join(words[a:b]), *rest) for a, b, *rest in gazetteer.matches(text, tokens)]


def value_and_constant(said):
    constant = slot_constant(GAZETTEER.look_up(said, ["name"]), said)
    [slot] = read_intent("( a ( b c0 ) )", {"c0": Argument(constant, said, (0, len(said)))}).slots
    return slot.value, constant


@pytest.mark.parametrize("listed", WORDINGS)
def test_a_listed_value_is_found_however_it_is_said(listed):
    for said in [listed, *WORDINGS[listed].split("; ")]:
        assert value_and_constant(said) == (listed, said_token(listed)), said
        words = " ".join(tokenize(said).words)
        assert matched(f"is {said} there") == [(words, "name", said_token(listed))]


@pytest.mark.parametrize(
    ("said", "value", "constant"),
    [
        ("Chicgo", "Chicago", "chicago"),
        ("peperoni", "pepperoni", "pepperoni"),
        ("nihgt light", "night light", "night_light"),
        ("plgu three", "plug 3", "plug_3"),
        ("famly size", "large", "large"),
        ("nineteen and a half", "nineteen and a half", "19.5"),
        ("7 PM", "7 PM", "7_pm"),
        ("Little Rock", "Little Rock", "little_rock"),
    ],
)
def test_values_and_constants(said, value, constant):
    assert value_and_constant(said) == (value, constant)


def test_what_means_something_else_is_left_alone():
    others = """plug 4; plug 1 2; plgu 4; spot two hundred; spot 20; capers; Austria; Chicano; new;
        Andreas; a way; right light; PX-48213; anab@example.com; ana-b@example.com; seven pm; Marja;
        kitchen radio b; ?"""
    for said in map(str.strip, others.split(";")):
        assert GAZETTEER.look_up(said, ["name"]) is None, said
    assert GAZETTEER.look_up("Chicago", ["area"]) is None
    assert matched("find a way to plug 4 and spot two hundred in Chicgo") == []


def test_a_short_proper_name_is_never_taken_for_a_typo():
    assert GAZETTEER.look_up("Karla", ["name"]) is GAZETTEER.look_up("Marlo", ["name"]) is None
    assert GAZETTEER.look_up("Chicgo", ["name"]).phrase == "Chicago"


def test_the_longest_phrase_has_all_its_types():
    assert matched("the kitchen radio in the kitchen") == [
        ("kitchen radio", "name", "kitchen_radio"),
        ("kitchen", "area", "kitchen"),
        ("kitchen", "name", "kitchen"),
    ]


def test_of_two_spellings_the_one_that_was_said_wins():
    entries = [Entry("night light", "a", "one"), Entry("nightlight", "a", "two")]
    gazetteer = Gazetteer([*entries, Entry("night light", "a", "later")])
    assert gazetteer.look_up("night light", ["a"]).constant == "one"
    assert gazetteer.look_up("Nightlight", ["a"]).constant == "two"
    assert gazetteer.look_up("níghtlight", ["a"]) is None


class PlainGazetteer(Gazetteer):
    """Tries every form of every word, from every word on."""

    def _begins_key(self, prefix):
        return True


WORDS = " ".join([NAMES, *WORDINGS.values(), "the hundred a way"]).replace(";", "").split()


@given(st.lists(st.sampled_from([*WORDS, *WORDINGS]), max_size=3).map(" ".join))
def test_pruning_loses_no_match(text):
    assert matched(text) == matched(text, PlainGazetteer(ENTRIES, is_word=GAZETTEER._is_word))


def test_patterns_match_whole_words():
    gazetteer = Gazetteer([], [("order", r"[A-Z]{2}-\d{5}"), ("name", "[A-Z][a-z]+")])
    assert matched("Ann has pz-70314, not XPZ-70314 or PZ-703145", gazetteer) == [
        ("ann", "name", None),
        ("pz 70314", "order", None),
    ]


def test_no_pattern_hangs_a_parse():
    assert matched("a" * 60 + "!", Gazetteer([], [("slow", "(a|aa)+b?$")])) == []
    assert matched("ab ab", Gazetteer([], [("endless", "((?1))b")])) == []
    for large in ("((a{999}){999}){999}", "(?x)(a{999}) {999}"):
        with pytest.raises(OovJaxError, match="repeats too often"):
            Gazetteer([], [("large", large)])


def test_counts_side_by_side_do_not_multiply():
    source = "|".join(rf"(\d){{{count}}}" for count in range(9, 20))
    assert matched("0123456789", Gazetteer([], [("card", source)])) == [
        ("0123456789", "card", None)
    ]
