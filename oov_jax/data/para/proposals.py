"""Candidate pairs for a training set, to be read and pruned."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from oov_jax.data.examples import Example
from oov_jax.data.pairs import normalized
from oov_jax.data.para.inflection import inflect
from oov_jax.data.para.tagging import usual_reading
from oov_jax.data.para.wordnet import Thesaurus

# WordNet has only their homographs: `in` is an inch, and `me` is Maine.
_FUNCTION_WORDS = {
    *("a", "an", "i", "id", "it", "me", "who", "or", "no", "us"),
    *("am", "are", "be", "is", "was"),
    *("can", "do", "does", "may", "might", "will", "would", "could"),
    *("as", "at", "by", "in", "on"),
}


class Proposal(NamedTuple):
    word: str
    synonym: str
    pos: str
    relation: str
    queries: int
    """How many training queries have the word."""
    example: str


def propose(train: Iterable[Example], thesaurus: Thesaurus) -> Iterator[Proposal]:
    """The commonest word first. Each synonym has a word that no training query has."""
    queries_with: dict[str, list[tuple[str, ...]]] = defaultdict(list)
    for example in train:
        for word in set(example.given_words):
            queries_with[word].append(example.given_words)
    vocabulary = set(queries_with)
    for word in sorted(vocabulary - _FUNCTION_WORDS, key=lambda w: (-len(queries_with[w]), w)):
        queries = queries_with[word]
        reading = usual_reading(word, queries, thesaurus)
        if reading is None:
            continue
        relations: dict[str, str] = {}
        for phrase, relation in thesaurus.related(reading.lemma, reading.pos):
            if phrase.islower() and phrase != reading.lemma:  # capitals mark proper names
                relations.setdefault(normalized(inflect(phrase, reading)), relation)
        typical = " ".join(sorted(queries, key=len)[len(queries) // 2])
        for synonym, relation in relations.items():
            if not vocabulary.issuperset(synonym.split()):
                yield Proposal(word, synonym, reading.pos, relation, len(queries), typical)
