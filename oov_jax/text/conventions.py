"""How a data set spells the constant of a value: `oat_milk`, `oat_milk:it`, `'Oat milk'`."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from string import capwords
from typing import NamedTuple

from oov_jax.text.form_tokens import form_tokens
from oov_jax.text.tokens import joined, tokenize

_STYLES = ("words", "lower", "text", "title")
_JOINERS = ("_", " ", "-")
_SPLITS_A_FORM = re.compile(r"""[\s(),;\[\]{}<>=!'"]+""")
_LEAST_SHARE = 0.3


class Convention(NamedTuple):
    prefix: str
    suffix: str
    style: str
    """The value's `text` as written, in `lower` or `title` case, or its `words` without marks."""
    joiner: str
    quotes_phrases: bool = False
    """Whether only a phrase is quoted, as in Prolog: `austin`, but `'san jose'`."""

    def constant(self, text: str) -> str:
        """Spell `text` as a constant, which is one token of a form whatever `text` holds."""
        body = _body(text, self.style, self.joiner)
        if self.quotes_phrases and not body.isalnum():
            return Convention("'", "'", self.style, self.joiner).constant(text)
        if self.prefix.startswith("'"):
            body = body.replace("'", "''")
        elif self.prefix.startswith('"'):
            body = json.dumps(body, ensure_ascii=False)[1:-1]
        else:
            body = _SPLITS_A_FORM.sub("_", body)
        return self.prefix + body + self.suffix


def learn_conventions(named: Mapping[str, Collection[tuple[str, str]]]) -> dict[str, Convention]:
    """Learn from each type's texts and constants. A type whose constants are codes gets none."""
    votes = {
        type_: Counter(fit for text, constant in pairs for fit in _fits_of(text, constant))
        for type_, pairs in named.items()
    }
    shared = Counter(fit[2:] for counts in votes.values() for fit in counts.elements())
    conventions = {}
    for type_, counts in votes.items():
        # Other types decide what this one's values don't show, such as how to join two words.
        ranks = {fit: (n, shared[fit[2:]], _is_usual(fit)) for fit, n in counts.items()}
        best = max(ranks, key=ranks.__getitem__, default=None)
        if best and counts[best] >= _LEAST_SHARE * len(named[type_]):
            conventions[type_] = best
    return conventions


def _body(text: str, style: str, joiner: str) -> str:
    if style == "words":
        return joined(tokenize(text).words, joiner)
    cased = {"lower": text.lower(), "title": capwords(text)}.get(style, text)
    return joiner.join(cased.split())


def _fits_of(text: str, constant: str) -> Iterator[Convention]:
    if form_tokens(constant) != [constant]:
        return
    for style in _STYLES:
        for joiner in _JOINERS:
            if (body := _body(text, style, joiner)) and body in constant:
                prefix, _, suffix = constant.partition(body)
                yield Convention(prefix, suffix, style, joiner)
                if joiner == " " and prefix == suffix == ("" if body.isalnum() else "'"):
                    yield Convention("", "", style, joiner, quotes_phrases=True)


def _is_usual(convention: Convention) -> bool:
    is_quoted = convention.prefix.startswith(("'", '"'))
    return convention[2:4] == (("text", " ") if is_quoted else ("words", "_"))
