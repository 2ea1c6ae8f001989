"""A listed name gets the same constant from --lexicon as from a run's names.tsv."""

import pytest

from oov_jax import OovJaxError
from oov_jax.data.own.loading import read_examples
from oov_jax.data.own.names import with_additions
from oov_jax.text.lexicon import Lexicon

STATES = ("texas", "ohio", "utah", "new york")
NOTATIONS = {
    "quoted": lambda name: f"size(state('{name}'))",
    "prolog": lambda name: f"size(state({name if name.isalpha() else repr(name)}))",
    "suffixed": lambda name: f"( size {name.replace(' ', '_')}:state )",
    "bare": lambda name: f"( size ( state {name} ) )",
}


def files(folder, notation, names):
    rows = [f"how big is {name}\t{NOTATIONS[notation](name)}\n" for name in STATES]
    (folder / "a.tsv").write_text("".join(rows))
    (folder / "names.tsv").write_text(f"phrase\ttype\tconstant\n{names}", encoding="utf-8")
    return folder / "a.tsv", folder / "names.tsv"


def lexicon_of(examples):
    return Lexicon.learn(read_examples(examples).entries, (), (), ())


@pytest.mark.parametrize(
    ("notation", "phrase", "given", "constant"),
    [
        ("quoted", "north dakota", "", "'north dakota'"),
        ("quoted", "hawai'i", "", "'hawai''i'"),
        ("quoted", "the aloha state", "hawai'i", "'hawai''i'"),
        ("quoted", "the empire state", "new york", "'new york'"),
        ("quoted", "the beaver state", "'oregon'", "'oregon'"),
        ("prolog", "nd", "north dakota", "'north dakota'"),
        ("prolog", "oregon", "", "oregon"),
        ("suffixed", "North Dakota", "", "north_dakota:state"),
        ("suffixed", "the lone star state", "texas", "texas:state"),
        ("bare", "north dakota", "", "north dakota"),
    ],
)
def test_a_constant_is_written_as_its_type_s_others(tmp_path, notation, phrase, given, constant):
    examples, names = files(tmp_path, notation, f"{phrase}\tstate\t{given}")
    assert read_examples(examples, names).entries[0] == (phrase, "state", constant)
    assert with_additions(lexicon_of(examples), names).entries[0] == (phrase, "state", constant)


def test_types_stay_apart_where_their_latin_letters_are_the_same(tmp_path):
    listed = "a\tгород\nb\tрека\nc\tline1\nd\tline2\ne\tLine 2"
    *apart, last = (e.type for e in read_examples(*files(tmp_path, "quoted", listed)).entries[:5])
    assert len(set(apart)) == 4 and last == apart[-1]


def test_only_a_run_s_names_may_be_empty(tmp_path):
    examples, names = files(tmp_path, "quoted", "")
    lexicon = lexicon_of(examples)
    assert with_additions(lexicon, names).entries == lexicon.entries
    with pytest.raises(OovJaxError, match="has no entries"):
        read_examples(examples, names)
