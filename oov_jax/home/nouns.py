"""What people call the things of a house, and which devices their words fit."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from oov_jax.home.house import Device, Place
from oov_jax.languages import Wordbook
from oov_jax.text.quantities import number_in
from oov_jax.text.tokens import phrase_of, tokenize_in

_NO_WAY_IN = ("awning", "blind", "curtain", "damper", "shade", "shutter")


class Nouns(Wordbook):
    """A language's words for the things of a house."""

    topic = "house"

    @lru_cache(10_000)  # noqa: B019  (there is one of these for a language)
    def words_of(self, text: str) -> frozenset[str]:
        """Return the words in the singular, less those that tell no device from another."""
        said = " ".join(tokenize_in(self.language, text).words)
        telling = re.sub(self["fillers"], " ", said).split()
        return frozenset(number_in(self.language, w) or self._singular(w) for w in telling)

    def is_plural(self, text: str) -> bool:
        return self._singular(phrase_of(text)) != phrase_of(text)

    def in_both_numbers(self, phrase: str) -> tuple[str, str]:
        return self._singular(phrase), self._singular(phrase) + self["plural"]

    def _singular(self, word: str) -> str:
        return word.removesuffix(self["plural"]) if len(word) > 2 else word

    def of(self, device: Device, *lists: str) -> Iterator[str]:
        """Yield the nouns of the device's kinds, from these lists of house.yaml."""
        names = phrase_of(" ".join(device.names))
        kinds = [each for each in self["kinds"] if each["domain"] == device.domain]
        # Without a class, a Kitchen Speaker is no TV, and a Garage Door is no blind.
        by_name = [
            kind
            for kind in kinds
            for noun in (*kind.get("groups", ()), *kind.get("nouns", ()))
            if "classes" in kind and self.words_of(noun) <= self.words_of(names)
        ]
        for kind in kinds:
            if by_name and not device.device_class:
                is_own = kind in by_name or "classes" not in kind
            else:
                is_own = device.device_class in kind.get("classes", [device.device_class])
            if is_own or ("named" in kind and re.search(kind["named"], names)):
                yield from (noun for name in lists for noun in kind.get(name, ()))

    def in_own_name(self, device: Device) -> list[str]:
        """Return "lamp" for a Floor Lamp, so that "the lamp" is not all the room's lights."""
        own = self.words_of(" ".join(device.names)) if device.domain == "light" else frozenset()
        return [noun for noun in self.of(device, "nouns") if self.words_of(noun) < own]

    def after(self, names: Iterable[str], compound: str) -> list[str]:
        """Return "licht" for "Küchenlicht", if one of the names is Küche."""
        said, heads = re.sub(self["fillers"], "", phrase_of(compound)).strip(), self.heads(names)
        return [said[len(head) :] for head in heads if said.startswith(head) and said != head]

    def heads(self, names: Iterable[str]) -> list[str]:
        """Return the ways in which these names may begin a compound."""
        return [phrase_of(name) + link for name in names for link in self["links"]]

    def is_group(self, name: str, device: Device | None = None) -> bool:
        """Tell whether a name is only a noun such as "Lights", of any kind or of the device's."""
        kinds = (each for each in self["kinds"] if not device or each["domain"] == device.domain)
        groups = (noun for kind in kinds for noun in kind.get("groups", ()))
        return len(own := self.words_of(name)) == 1 and own in map(self.words_of, groups)

    def lets_in(self, intent: str, device: Device) -> bool:
        """Tell whether the intent unlocks the device, or opens a way in or a pipe."""
        if device.domain == "lock":
            return intent == "HassTurnOff"
        if (
            device.device_class
        ):  # a class that Home Assistant lacks, such as "garage_door", may be one
            is_way_in = device.device_class not in _NO_WAY_IN
        else:
            is_way_in = bool(re.search(self["ways_in"], phrase_of(" ".join(device.names))))
        is_guarded = device.domain == "valve" or (device.domain == "cover" and is_way_in)
        return is_guarded and intent in ("HassTurnOn", "HassSetPosition")

    def fit(self, devices: Iterable[Device], said: str) -> list[Device]:
        """Keep the devices that have each word in their names, their place's or their kind's."""
        words = self.words_of(said)

        def fits(device: Device) -> bool:
            area = device.area or Place(())
            own = self.words_of(" ".join(device.names))
            places = " ".join((*area.names, *(area.floor.names if area.floor else ())))
            lists = "groups", "nouns", *["beside"] * bool(words & own)
            return words <= own | self.words_of(places) | self._words(device, *lists)

        return [each for each in devices if said == each.id or fits(each)]

    def best_named(self, devices: Sequence[Device], said: str) -> list[Device]:
        """Prefer the devices that have just this name, and then those with its words in theirs."""
        words_of = self.words_of
        devices = preferred(devices, lambda each: self.is_called(each, said))
        devices = preferred(devices, lambda each: words_of(said) in map(words_of, each.names))
        return preferred(devices, lambda each: phrase_of(said) in map(phrase_of, each.names))

    def is_a_whole_kind(self, name: str, devices: Sequence[Device]) -> bool:
        """Tell "the bedroom lights" and "the valves", which are more than those called so."""
        places = " ".join(name for each in devices if each.area for name in each.area.names)
        rest = self.words_of(name) - self.words_of(places)
        is_the_kind = rest == self.words_of(next(self.of(devices[0], "groups", "nouns"), ""))
        return is_the_kind or self.is_group(" ".join(rest))

    def _words(self, device: Device, *lists: str) -> frozenset[str]:
        return self.words_of(" ".join(self.of(device, *lists)))

    def is_called(self, device: Device, said: str) -> bool:
        return any(self.words_of(said) <= self.words_of(name) for name in device.names)


def preferred(devices: Sequence[Device], is_better: Callable[[Device], bool]) -> list[Device]:
    return [each for each in devices if is_better(each)] or list(devices)
