"""A benchmark's two views of a query: stemmed with its arguments replaced, and raw."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

import snowballstemmer

from oov_jax.text.tokens import Span, tokenize

_ARGUMENT = re.compile(r"([a-z]{1,2}|[a-z]+id|year)\d|(num_salary)")
_WORD = re.compile(r"\S*\w\S*|/")
_STEMMER = snowballstemmer.stemmer("english")


class Constant(NamedTuple):
    type: str
    value: str


class StemmedRow(NamedTuple):
    query: str
    template: str


class RawRow(NamedTuple):
    query: str
    form: str
    constants: tuple[Constant, ...]
    """In the order in which the form first has them."""


def read_stemmed(text: str) -> list[StemmedRow]:
    return [StemmedRow(query, template) for query, template in _columns(text)]


def read_raw(text: str, constants_of: Callable[[str], Iterable[Constant]]) -> list[RawRow]:
    return [
        RawRow(query, form, tuple(dict.fromkeys(constants_of(form))))
        for query, form in _columns(text)
    ]


@cache
def argument_type(token: str) -> str | None:
    """`ci` for `ci0`, in Dong and Lapata's files."""
    match = _ARGUMENT.fullmatch(token)
    return (match[1] or match[2]) if match else None


def raw_words(query: str) -> tuple[list[str], list[Span]]:
    """Split at spaces, as Dong and Lapata did, without question marks and Prolog's quotes."""
    words, spans = [], []
    for match in _WORD.finditer(query):
        word = match[0].strip("'")
        start = match.start() + match[0].index(word)
        words.append(word)
        spans.append((start, start + len(word)))
    return words, spans


@cache
def stem(word: str) -> str:
    return _STEMMER.stemWord(word)


@cache
def name_key(phrase: str) -> str:
    """What the spellings of one name share: `st. louis`, `St Louis` and `st_louis`."""
    return " ".join(stem(word) for word in tokenize(phrase.replace("_", " ")).words)


def _columns(text: str) -> list[list[str]]:
    return [[cell.strip() for cell in line.split("\t")] for line in text.splitlines() if line]
