"""`replace_arguments` for a whole batch at once, as operations on arrays of word ids."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count, repeat
from typing import NamedTuple

import numpy as np
from jaxtyping import Bool, Int, Shaped

from oov_jax.text.batch_tokens import BOUNDARY, BatchTokens, tokenize_batch
from oov_jax.text.entities import Argument
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.phrases import Trie
from oov_jax.text.tokens import is_numeral

UNLISTED = 0
"""The id of every word that neither the lexicon nor the vocabulary has."""
_MOST_OF_A_TYPE = 16
_NOTHING, _IN_DOUBT = -1, -2
"""In place of a type: no argument begins here, or only `Lexicon.argument_at` can tell."""


class BatchArguments(NamedTuple):
    """Query `i` has the arguments from `offsets[i]` to `offsets[i + 1]`, left to right."""

    offsets: Int[np.ndarray, " queries_and_one"]
    tokens: list[str]
    constants: list[str]
    spans: Int[np.ndarray, "arguments 2"]

    def rows(self) -> Int[np.ndarray, " arguments"]:
        return np.arange(len(self.offsets) - 1).repeat(np.diff(self.offsets))

    def of(self, row: int, query: str) -> dict[str, Argument]:
        first, last = self.offsets[row : row + 2].tolist()
        return {
            self.tokens[index]: Argument(self.constants[index], query[start:end], (start, end))
            for index, (start, end) in enumerate(self.spans[first:last].tolist(), first)
        }


class BatchReplaced(NamedTuple):
    ids: Int[np.ndarray, " words"]
    """The words of all queries end to end, with a token for each argument."""
    rows: Int[np.ndarray, " words"]
    unlisted: dict[int, str]
    """The words whose id is `UNLISTED`, by their place in `ids`."""
    arguments: BatchArguments
    argument_ids: Int[np.ndarray, " arguments"]
    is_left_out: Bool[np.ndarray, " queries"]
    """The queries that have nothing here, and are left to `replace_arguments`."""


class _Mentions(NamedTuple):
    """The places of all arguments of a batch, in the order of the words."""

    starts: Int[np.ndarray, " mentions"]
    ends: Int[np.ndarray, " mentions"]
    types: Int[np.ndarray, " mentions"]
    constants: Shaped[np.ndarray, " mentions"]


class BatchReplacer:
    """Replaces arguments by ids into `words`, which has all of `vocabulary` and of the lexicon."""

    def __init__(self, lexicon: Lexicon, vocabulary: Iterable[str]) -> None:
        self._lexicon, usage = lexicon, lexicon.usage
        self._types = {type_: number for number, type_ in enumerate(sorted(lexicon.types))}
        tokens = [lexicon.token(t, index) for t in self._types for index in range(_MOST_OF_A_TYPE)]
        listed = chain(lexicon.phrases.keys, *usage.leading.values(), *usage.trailing.values())
        words = dict.fromkeys(["", BOUNDARY, *vocabulary, *tokens, *" ".join(listed).split()])
        self.ids = {word: number for number, word in enumerate(words)}
        self.words = np.array([*words], object)
        self._tokens = np.array([*map(self.ids.get, tokens)], int).reshape(-1, _MOST_OF_A_TYPE)
        self._is_token = np.array([bool(lexicon.type_of(word)) for word in words])
        self._leading, self._trailing = map(self._taken_in, (usage.leading, usage.trailing))
        self._trie = Trie(lexicon.phrases, self.ids)
        columns = zip(*map(self._outcome, self._trie.nodes), strict=True)
        self._outcomes: list[np.ndarray] = [*map(np.array, columns, (int, object, int))]
        opens_key = [word in lexicon.phrases.openings or is_numeral(word) for word in words]
        self._opens = self._is_token | opens_key

    def replace(self, queries: Sequence[str], given: bool) -> BatchReplaced:
        tokens = tokenize_batch(queries)
        words, rows, is_left_out = tokens.words, tokens.rows, np.append(tokens.is_left_out, True)
        ids = np.fromiter(map(self.ids.get, words, repeat(UNLISTED)), int, len(words))
        opens = (self._is_token if given else self._opens)[ids]
        for place in np.flatnonzero(ids == UNLISTED).tolist():
            if not words[place].isalpha():
                opens[place] = not given
                if self._lexicon.type_of(words[place]):
                    is_left_out[rows[place]] = True
        mentions, is_kept = self._scan(tokens, ids, np.flatnonzero(opens & ~is_left_out[rows]))

        starts, owners = mentions.starts, rows[mentions.starts]
        numbers, is_first = _numbers(owners, mentions)
        named = self._tokens[mentions.types, np.minimum(numbers, _MOST_OF_A_TYPE - 1)]
        is_left_out[owners[numbers >= _MOST_OF_A_TYPE]] = True
        # A constant that is itself a token, and not the one that it gets, is renamed in the form.
        constants = mentions.constants.tolist()
        if typed := set(filter(self._lexicon.type_of, set(constants))):
            is_typed = np.fromiter(map(typed.__contains__, constants), bool)
            is_left_out[owners[is_typed & (self.words[named] != mentions.constants)]] = True
        ids[starts] = named

        chosen = is_first & ~is_left_out[owners]
        first, last = starts[chosen], mentions.ends[chosen] - 1
        arguments = BatchArguments(
            np.searchsorted(rows[first], np.arange(len(queries) + 1)),
            self.words[ids[first]].tolist(),
            mentions.constants[chosen].tolist(),
            np.stack([tokens.spans[first, 0], tokens.spans[last, 1]], axis=1),
        )
        kept = np.flatnonzero(is_kept & ~is_left_out[rows])
        unlisted = {at: words[kept[at]] for at in np.flatnonzero(ids[kept] == UNLISTED).tolist()}
        return BatchReplaced(
            ids[kept], rows[kept], unlisted, arguments, ids[first], is_left_out[:-1]
        )

    def _scan(
        self,
        tokens: BatchTokens,
        ids: Int[np.ndarray, " words"],
        places: Int[np.ndarray, " places"],
    ) -> tuple[_Mentions, Bool[np.ndarray, " words"]]:
        """Find the arguments that begin at `places`, and the words that none of them takes in.

        All queries go from left to right together, each to its next place in each round.
        """
        nodes = self._trie.walk(ids, places)
        types, constants, sizes = (column[nodes] for column in self._outcomes)
        ends, is_mention = places + sizes, np.zeros(len(places), bool)
        # What the words so far are read as, and for each word the last of them before it.
        labels, previous = np.fromiter(tokens.words, object, len(ids)), np.arange(len(ids)) - 1
        previous[tokens.boundaries] = tokens.boundaries
        type_names, is_plain = np.array([*self._types], object), np.ones(len(ids) + 1, bool)
        covered = np.zeros(len(ids) + 1, int)

        bounds = np.searchsorted(places, tokens.boundaries)
        cursors, limits = bounds[:-1], bounds[1:]
        while (has_more := cursors < limits).any():
            cursors, limits = cursors[has_more], limits[has_more]
            if len(asked := cursors[types[cursors] == _IN_DOUBT]):
                last = previous[places[asked]]
                before = labels[np.stack([previous[last], last], axis=1)].tolist()
                types[asked], constants[asked], ends[asked] = self._resolve(
                    tokens, places[asked], before
                )
            found = cursors[is_found := types[cursors] != _NOTHING]
            start, end, type_ = places[found], ends[found], types[found]
            is_name = ~self._is_token[ids[start]]
            first = start - (is_name & is_plain[start - 1] & self._leading[type_, ids[start - 1]])
            end += is_name & self._trailing[type_, ids[end]]
            is_mention[found], is_plain[end - 1], labels[start] = True, False, type_names[type_]
            previous[start] = previous[first]
            previous[end] = np.where(ids[end] == self.ids[BOUNDARY], end, start)
            covered[first] += 1
            covered[end] -= 1
            cursors = cursors + 1
            cursors[is_found] = np.searchsorted(places, end)

        mentions = _Mentions(*(part[is_mention] for part in (places, ends, types, constants)))
        is_kept = covered.cumsum()[:-1] == 0
        is_kept[mentions.starts], is_kept[tokens.boundaries] = True, False
        return mentions, is_kept

    def _outcome(self, words: Sequence[str]) -> tuple[int, str, int]:
        """Return the type, constant and size of the argument where a walk ends after `words`."""
        lexicon, phrases = self._lexicon, self._lexicon.phrases
        if type_ := lexicon.type_of(words[0]):
            return self._types[type_], words[0], 1
        found = phrases.walk(words, 0)
        may_be_number = not words[0] or is_numeral(words[0])  # an unlisted word may be a numeral
        if may_be_number or any(key in phrases.number_openings for _, key, _ in found):
            return _IN_DOUBT, "", 1
        if not found:
            return _NOTHING, "", 1
        size, phrase, _ = found[0]
        if type_ := lexicon.sure_type(phrase):
            return self._types[type_], phrases.constants[phrase][type_], size
        return _IN_DOUBT, "", 1

    def _resolve(
        self, tokens: BatchTokens, places: Int[np.ndarray, " places"], before: list[list[str]]
    ) -> tuple[list[int], list[str], Int[np.ndarray, " places"]]:
        """Return the type, constant and end at each place that a number or the context decides."""
        rows, read = tokens.rows[places], self._lexicon.argument_at
        firsts, lasts = tokens.boundaries[rows] + 1, tokens.boundaries[rows + 1]
        queries = map(tokens.words.__getitem__, map(slice, firsts.tolist(), lasts.tolist()))
        starts, follow_dollar = (places - firsts).tolist(), tokens.follows_dollar[places].tolist()
        found = (each or ("", "", 0) for each in map(read, queries, starts, before, follow_dollar))
        types, constants, ends = zip(*found, strict=True)
        return [self._types.get(type_, _NOTHING) for type_ in types], [*constants], firsts + ends

    def _taken_in(self, words: Mapping[str, Sequence[str]]) -> Bool[np.ndarray, "types words"]:
        table = np.zeros((len(self._types), len(self.ids)), bool)
        for type_, number in self._types.items():
            table[number, [self.ids[word] for word in words.get(type_, ())]] = True
        return table


def _numbers(
    rows: Int[np.ndarray, " mentions"], mentions: _Mentions
) -> tuple[Int[np.ndarray, " mentions"], Bool[np.ndarray, " mentions"]]:
    """Number each query's constants within their type, and mark the first mention of each."""
    seen: dict[str, int] = {}
    constants = np.fromiter(
        map(seen.setdefault, mentions.constants.tolist(), count()), int, len(rows)
    )
    groups = rows * (mentions.types.max(initial=0) + 1) + mentions.types
    _, firsts, same = np.unique(
        groups * len(rows) + constants, return_index=True, return_inverse=True
    )
    order = firsts[np.lexsort((firsts, groups[firsts]))]
    numbers = np.zeros(len(rows), int)
    numbers[order] = np.arange(len(order)) - np.searchsorted(groups[order], groups[order])
    return numbers[firsts[same]], firsts[same] == np.arange(len(rows))
