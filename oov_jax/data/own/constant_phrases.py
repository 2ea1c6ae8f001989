"""What a constant is called in queries: `en.recipe.rice_pudding` is "rice pudding"."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from oov_jax.data.own.constants import Constant
from oov_jax.data.own.evidence import Sighting
from oov_jax.data.own.type_names import SlotKey
from oov_jax.data.own.wording import Wording, squashed
from oov_jax.text.entities import Entry
from oov_jax.text.tokens import Span, tokenize

_PREFIXED = re.compile(r"(.*[.:/#])(.+)")
_SUFFIXED = re.compile(r"([^:]+)(:.+)")
_TELLING = 0.8
_LONGEST_NAME = 8


class Names:
    def __init__(self, sightings: Sequence[Sighting], entries: Iterable[Entry]) -> None:
        self.uses = Counter(text for _, own in sightings for text in {each.text for each in own})
        """In how many forms each constant is."""
        self.said = Counter(word for wording, _ in sightings for word in set(wording.words))
        """In how many queries each word is."""
        self._listed: dict[str, list[str]] = defaultdict(list)
        for phrase, _, constant in entries:
            self._listed[constant].append(squashed(phrase))
        splits = {text: list(_splits(text)) for text in self.uses}
        shared = Counter(affix for own in splits.values() for affix, _ in own)
        self._affixes, self._words = {}, {}
        for text, own in splits.items():
            affix, name = max(own, key=lambda split: shared[split[0]], default=("", text))
            if shared[affix] < 2:
                affix, name = "", text
            self._affixes[text], self._words[text] = affix, tokenize(name.replace("_", " ")).words
        self._namespaces = set(self._affixes.values())

    def slot(self, constant: Constant) -> SlotKey:
        """A constant that carries its type, as `boston:ci` does, has it in any place."""
        affix = self._affixes[constant.text]
        name = (affix or constant.slot.name).strip(".:/#")
        return SlotKey(re.split("[.:/#]", name)[-1], affix or " ".join(constant.slot))

    def find(self, constant: str, wording: Wording) -> list[Span]:
        """Each place where the query names the constant."""
        listed = [span for name in self._listed.get(constant, ()) for span in wording.find(name)]
        return listed or next(filter(None, (list(wording.find(n)) for n in self._of(constant))), [])

    def is_plain_word(self, constant: str) -> bool:
        """Whether its name mostly means something else, as `on` does."""
        words = self._words[constant]
        return len(words) == 1 and self.said[words[0]] > 2 * self.uses[constant] + 1

    def _of(self, constant: str) -> Iterator[str]:
        words = self._words[constant]
        # A single letter is a variable, and `en.recipe` is the type of `en.recipe.quiche`.
        if len(constant) == 1 or f"{constant}." in self._namespaces:
            return
        yield "".join(words)
        if self._affixes[constant] and len(words) <= _LONGEST_NAME:
            for size in reversed(range(1, len(words))):
                for part in (words[:size], words[-size:]):
                    if self.uses[constant] >= _TELLING * min(self.said[word] for word in part):
                        yield "".join(part)


def _splits(constant: str) -> Iterator[tuple[str, str]]:
    """The ways to read it as an affix that tells its type, and a name."""
    if constant[0] not in "'\"" and " " not in constant:
        if match := _PREFIXED.fullmatch(constant):
            yield match[1], match[2]
        if match := _SUFFIXED.fullmatch(constant):
            yield match[2], match[1]
