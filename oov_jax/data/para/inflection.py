"""From a word to its lemma, and from a lemma or phrase to the form that the word had."""

from typing import NamedTuple

from lemminflect import getAllInflections, getAllLemmas, getInflection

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


class Reading(NamedTuple):
    lemma: str
    pos: str
    tag: str


def readings(word: str) -> list[Reading]:
    """The word as each part of speech that it can be; as every one if it is unknown."""
    lemmas = getAllLemmas(word)
    if not lemmas:
        return [Reading(word, pos, tags[0]) for pos, tags in _TAGS.items()]
    found = []
    for pos, tags in _TAGS.items():
        for lemma in lemmas.get(pos.upper(), ()):
            fitting = (tag for tag in tags if word in getInflection(lemma, tag))
            found.append(Reading(lemma, pos, next(fitting, tags[0])))
    return found


def inflect(phrase: str, like: Reading) -> str:
    if like.tag == _TAGS[like.pos][0]:
        return phrase
    if like.tag in _DEGREE_WORDS:
        # Only the dictionary's forms: the rules would make `populousest`.
        listed = getAllInflections(phrase, like.pos.upper()).get(like.tag)
        return listed[0] if listed else f"{_DEGREE_WORDS[like.tag]} {phrase}"
    words = phrase.split()
    head = 0 if like.pos == "verb" else _head_noun(words)
    forms = getInflection(words[head], like.tag)
    words[head] = forms[0] if forms else words[head]
    return " ".join(words)


def _head_noun(words: list[str]) -> int:
    """`lines of work`, but `urban centers`."""
    before_preposition = (i for i, word in enumerate(words[1:]) if word in _PREPOSITIONS)
    return next(before_preposition, len(words) - 1)
