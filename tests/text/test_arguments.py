import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oov_jax.forms.normalizing import renumber
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.entities import Argument, Entry, Mention, NumberType
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.tokens import tokenize

ENTRIES = [
    Entry("boston", "ci", "boston:ci"),
    Entry("beantown", "ci", "boston:ci"),
    Entry("st. louis", "ci", "st_louis:ci"),
    Entry("salt lake city", "ci", "salt_lake_city:ci"),
    Entry("boston airport", "ap", "bos:ap"),
    Entry("c++", "language", "c++"),
    Entry("cobol ii", "language", "'cobol ii'"),
]
NUMBERS = [
    NumberType("ti", "clock", "{}:ti"),
    NumberType("dn", "day", "{}:dn"),
    NumberType("yr", "year", "{}:yr"),
    NumberType("num_salary", "number", "{}"),
]
QUERIES = [
    ("pay 500 dollars", [Mention("num_salary", "500", (4, 15))]),
    ("pay 70 dollars", [Mention("num_salary", "70", (4, 14))]),
    ("on the third", [Mention("dn", "3:dn", (3, 12))]),
    ("on the 9", [Mention("dn", "9:dn", (3, 8))]),
]
LEXICON = Lexicon.learn(ENTRIES, NUMBERS, QUERIES, ["num_salary"])
PIECES = """boston airport salt lake city st. louis ci0 ci7 num_salary the dollars a hundred
    thousand and to past half quarter point oh twenty nineteen five third 5 12 0 5:30 2400 99.9 pm
    p m noon o'clock night rd k $ , é ٣ ²"""


def test_arguments_point_into_the_text_as_given():
    text = "From  ST LOUIS, to Boston's   centre at 5:30 P.M.!"
    assert replace_arguments(text, LEXICON) == (
        ["from", "ci0", "to", "ci1", "centre", "at", "ti0"],
        {
            "ci0": Argument("st_louis:ci", "ST LOUIS", (6, 14)),
            "ci1": Argument("boston:ci", "Boston's", (19, 27)),
            "ti0": Argument("1730:ti", "5:30 P.M", (40, 48)),
        },
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", ""),
        ("boston airport to boston", "ap0 to ci0"),
        ("salt lake", "salt lake"),
        ("salt salt lake city", "salt ci0"),
        ("boston to st louis to beantown", "ci0 to ci1 to ci0"),
        ("c or C++", "c or language0"),
        ("pay 40000 dollars or 50000", "pay num_salary or num_salary1"),
        ("on the twenty-third", "on dn0"),
        ("the boston dollars", "the ci0 dollars"),
    ],
)
def test_words(text, words):
    assert replace_arguments(text, LEXICON).words == words.split()


def test_typed_tokens_pass_through_beside_names():
    words, arguments = replace_arguments("from ci1 via boston to ci0", LEXICON)
    assert words == ["from", "ci0", "via", "ci1", "to", "ci2"]
    assert [argument.constant for argument in arguments.values()] == ["ci1", "boston:ci", "ci0"]


def test_given_arguments_are_the_only_ones():
    words, _ = replace_arguments("boston the dn3 5pm num_salary dollars", LEXICON, given=True)
    assert words == ["boston", "the", "dn0", "5", "pm", "num_salary", "dollars"]


def test_a_token_is_its_own_constant():
    _, arguments = replace_arguments("cobol ii from ci1 to ci0", LEXICON)
    constants = {token: argument.constant for token, argument in arguments.items()}
    assert constants == {"language0": "'cobol ii'", "ci0": "ci1", "ci1": "ci0"}


def test_renumbering_goes_by_position_then_by_the_template():
    assert renumber("I'd go from ci2 to ci0", "( f ci0 ci1 ci2 ap3 ci1 dc10 )", LEXICON) == (
        ["id", "go", "from", "ci0", "to", "ci1"],
        "( f ci1 ci2 ci0 ap0 ci2 dc10 )",
    )


@settings(derandomize=True, max_examples=400)
@given(st.lists(st.sampled_from(PIECES.split()), max_size=12).map(" ".join) | st.text(max_size=20))
def test_any_text_gives_consistent_arguments(text):
    words, arguments = replace_arguments(text, LEXICON)
    assert list(arguments) == list(dict.fromkeys(filter(LEXICON.type_of, words)))
    end = 0
    for argument in arguments.values():
        assert end <= argument.span[0] < argument.span[1]
        assert argument.text == text[slice(*argument.span)]
        end = argument.span[1]
    remaining = iter(tokenize(text).words)
    assert all(word in remaining for word in words if word not in arguments)


@pytest.mark.parametrize("piece", ["1 and", "salt lake", "one hundred and", "one point", "ci0 5"])
def test_time_is_linear_in_the_length(piece):
    def seconds(repeats):
        start = time.process_time()
        replace_arguments(f"{piece} " * repeats, LEXICON)
        return time.process_time() - start

    assert min(seconds(2000) for _ in range(2)) < 60 * seconds(100)
