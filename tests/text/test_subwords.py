from oov_jax.text.subwords import spellings_of


def test_spellings():
    assert spellings_of("lago") == ["lago", "Lago"]
    assert spellings_of("sjoe") == ["sjoe", "Sjoe", "sjö", "Sjö", "sjø", "Sjø"]
