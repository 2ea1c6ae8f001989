import json
import re

import pytest

from oov_jax.errors import OovJaxError
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.entities import Entry, Mention, NumberType
from oov_jax.text.lexicon import Lexicon

NUMBERS = [
    NumberType("ti", "clock", "{}:ti"),
    NumberType("fn", "number", "{}:fn"),
    NumberType("do", "number", "{}:do"),
    NumberType("dn", "day", "{}:dn"),
]
ENTRIES = [
    *(Entry(name, "s", f"{name}:s") for name in ("avon", "severn", "trent", "kent")),
    *(Entry(name, "r", f"{name}:r") for name in ("avon", "severn", "trent")),
    *(Entry(name, "mn", f"{name}:mn") for name in ("may", "june")),
    Entry("5 o'clock", "ti", "1700:ti"),
    Entry("teatime", "ti", "1600:ti"),
]
QUERIES = [
    "how long is the [avon=avon:r]",
    "where does the [severn=severn:r] flow",
    "towns in [avon=avon:s]",
    "trains in [severn=severn:s] please",
    "trains to [the garden of england=kent:s]",
    "may i leave on [june=june:mn] [first=1:dn]",
    "may i see the first train",
    "trains on [may=may:mn] [3=3:dn]",
    "is [train 415=415:fn] late",
    "is [train 21=21:fn] full",
    "fares under [300 dollars=300:do]",
    "one way under [150 dollars=150:do]",
    "one way trains after [530=1730:ti]",
    "trains after [9=900:ti]",
]


def annotated(line):
    """Read `towns in [avon=avon:s]`."""
    text, mentions = "", []
    for plain, phrase, constant in re.findall(r"([^[]*)(?:\[(.*?)=(.*?)\])?", line):
        text += plain + phrase
        if phrase:
            span = (len(text) - len(phrase), len(text))
            mentions.append(Mention(constant.partition(":")[2], constant, span))
    return text, mentions


def learn(entries=ENTRIES, queries=QUERIES, tokens=(), numbers=NUMBERS):
    return Lexicon.learn(entries, numbers, map(annotated, queries), tokens)


def read(text, lexicon):
    words, arguments = replace_arguments(text, lexicon)
    return " ".join(arguments[word].constant if word in arguments else word for word in words)


@pytest.fixture(scope="module")
def lexicon():
    return learn()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("where does the trent flow", "where does the trent:r flow"),
        ("towns in trent", "towns in trent:s"),
        ("may i go on may first", "may i go on may:mn 1:dn"),
        ("the first one way train", "the first one way train"),
        ("is train 630 late after 630", "is 630:fn late after 1830:ti"),
        ("under 630 dollars", "under 630:do"),
        ("$630", "630:do"),
        ("under six hundred dollars", "under 600:do"),
    ],
)
def test_neighbours_decide_what_training_never_saw(lexicon, text, expected):
    assert read(text, lexicon) == expected


def test_mentions_add_entries(lexicon):
    assert read("the Garden of England", lexicon) == "kent:s"


def test_rules_beat_listed_numbers_but_listed_words_stay(lexicon):
    assert read("after 5 o'clock am or teatime", lexicon) == "after 500:ti oclock am or 1600:ti"


def test_a_word_taken_in_beside_one_constant_does_not_spread_to_others():
    lexicon = learn(queries=["to [new kent=kent:s]"] * 2)
    assert read("new kent or new avon", lexicon) == "kent:s or new avon:s"


def test_the_most_mentioned_constant_wins():
    entries = [Entry("newport", "c", "wales:c"), Entry("newport", "c", "wight:c")]
    assert read("newport", learn(entries, [])) == "wales:c"
    assert read("newport", learn(entries, ["to [newport=wight:c]"])) == "wight:c"


def test_one_stray_label_does_not_unsettle_a_common_phrase():
    lexicon = learn(queries=["to [avon=avon:s]"] * 60 + ["along the [avon=avon:r]"])
    assert read("along the avon", lexicon) == "along the avon:s"


def test_function_words_need_no_training():
    lexicon = learn([Entry("us", "al", "us:al"), Entry("as", "al", "as:al")], [])
    assert read("show us a trip on us as soon as possible", lexicon) == (
        "show us a trip on us:al as soon as possible"
    )
    assert read("what is as", lexicon) == "what is as:al"


def test_json_keeps_everything_and_learning_is_deterministic(lexicon):
    loaded = Lexicon.from_json(json.loads(json.dumps(lexicon.to_json())))
    assert json.dumps(loaded.to_json()) == json.dumps(learn().to_json())
    for text, _ in map(annotated, QUERIES):
        assert replace_arguments(text, loaded) == replace_arguments(text, lexicon)


def test_an_entry_added_later_works_without_training(lexicon):
    data = lexicon.to_json()
    data["entries"].append(["St. Ives", "town", "st_ives"])
    assert replace_arguments("to st ives", Lexicon.from_json(data)).words == ["to", "town0"]


@pytest.mark.parametrize(
    ("token", "expected"),
    [("ap1", "ap"), ("ap12", "ap"), ("ap", None), ("ap57", None), ("dc10", None), ("12", None)],
)
def test_type_of(token, expected):
    lexicon = learn([Entry("logan", "ap", "bos:ap"), Entry("ap57", "rc", "ap_57:rc")], [])
    assert lexicon.type_of(token) == expected


def test_only_types_written_bare_go_unnumbered():
    numbers = [NumberType("num_salary", "number", "{}"), NumberType("year", "number", "{}")]
    tokens = ["num_salary", "year0", "year", "floor"]
    lexicon = learn([Entry("attic", "floor", "attic")], ["mop the floor"], tokens, numbers)
    assert [lexicon.type_of(token) for token in tokens] == ["num_salary", "year", None, None]
    assert [lexicon.token("num_salary", index) for index in (0, 1)] == ["num_salary", "num_salary1"]


def test_an_unknown_reader_is_refused():
    with pytest.raises(OovJaxError, match="unknown reader 'roman'"):
        learn(numbers=[NumberType("n", "roman", "{}")])
