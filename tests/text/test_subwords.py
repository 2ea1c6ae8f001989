from tokenizers import Tokenizer

from oov_jax.text.subwords import Subwords, spellings_of


def test_spellings():
    assert spellings_of("lago") == ["lago", "Lago"]
    assert spellings_of("sjoe") == ["sjoe", "Sjoe", "sjö", "Sjö", "sjø", "Sjø"]
    assert "Größe" in spellings_of("groesse")
    assert "Flüsse" in spellings_of("fluesse")


def test_a_word_is_split_as_the_tokenizer_splits_it(transformer):
    tokenizer = Tokenizer.from_file(str(transformer / "tokenizer.json"))
    split = Subwords(tokenizer).split
    for word in ("kitchen", "kitchenette", "a", "12", "##1", "[cls]", "café", "don't"):
        assert split(word) == tokenizer.encode(word, add_special_tokens=False).ids
