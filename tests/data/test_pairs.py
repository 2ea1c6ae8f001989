import pytest

from oov_jax import OovJaxError
from oov_jax.data.examples import Example
from oov_jax.data.pairs import Pair, paraphrase, read_pairs

PAIRS = [Pair("big", "very large"), Pair("cafe", "café")]


@pytest.mark.parametrize(
    "text",
    [
        "word\tsynonym\nbig\tvery large\ncafe\tcafé",
        "\ufeffWord\tSynonym \r\n\r\nBig\tvery  large\r\n\t\r\ncafe\tcafé\r\n",
        'My pairs\n\nkind;synonym;word\nx;"very large";big\n;café;cafe;\n',
        "word, synonym, note\rbig, very large\rcafe, café, \rbig, very large",
    ],
)
def test_files_as_people_save_them(tmp_path, text):
    (path := tmp_path / "pairs.tsv").write_bytes(text.encode())
    assert read_pairs(path) == PAIRS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"big\tlarge\n", "no header"),
        (b"word\tsynonym\n", "no pairs"),
        (b"word\tsynonym\nbig\tlarge\n\nsmall\n", "line 4: the synonym is missing"),
        (b"word,synonym\nbig,large,huge\n", "line 2: 3 cells"),
        (b"word\tsynonym\ncafe\tcaf\xe9\n", "line 2: not UTF-8"),
    ],
)
def test_bad_files_name_the_cause(tmp_path, content, message):
    (path := tmp_path / "pairs.tsv").write_bytes(content)
    with pytest.raises(OovJaxError, match=message):
        read_pairs(path)


def test_paraphrase_replaces_whole_words_everywhere():
    examples = [Example("", "", given, "", None) for given in ("bigger", "a Big big city", "big")]
    changed = paraphrase(examples, PAIRS[0])
    assert {i: e.given for i, e in changed.items()} == {
        1: "a very large very large city",
        2: "very large",
    }
    assert paraphrase(examples, Pair("big city", "metropolis"))[1].given == "a big metropolis"
