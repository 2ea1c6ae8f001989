"""Candidate pairs for a training set, to be read and pruned."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from lemminflect import getAllInflections, getAllLemmas, getInflection

from oov_jax.data.examples import Example
from oov_jax.data.pairs import normalized
from oov_jax.data.para.wordnet import WordNet

# WordNet has only their homographs: `in` is an inch, and `me` is Maine.
_FUNCTION_WORDS = {
    *("a", "an", "i", "id", "it", "me", "who", "or", "no", "us"),
    *("am", "are", "be", "is", "was"),
    *("can", "do", "does", "may", "might", "will", "would", "could"),
    *("as", "at", "by", "in", "on"),
}
_DETERMINERS = {"a", "an", "the", "any", "all", "some", "each", "no"}
_BEFORE_NO_VERB = _DETERMINERS | {"of", "with", "in", "on", "many", "does"}
_BEFORE_VERB = {"i", "id", "you", "that", "who", "to", "please", "would", "can", "not", "dont"}
_AFTER_VERB = _DETERMINERS | {"me", "through"}
# Penn Treebank tags, the uninflected one first. The participle comes before the past tense
# because queries are in the present: `meals served`, `cities located in`.
_TAGS = {
    "noun": ("NN", "NNS"),
    "verb": ("VB", "VBZ", "VBG", "VBN", "VBD"),
    "adj": ("JJ", "JJR", "JJS"),
    "adv": ("RB", "RBR", "RBS"),
}
_DEGREE_WORDS = {"JJR": "more", "RBR": "more", "JJS": "most", "RBS": "most"}
_PREPOSITIONS = {"of", "in", "for", "to", "on", "at"}


class Proposal(NamedTuple):
    word: str
    synonym: str
    pos: str
    relation: str
    queries: int
    """How many training queries have the word."""
    example: str


class WordForm(NamedTuple):
    lemma: str
    pos: str
    tag: str


def propose(train: Iterable[Example], wordnet: WordNet) -> Iterator[Proposal]:
    """Yield pairs for the commonest words first. Each synonym has a word that training lacks."""
    queries_with: dict[str, list[tuple[str, ...]]] = defaultdict(list)
    for example in train:
        for word in set(example.given_words):
            queries_with[word].append(example.given_words)
    vocabulary = set(queries_with)
    for word in sorted(vocabulary - _FUNCTION_WORDS, key=lambda w: (-len(queries_with[w]), w)):
        queries = queries_with[word]
        form = _usual_form(word, queries, wordnet)
        if form is None:
            continue
        relations: dict[str, str] = {}
        for phrase, relation in wordnet.related(form.lemma, form.pos):
            if phrase.islower() and phrase != form.lemma:  # capitals mark proper names
                relations.setdefault(normalized(inflect(phrase, form)), relation)
        typical = " ".join(sorted(queries, key=len)[len(queries) // 2])
        for synonym, relation in relations.items():
            if not vocabulary.issuperset(synonym.split()):
                yield Proposal(word, synonym, form.pos, relation, len(queries), typical)


def _usual_form(word: str, queries: Iterable[Sequence[str]], wordnet: WordNet) -> WordForm | None:
    """Find a word's usual part of speech. Neighbours vote on verbs; frequency settles the rest."""
    frequencies = {each: wordnet.frequency(each.lemma, each.pos) for each in forms_of(word)}
    votes = sum(
        _verb_vote(before, after)
        for query in queries
        for before, at, after in zip(("", *query[:-1]), query, (*query[1:], ""), strict=True)
        if at == word
    )
    return max(
        (form for form, frequency in frequencies.items() if frequency),
        key=lambda form: (votes * (form.pos == "verb"), frequencies[form]),
        default=None,
    )


def _verb_vote(before: str, after: str) -> int:
    if before in _BEFORE_NO_VERB:
        return -1
    if before in _BEFORE_VERB or after in _AFTER_VERB:
        return 1
    return int(any(form.tag == "NNS" for form in forms_of(before)))  # `states border`


def forms_of(word: str) -> list[WordForm]:
    """Return the word as each part of speech that it can be; as every one if it is unknown."""
    lemmas = getAllLemmas(word)
    if not lemmas:
        return [WordForm(word, pos, tags[0]) for pos, tags in _TAGS.items()]
    found = []
    for pos, tags in _TAGS.items():
        for lemma in lemmas.get(pos.upper(), ()):
            fitting = (tag for tag in tags if word in getInflection(lemma, tag))
            found.append(WordForm(lemma, pos, next(fitting, tags[0])))
    return found


def inflect(phrase: str, like: WordForm) -> str:
    if like.tag == _TAGS[like.pos][0]:
        return phrase
    if like.tag in _DEGREE_WORDS:
        # Only the dictionary's forms: the rules would make `populousest`.
        listed = getAllInflections(phrase, like.pos.upper()).get(like.tag)
        return listed[0] if listed else f"{_DEGREE_WORDS[like.tag]} {phrase}"
    words = phrase.split()
    head = 0 if like.pos == "verb" else _head_noun(words)
    spellings = getInflection(words[head], like.tag)
    words[head] = spellings[0] if spellings else words[head]
    return " ".join(words)


def _head_noun(words: list[str]) -> int:
    """Return the index of the noun to inflect: `lines of work`, but `urban centers`."""
    before_preposition = (i for i, word in enumerate(words[1:]) if word in _PREPOSITIONS)
    return next(before_preposition, len(words) - 1)
