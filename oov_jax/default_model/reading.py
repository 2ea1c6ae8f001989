"""The way in: from a query's text to subwords, and marks for what is known without learning."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

import regex

from oov_jax.config import MULTILINGUAL
from oov_jax.forms.frames import FrameInventory
from oov_jax.refusals import Problem, Refusal
from oov_jax.runs.network import TrainedNetwork
from oov_jax.text.arguments import Place, replace_arguments
from oov_jax.text.chat import without_chat_markup
from oov_jax.text.english import CONTRACTIONS, NEGATIONS, is_english, is_mostly_english
from oov_jax.text.entities import Argument
from oov_jax.text.limits import MAX_CHARACTERS, MAX_WORDS
from oov_jax.text.phrases import Gazetteer
from oov_jax.text.quantities import is_quantity, number_constant, quantities_in
from oov_jax.text.rewrites import Rewrite
from oov_jax.text.spelling import Speller
from oov_jax.text.tokens import Span, Tokens, is_unspaced, tokenize, tokenize_in

MAX_SUBWORDS = 288
"""Enough for [CLS], a prefix, [SEP], and one for each word and each `'s` of any query."""
SHAPES = ("capital", "capitals", "digits", "glued", "comma", "nonword", "repaired", "asked")

_CLITIC = re.compile("['\u2019`][sS]$")
_SYMBOL = re.compile(r"[@$\u20ac\xa3%\xb0/+&#=<>]")
_APOSTROPHES = str.maketrans("\u2019\u2018`\xb4\u02bc", "'''''", "\xad")
_LETTERS = regex.compile(r"[\p{L}\p{M}]+")
_HANGUL = regex.compile(r"\p{Hangul}")
_MOST_SYMBOLS = 2
_REMEMBERED = 10_000


class Word(NamedTuple):
    text: str
    span: Span
    """In the query as it was given."""
    marks: list[str]
    subwords: list[int]
    symbols: list[int]
    """The subwords of signs that come before it, such as `$`."""


class MarkedPhrase(NamedTuple):
    """A listed name or a quantity, which a parse may have to use."""

    kind: str
    phrase: str
    span: Span


class Reading(NamedTuple):
    query: str
    words: Sequence[Word] = ()
    subwords: Sequence[int] = ()
    firsts: Sequence[int] = ()
    """Where each word begins among the subwords."""
    arguments: Mapping[str, Argument] = {}
    """The arguments that are read as their tokens."""
    mentions: Sequence[MarkedPhrase] = ()
    unknown: Sequence[tuple[str, Span]] = ()
    repaired: str | None = None
    problem: Problem | None = None
    """Why no parse of it is to be trusted. Without words, it gets none at all."""


class Reader:
    def __init__(self, network: TrainedNetwork) -> None:
        self._lexicon, self._domain, self._subwords = (
            network.lexicon,
            network.domain,
            network.subwords,
        )
        self.language = network.config.language
        self._has_dictionary = (
            self.language == "en" and network.config.network.vectors != MULTILINGUAL
        )
        """Without one, any word may be a real one, and none is taken for a typo."""
        self.tokenize = partial(tokenize_in, self.language)
        self.known_words = frozenset(network.domain.words)
        self._marks = frozenset(network.domain.marks)
        self._prefix = [self._subwords.opening, *self._subwords.split(network.prefix)]
        self._suffix = [self._subwords.closing] * network.config.open.closing_token
        is_tagged = isinstance(network.inventory, FrameInventory) or network.notation.repeats_query
        self.replaces = not is_tagged
        """Whether listed names and numbers become tokens. Else they are marked, and left in."""
        self.numeric = {each.type for each in self._lexicon.number_types}
        self.numbered = {e.type for e in self._lexicon.entries if self._may_be_a_number(e.phrase)}
        """The other types, such as a room's, have no value that is only a number."""
        entries = [
            entry
            for entry in self._lexicon.entries
            if not (entry.type in self.numeric and is_quantity(entry.phrase))
            or entry.constant.startswith('"')  # a synonym
        ]
        self.gazetteer = Gazetteer(entries, self._domain.patterns, self._is_no_name)
        self._type_of = lru_cache(_REMEMBERED)(self._lexicon.type_of)
        self._word = lru_cache(_REMEMBERED)(self._unplaced_word)

    def is_word(self, word: str) -> bool:
        if not self._has_dictionary:
            return True
        is_common = word in self.known_words or word in self._subwords.dictionary
        return is_common or word in NEGATIONS or is_english(word)

    def _is_no_name(self, word: str) -> bool:
        """Tell a word from a listed name's typo, or in any language from its plural or genitive."""
        if self.language == "en" or not word.endswith("s"):
            return self.is_word(word)
        return word in self.known_words or len(self._subwords.split(word)) == 1

    def read(self, query: str, given: bool) -> Reading:
        if not isinstance(query, str):
            raise TypeError(f"a query must be a str, not {type(query).__name__}")
        if len(query) > MAX_CHARACTERS:
            return Reading(
                query, problem=Problem.of(Refusal.TOO_LONG, MAX_CHARACTERS, "characters")
            )
        text = without_chat_markup(query)
        if not (tokens := self.tokenize(text)).words:
            return Reading(query, problem=Problem.of(Refusal.EMPTY))
        if len(tokens.words) > MAX_WORDS:
            return Reading(query, problem=Problem.of(Refusal.TOO_LONG, MAX_WORDS, "words"))
        reading = self.read_repaired(text, tokens, given)
        return reading if text == query else reading._replace(query=query)

    def read_repaired(
        self, text: str, tokens: Tokens, given: bool, listed: Mapping[Span, str | None] = {}
    ) -> Reading:
        """Read with spelling repair. In training, `listed` says which spans count as listed."""
        reading = self.read_as_it_is(text, tokens, given, listed)
        typos = {word for word, _ in reading.unknown if word.isalpha() and not self.is_word(word)}
        typos -= CONTRACTIONS
        repair = self._speller.repair(text, typos) if typos and self._speller else None
        if not repair or len((tokens := tokenize(repair.text)).words) > MAX_WORDS:
            return reading
        listed = {_repaired_span(span, tokens, repair): type_ for span, type_ in listed.items()}
        repaired = _of_original(self.read_as_it_is(repair.text, tokens, given, listed), repair)
        if "repaired" in self._marks:  # a network of format 2 was trained on the repair alone
            repaired = self._with_words_as_typed(repaired, typos)
        return repaired._replace(unknown=reading.unknown)

    def read_as_it_is(
        self, text: str, tokens: Tokens, given: bool, listed: Mapping[Span, str | None] = {}
    ) -> Reading:
        places: dict[int, Place] = {}
        arguments: Mapping[str, Argument] = {}
        if (self.replaces and not given) or any(map(self._type_of, tokens.words)):
            is_given = given or not self.replaces
            arguments = replace_arguments(text, self._lexicon, given=is_given, places=places)[1]
        token_of = {(self._lexicon.type_of(t), each.constant): t for t, each in arguments.items()}
        marks: dict[int, list[str]] = {}
        mentions, new_names = [], dict[int, tuple[int, Word]]()
        if not (self.replaces or given):
            for kind, start, end in self._stretches(text, tokens, listed):
                if places.keys().isdisjoint(range(start, end)):
                    for index in range(start, end):
                        mark = f"{'inside' if index > start else 'first'} {kind}"
                        marks.setdefault(index, []).append(mark)
                    span = tokens.spans[start][0], tokens.spans[end - 1][1]
                    mentions.append(MarkedPhrase(kind, " ".join(tokens.words[start:end]), span))
                    if stand_in := self._for_new_name(mentions[-1]):
                        new_names[start] = end, stand_in

        words: list[Word] = []
        unknown, problem, next_index, done = [], None, 0, 0
        for index, (word, span) in enumerate(zip(*tokens, strict=True)):
            if index < next_index:
                pass
            elif index in places:
                token = token_of[(place := places[index]).type, place.argument.constant]
                words.append(self._stand_in(token, place))
                mentions.append(MarkedPhrase(f"name {place.type}", token, arguments[token].span))
                if self.replaces and token not in self._marks:
                    problem = Problem.of(Refusal.TOO_MANY_VALUES, place.argument.text)
                next_index = place.end
            elif index in new_names:
                next_index, stand_in = new_names[index]
                words.append(stand_in)
            else:
                said, gap = text[span[0] : span[1]], text[done : span[0]]
                stem, (_, length), own, subwords, symbols = self._word(word, said, gap, not index)
                if index in marks:
                    own = marks[index] + own
                elif word not in self.known_words:
                    unknown.append((word, span))
                words.append(Word(stem, (span[0], end := span[0] + length), own, subwords, symbols))
                if end < span[1]:
                    clitic = self._subwords.split("'s")
                    words.append(Word("'s", (end, span[1]), marks.get(index, []), clitic, []))
            done = span[1]
        words = words if text.isascii() else list(self._with_letters_together(text, words))
        if "?" in text[done:] and self.language == "en":  # only English has wordings that use it
            words = [word._replace(marks=[*word.marks, "asked"]) for word in words]
        subwords, firsts = self._joined(words, text[done:])
        return Reading(text, words, subwords, firsts, arguments, mentions, unknown, None, problem)

    def warm_up(self) -> None:
        self.read("qqqq 5", given=False)  # loads the dictionaries

    def _with_words_as_typed(self, reading: Reading, typos: Container[str]) -> Reading:
        """Put each typo before its repair, so that the network can take "Patt" for a name."""
        words = list(reading.words)
        for index, (text, span, marks, subwords, symbols) in enumerate(words):
            typed = reading.query[slice(*span)].lower()
            is_whole = index == 0 or words[index - 1].span != span
            if typed in typos and is_whole and text not in reading.arguments:
                both = self._subwords.split(typed) + subwords
                words[index] = Word(text, span, [*marks, "repaired"], both, symbols)
        subwords, firsts = self._joined(words, reading.query[words[-1].span[1] :])
        return reading._replace(words=words, subwords=subwords, firsts=firsts)

    def _with_letters_together(self, text: str, words: Sequence[Word]) -> Iterator[Word]:
        """Give the letters of a script without spaces the subwords that they make up together."""
        runs: list[list[Word]] = []
        for word in words:
            if not (runs and _goes_on(text, runs[-1][-1], word)):
                runs.append([])
            runs[-1].append(word)
        for run in runs:
            own = self._subwords.split_together([word.text for word in run]) if run[1:] else []
            yield run[0]._replace(subwords=own[0]) if own else run[0]
            for word, last, subwords in zip(run[1:], own, own[1:], strict=False):
                is_glued = subwords[:1] == last[-1:]  # a value seldom ends inside a subword
                yield word._replace(subwords=subwords, marks=word.marks + ["glued"] * is_glued)

    def _may_be_a_number(self, phrase: str) -> bool:
        """Tell whether a slot with this value could hold a bare number, as one with "7pm" could."""
        if self.language != "en":  # its words for numbers may be unknown
            return True
        return bool(number_constant(phrase)) or (phrase[0].isdigit() and is_quantity(phrase))

    def _stretches(
        self, text: str, tokens: Tokens, listed: Mapping[Span, str | None]
    ) -> Iterator[tuple[str, int, int]]:
        for start, end, kind, _ in quantities_in(self.language, text, tokens):
            yield kind, start, end
        for start, end, type_, constant in self.gazetteer.matches(text, tokens):
            if constant is None:
                yield f"pattern {type_}", start, end
            elif not (listed and any(a <= tokens.spans[start][0] < b for a, b in listed)):
                yield f"name {type_}", start, end
        for (first, last), listed_type in listed.items():
            inside = [i for i, (a, b) in enumerate(tokens.spans) if a < last and first < b]
            if listed_type and inside:
                yield f"name {listed_type}", inside[0], inside[-1] + 1
            elif len(inside) > 1:  # a value that is not listed may hold one that is
                own = slice(inside[1], inside[-1] + 1)
                rest = Tokens(tokens.words[own], tokens.spans[own])
                for start, end, type_, constant in self.gazetteer.matches(text, rest):
                    if constant:
                        yield f"name {type_}", inside[1] + start, inside[1] + end

    def _stand_in(self, token: str, place: Place) -> Word:
        """Make the word that is read for an argument, so that no name can change a template."""
        names = self._domain.stand_ins.get(place.type) or [place.type]
        name = names[int(token.removeprefix(place.type) or 0) % len(names)]
        marks = [token, f"first name {place.type}"]
        marks += ["first number", "digits"] * (name.isdigit() and not self.replaces)
        return Word(token, place.argument.span, marks, self._subwords.split(name), [])

    def _for_new_name(self, mention: MarkedPhrase) -> Word | None:
        """Make a familiar word for a new name, since a brand or a room in it would mislead."""
        kind, phrase, span = mention
        type_ = self._domain.new_names.get(phrase)
        if type_ is None or kind != f"name {type_}":
            return None
        # One that is also a plain word would mislead too: a garage is a kind of door.
        name = min(self._domain.stand_ins[type_], key=self.known_words.__contains__)
        marks = [f"first {kind}", *["nonword"] * (not all(map(self.is_word, name.split())))]
        return Word(phrase, span, marks, self._subwords.split(name), [])

    def _unplaced_word(self, word: str, said: str, gap: str, is_first: bool) -> Word:
        """Read a word as if it began at 0, and without its `'s`, since a value may end there."""
        marks = []
        if not said.islower():
            marks += ["capital"] * (bool(gap or not is_first) and said[0].isupper())
            marks += ["capitals"] * (len(said) > 1 and said.isupper())
        if not (word.isalpha() or _LETTERS.fullmatch(word)):
            marks.append("digits")
        elif not self.is_word(word) and not _CLITIC.search(said):
            marks.append("nonword")
        is_glued = not (is_first or any(map(str.isspace, gap)) or is_unspaced(word))
        marks += ["comma"] if "," in gap else ["glued"] * is_glued
        if len(said) > 2 and _CLITIC.search(said):
            said = said[:-2]
            spelled = word = said.lower()
        else:
            spelled = said.lower().translate(_APOSTROPHES)
        return Word(word, (0, len(said)), marks, self._subwords.split(spelled), self._symbols(gap))

    def _symbols(self, gap: str) -> list[int]:
        """Return the subwords of signs, without the punctuation, which recognisers put anywhere."""
        signs = _SYMBOL.findall(gap)[:_MOST_SYMBOLS]
        return [subword for sign in signs for subword in self._subwords.split(sign)[-1:]]

    def _joined(self, words: Sequence[Word], rest: str) -> tuple[list[int], list[int]]:
        """Join the words' subwords. If they are too many, each word keeps only its first few."""
        last = self._symbols(rest) if rest else []
        room = MAX_SUBWORDS - len(self._prefix) - 1 - len(last)
        is_cut = sum([len(word.subwords) + len(word.symbols) + 1 for word in words]) > room
        subwords, firsts = list(self._prefix), []
        for _, _, _, own, symbols in words:
            if is_cut:
                own = own[: room // len(words)]
            else:
                subwords += symbols
            firsts.append(len(subwords))
            subwords += own or [self._subwords.closing]
        return [*subwords, *last, *self._suffix], firsts

    @cached_property
    def _speller(self) -> Speller | None:
        if not (self._has_dictionary and is_mostly_english(self._domain.words)):
            return None  # it would repair `keine` to `eine`
        names = (word for entry in self._lexicon.entries for word in tokenize(entry.phrase).words)
        others = [*self.known_words, *NEGATIONS, *names]
        queries = map(str.split, self._domain.queries)
        return Speller(queries, others)


def _goes_on(text: str, last: Word, word: Word) -> bool:
    """Tell whether two letters may share a subword. Only in Korean does a space tell anything."""
    gap = text[last.span[1] : word.span[0]]
    is_near = not gap or (gap.isspace() and not _HANGUL.match(word.text))
    return is_near and is_unspaced(last.text) and is_unspaced(word.text)


def _repaired_span(span: Span, tokens: Tokens, repair: Rewrite) -> Span:
    inside = [own for own in tokens.spans if span[0] <= repair.source_of(own)[0] < span[1]]
    return (inside[0][0], inside[-1][1]) if inside else (0, 0)


def _of_original(reading: Reading, repair: Rewrite) -> Reading:
    query, source = repair.original, repair.source_of
    arguments = {
        token: Argument(each.constant, query[slice(*source(each.span))], source(each.span))
        for token, each in reading.arguments.items()
    }
    return reading._replace(
        query=query,
        words=[word._replace(span=source(word.span)) for word in reading.words],
        arguments=arguments,
        mentions=[each._replace(span=source(each.span)) for each in reading.mentions],
        repaired=repair.text,
    )
