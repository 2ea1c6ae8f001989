"""The words of a conversation itself, such as "yes" and "no, the ...", from a language's file."""

import re
from collections.abc import Sequence

from oov_jax.languages import Wordbook, words_or_english
from oov_jax.text.tokens import phrase_of

_ENDING = " \t\n.!?,"


class Phrases(Wordbook):
    topic = "conversation"

    def reason(self, code: str | None, in_english: str | None) -> str | None:
        own = words_or_english(self.language, self.topic).get("reasons")
        return own.get(code, own["other"]) if own else in_english

    def listed(self, names: Sequence[str], joiner: str) -> str:
        """Return "a, b or c" for the joiner `or`."""
        *others, last = names
        return f"{', '.join(others)} {self.says(joiner)} {last}" if others else last

    def question_for(self, slot: str) -> str:
        return self["missing"].get(slot) or self.says("missing", slot=slot.replace("_", " "))

    def is_turn(self, kind: str, text: str) -> bool:
        return bool(re.fullmatch(self["turns"][kind], self._plain(text)))

    def ordinal(self, text: str) -> int | None:
        """Return 1 for "the second one"."""
        patterns = enumerate(self["ordinals"])
        return next((at for at, each in patterns if re.fullmatch(each, self._plain(text))), None)

    def follow_up(self, text: str) -> tuple[str, bool] | None:
        """Return what "and the hallway" or "no, the lamp" names, and whether it corrects."""
        for kind, pattern in self["follow_ups"].items():
            if match := re.fullmatch(pattern, _trimmed(text), re.IGNORECASE):
                return self.answer(match["part"]), kind == "instead"
        return None

    def answer(self, text: str) -> str:
        """Return "the bathroom" for "the one in the bathroom, please"."""
        match = re.fullmatch(self["answer"], _trimmed(text), re.IGNORECASE)
        return match["part"] if match else ""

    def _plain(self, text: str) -> str:
        return " ".join(re.sub(self["courtesies"], "", phrase_of(text)).split())


def _trimmed(text: str) -> str:
    return " ".join(text.replace("\u2019", "'").split()).strip(_ENDING)
