import gzip
from pathlib import Path

import lemminflect

from oov_jax.text.english import lemmas


def test_lemmas_are_those_of_lemminflect_in_its_order():
    lines = gzip.decompress(Path(lemminflect.config.lemma_lu_fn).read_bytes()).decode().splitlines()
    overrides = Path(lemminflect.config.lemma_overrides_fn).read_text().splitlines()
    words = [line.partition(",")[0] for line in (*lines[::20], *overrides)]
    for word in (*words, *map(str.title, words[::9]), "LIGHTS", "light,", "zorp", "", "\ud83d"):
        assert [*lemmas(word).items()] == [*lemminflect.getAllLemmas(word).items()], word
