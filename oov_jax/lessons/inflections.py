"""A rule in other inflections: from `hop -> flight`, `hops -> flights`."""

import re
from collections.abc import Container, Iterator

from lemminflect import getAllInflections, getAllInflectionsOOV, getAllLemmas

from oov_jax.lessons.function_words import ENGLISH
from oov_jax.lessons.rules import GAPS, PHRASE_GAPS, Rule, Words

Forms = dict[str, list[Words]]
"""A phrase's spellings, by Penn Treebank tag."""

_TAGS = {
    "NOUN": ("NN", "NNS"),
    "VERB": ("VB", "VBZ", "VBG", "VBN", "VBD"),
    "ADJ": ("JJ", "JJR", "JJS"),
}
_DEGREES = {"JJR": "more", "JJS": "most"}
_PLURAL = r"(?<=[sxz])es|(?<=[cs]h)es|(?<!s)s"
_ENDINGS = {"NOUN": _PLURAL, "VERB": f"{_PLURAL}|ing|ed", "ADJ": "est|er"}


def variants(rule: Rule, vocabulary: Container[str]) -> list[Rule]:
    """Return the rule in other inflections, each with a source of its own."""
    found = {rule.source: rule}
    for each in (rule, *_joined(rule)):
        for variant in (each, *_inflected(each, vocabulary)):
            found.setdefault(variant.source, variant)
    return list(found.values())[1:]


def _joined(rule: Rule) -> Iterator[Rule]:
    """Yield `shut down` for `shut X down`."""
    match rule.source:
        case [verb, gap, particle] if gap in PHRASE_GAPS and particle in ENGLISH.particles:
            if verb not in GAPS and rule.target[0] != gap:
                yield Rule((verb, particle), tuple(item for item in rule.target if item != gap))


def _inflected(rule: Rule, vocabulary: Container[str]) -> Iterator[Rule]:
    is_english = all(word in GAPS or getAllLemmas(word) for word in rule.target[:1])
    for part in _TAGS if is_english else ["NOUN"]:
        targets = _forms(rule.target, part)
        taught = [tag for tag, forms in targets.items() if rule.target in forms]
        known = {
            tag: form
            for tag, forms in targets.items()
            for form in reversed(forms)
            if all(word in vocabulary or word in GAPS for word in form)
        }
        if not taught or not known:
            continue
        # An invented word that stands for a plain form has no ending, whatever it looks like.
        sources = _forms(rule.source, part, is_plain=taught == [_TAGS[part][0]])
        if part == "ADJ" and not any(rule.source in sources.get(tag, ()) for tag in taught):
            continue  # `top -> highest` says nothing of `high`
        for tag, forms in sources.items():
            # Number and tense seldom matter to a parse, so a known form beats the right one.
            if target := known.get(tag, None if part == "ADJ" else rule.target):
                yield from (Rule(source, target) for source in forms)


def _forms(phrase: Words, part: str, is_plain: bool = False) -> Forms:
    if part == "ADJ" and phrase[1:] and phrase[0] in _DEGREES.values():
        phrase = phrase[1:]
    head = _head(phrase, part)
    if head is None:
        return {}
    forms = {
        tag: [(*phrase[:head], word, *phrase[head + 1 :]) for word in words if word.isalpha()]
        for tag, words in _word_forms(phrase[head], part, is_plain).items()
    }
    for tag, adverb in _DEGREES.items() if part == "ADJ" and forms else ():
        forms[tag] = [*forms.get(tag, ()), *((adverb, *plain) for plain in forms.get("JJ", ()))]
    return forms


def _head(phrase: Words, part: str) -> int | None:
    """Find the word that takes the ending: `lines of work`, `urban centers`, `setting off`."""
    if not phrase or (part != "VERB" and GAPS.intersection(phrase)):
        return None
    before_preposition = (i for i, word in enumerate(phrase[1:]) if word in ENGLISH.prepositions)
    head = next(before_preposition, len(phrase) - 1) if part == "NOUN" else 0
    word = phrase[head]
    is_adjective_phrase = part == "ADJ" and len(phrase) > 1
    inflects = word.isalpha() and word.islower() and word not in ENGLISH.all
    return head if inflects and not is_adjective_phrase else None


def _word_forms(word: str, part: str, is_plain: bool) -> dict[str, tuple[str, ...]]:
    if lemmas := getAllLemmas(word):
        listed = getAllInflections(lemmas[part][0], part) if part in lemmas else {}
    else:
        stem = re.sub("ies$", "ys", word)
        stem = word if is_plain else re.sub(rf"(?<=...)(?:{_ENDINGS[part]})$", "", stem)
        listed = getAllInflectionsOOV(stem, part)
    return {tag: listed[tag] for tag in _TAGS[part] if tag in listed}
