"""A run's lexicon, with an owner's house in place of the one that it was trained with."""

from collections.abc import Container, Iterable, Iterator

from oov_jax.data.home.demo_house import demo_house
from oov_jax.data.home.owners_names import new_names
from oov_jax.forms.intents import said_token
from oov_jax.home.house import House
from oov_jax.home.nouns import Nouns
from oov_jax.runs.folder import Trained
from oov_jax.text.english import is_english
from oov_jax.text.entities import Entry
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.tokens import phrase_of, tokenize

_HOUSE_TYPES = {"area", "floor", "name", *demo_house().devices}
_READ_AS = {"humidifier": "switch", "water_heater": "switch"}
"""These domains are switched as another is, which the parser has learned."""
_READ_ONLY = "sensor", "binary_sensor", "button"
"""These domains get no short names, since they are often named after another device."""


def with_house(
    trained: Trained, house: House, nouns: Nouns, keeps_demo_texts: bool = False
) -> Trained:
    """Return the run with the house's names in place of those of the house that it learned."""
    old, entries = trained.lexicon, []
    for phrase, kind in house_phrases(house, nouns, set(trained.known_words)):
        type_ = kind if kind in old.types else "name"
        if type_ in old.types and tokenize(phrase).words:
            entries.append(Entry(phrase, type_, said_token(phrase)))
    # Listed texts would cut a value such as "chicken feed". The last stays, to keep its type.
    texts = () if keeps_demo_texts else demo_house(nouns.language).wildcards.values()
    dropped = {(name, type_) for type_, names in texts for name in names[:-1]}
    entries += [e for e in old.entries if e.type not in _HOUSE_TYPES and e[:2] not in dropped]
    new = Lexicon(dict.fromkeys(entries), old.number_types, old.unnumbered, old.usage, old.values)
    return trained.with_names(new, _in_both_numbers(new_names(new, old), new, nouns))


def _in_both_numbers(names: dict[str, str], lexicon: Lexicon, nouns: Nouns) -> dict[str, str]:
    """Add the names' singulars and plurals, unless the lexicon has those for something else."""
    listed = {phrase_of(entry.phrase) for entry in lexicon.entries}
    forms = ((form, type_) for name, type_ in names.items() for form in nouns.in_both_numbers(name))
    return {form: type_ for form, type_ in forms if form not in listed} | names


def house_phrases(house: House, nouns: Nouns, known: Container[str]) -> Iterator[tuple[str, str]]:
    """Yield what people may call the house's places and devices, each with its type.

    `known` are the words of the run's training queries.
    """
    words_of, places = nouns.words_of, {"area": house.areas, "floor": house.floors}
    placed = [(name, kind) for kind, own in places.items() for each in own for name in each.names]
    yield from placed
    place_words = words_of(" ".join(name for name, _ in placed))
    for device in house.devices:
        if (type_ := _READ_AS.get(device.domain, device.domain)) not in _HOUSE_TYPES:
            continue
        for name in device.names:
            # People leave out a name's room, and all but its brand.
            words = [word for word in tokenize(name).words if not words_of(word) & place_words]
            new = [word for word in words if word.isalpha() and word not in known]
            parts = [" ".join(words)] * bool(words[1:] or new)
            if len(words) > 2:  # "trough fill valve", "back door lock"
                parts += [f"{word} {words[-1]}" for word in words[:-1] if word.isalpha()]
                parts += [" ".join(words[:-1])] * (words[-1] == device.domain)
            familiar = demo_house(nouns.language).devices.get(device.domain, ())
            parts += [each for each in familiar if words_of(each) <= words_of(name)]
            parts += [word for word in new if len(word) > 1 and not is_english(word)]
            if device.domain not in ("light", "lock"):  # "the roborock vacuum", "the wemo socket"
                own = list(nouns.of(device, "nouns"))
                parts += [f"{part} {noun}" for part in parts for noun in own if noun not in part]
            parts += nouns.in_own_name(device)
            for phrase in (name, *parts * (device.domain not in _READ_ONLY)):
                if not nouns.is_group(phrase):
                    yield phrase, type_
    taken = {phrase_of(name) for each in house.devices for name in each.names}
    yield from (each for each in _compounds(house, nouns, placed) if each[0] not in taken)
    for kind in (each for each in nouns["kinds"] if each["domain"] != "light"):
        type_ = _READ_AS.get(kind["domain"], kind["domain"])
        yield from ((noun, type_) for noun in kind.get("nouns", ()) if noun not in taken)


def _compounds(
    house: House, nouns: Nouns, places: Iterable[tuple[str, str]]
) -> Iterator[tuple[str, str]]:
    """Yield "küchenlicht" as a light's name, and "küchen", before a hyphen, as the room's."""
    tails = {
        (noun + ending, _READ_AS.get(device.domain, device.domain))
        for device in (house.devices if nouns["links"] else ())
        for noun in nouns.of(device, "groups", "nouns")
        for ending in ("", nouns["plural"])
    }
    for head, kind in ((head, kind) for name, kind in places for head in nouns.heads([name])):
        yield head, kind
        yield from ((head + n, type_) for n, type_ in sorted(tails) if not nouns.is_group(head + n))
