"""What proposing needs of WordNet, read from a plain folder of its database files."""

import io
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nltk
from nltk.corpus.reader.wordnet import WordNetCorpusReader

from oov_jax.errors import OovJaxError, first_line

_POS_LETTERS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
_LEXICOGRAPHER_FILES = 45
_FIX = "run `apt-get install wordnet-base`, or give WordNet's `dict` folder as --wordnet"


class WordNet:
    def __init__(self, folder: Path) -> None:
        if not (folder / "data.noun").is_file():
            raise OovJaxError(f"there is no WordNet in {folder}: {_FIX}")
        root = str(folder.resolve())
        nltk.data.path.append(root)  # NLTK reads only from the folders on its path
        try:
            with warnings.catch_warnings(action="ignore"):  # about other languages' WordNets
                self._reader = _PlainReader(root, None)
        except OSError as error:
            raise OovJaxError(
                f"cannot read the WordNet in {folder} ({first_line(error)}): {_FIX}"
            ) from error

    def frequency(self, lemma: str, pos: str) -> int:
        """Return how common the lemma is as this part of speech; 0 if it never is one."""
        return sum(1 + sense.count() for sense in self._senses(lemma, pos))

    def related(self, lemma: str, pos: str) -> Iterator[tuple[str, str]]:
        """Yield each (lemma or phrase, relation) of the same part of speech, synonyms first."""
        synsets = [sense.synset() for sense in self._senses(lemma, pos)]
        groups = {
            "synonym": synsets,
            "similar": [other for each in synsets for other in sorted(each.similar_tos())],
            "verb_group": [other for each in synsets for other in sorted(each.verb_groups())],
            "hypernym": [other for each in synsets for other in sorted(each.hypernyms())],
        }
        for relation, group in groups.items():
            for synset in group:
                for name in synset.lemma_names():
                    yield name.replace("_", " "), relation

    def _senses(self, lemma: str, pos: str) -> list[Any]:
        return self._reader.lemmas(lemma, _POS_LETTERS[pos])


class _PlainReader(WordNetCorpusReader):
    """A reader that needs no `lexnames` or `index.sense`, which Debian's `wordnet-base` lacks."""

    def open(self, file: str) -> Any:
        if file == "lexnames":
            return io.StringIO("".join(f"{n} unused 0\n" for n in range(_LEXICOGRAPHER_FILES)))
        return super().open(file)

    def map_wn(self, version: str = "wordnet") -> None:
        return None
