"""The words that a model reads and the pieces of logical form that it writes."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from oov_jax.automaton import Automaton
from oov_jax.forms.grammar import DEPTH_CHANGE, END, START, Grammar
from oov_jax.forms.merges import Merge, Piece, apply_merges, learn_merges
from oov_jax.forms.notation import SPACED, Notation

UNKNOWN = "<unk>"
UNKNOWN_ID = 0


def spell(words: Sequence[str], is_argument: Callable[[str], object]) -> list[str]:
    """Spell words for a model of characters. `#` tells a letter from a word of one letter."""
    units = []
    for word in words:
        units += [word] if is_argument(word) else [f"#{character}" for character in word]
        units.append("# ")
    return units[:-1]


@dataclass(frozen=True)
class Vocabulary:
    word_ids: dict[str, int]
    """Every training word, with `UNKNOWN_ID` if it is too rare to learn or is read by letter."""
    arguments: tuple[str, ...]
    """The argument tokens, among the words and among the pieces."""
    merges: tuple[Merge, ...]
    pieces: tuple[Piece, ...]
    """Piece 0 is the decoder's first input, and pads its output."""
    grammar: Grammar
    max_steps: int
    """The most pieces that a parse may have."""
    notation: Notation = SPACED

    @classmethod
    def learn(
        cls,
        queries: Sequence[list[str]],
        templates: Sequence[str],
        is_argument: Callable[[str], bool],
        *,
        merges: int,
        min_count: int,
        characters: bool = False,
        merge_brackets: bool = True,
        notation: Notation = SPACED,
    ) -> Self:
        seen = {word for query in queries for word in query}
        if characters:
            queries = [spell(query, is_argument) for query in queries]
        counts = Counter(word for query in queries for word in query)
        kept = [word for word in sorted(counts) if counts[word] >= min_count or is_argument(word)]
        numbers = {word: number for number, word in enumerate(kept, 1)}
        split = {template: [*notation.tokens(template), END] for template in set(templates)}
        forms = [split[template] for template in templates]
        distinct = [list(form) for form in dict.fromkeys(map(tuple, forms))]
        # An argument is a piece of its own, or argument transfer could not single it out.
        alone = () if merge_brackets else DEPTH_CHANGE
        learned = learn_merges(forms, merges, lambda token: is_argument(token) or token in alone)
        merged = [apply_merges(form, learned) for form in distinct]
        tokens = {token for form in distinct for token in form}
        return cls(
            word_ids={word: numbers.get(word, UNKNOWN_ID) for word in sorted(seen | counts.keys())},
            arguments=tuple(sorted(filter(is_argument, tokens | counts.keys()))),
            merges=tuple(learned),
            pieces=((START,), *sorted({piece for form in merged for piece in form})),
            grammar=Grammar.learn(distinct),
            max_steps=max(map(len, merged)) * 5 // 4 + 4,
            notation=notation,
        )

    @cached_property
    def words(self) -> list[str]:
        """The words, by id."""
        return [
            UNKNOWN,
            *sorted(filter(self.word_ids.get, self.word_ids), key=self.word_ids.__getitem__),
        ]

    @cached_property
    def piece_ids(self) -> dict[Piece, int]:
        return {piece: number for number, piece in enumerate(self.pieces)}

    @cached_property
    def piece_texts(self) -> list[str]:
        """The pieces as text, by id, without the marks of start and end."""
        return [" ".join(t for t in piece if t not in (START, END)) for piece in self.pieces]

    def with_words(self, words: Iterable[str]) -> Self:
        """Return a copy that has ids for `words` too. All other words keep theirs."""
        new = [word for word in dict.fromkeys(words) if not self.word_ids.get(word)]
        ids = {word: number for number, word in enumerate(new, len(self.words))}
        return replace(self, word_ids=self.word_ids | ids)

    def automaton(self) -> Automaton:
        return self.grammar.automaton(self.pieces, self.max_steps)

    def encode_template(self, template: str) -> list[int]:
        """Return the ids of a training template's pieces."""
        pieces = apply_merges([*self.notation.tokens(template), END], self.merges)
        return [self.piece_ids[piece] for piece in pieces]

    def to_json(self) -> dict[str, Any]:
        return {
            "words": self.word_ids,
            "arguments": self.arguments,
            "merges": self.merges,
            "pieces": self.pieces,
            "grammar": self.grammar.to_json(),
            "max_steps": self.max_steps,
        } | ({} if self.notation == SPACED else {"notation": self.notation.to_json()})

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(
            word_ids=data["words"],
            arguments=tuple(data["arguments"]),
            merges=tuple((tuple(left), tuple(right)) for left, right in data["merges"]),
            pieces=tuple(map(tuple, data["pieces"])),
            grammar=Grammar.from_json(data["grammar"]),
            max_steps=data["max_steps"],
            notation=Notation.from_json(data["notation"]) if "notation" in data else SPACED,
        )
