"""Queries with new values, from the model-labelled files in sets/."""

import csv
import re
from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean

from oov_jax.data.examples import Dataset, Example
from oov_jax.data.home.annotation import Filler, Piece, constant_of, write_example
from oov_jax.data.home.walker import NUMBER
from oov_jax.text.entities import Mention
from oov_jax.text.numbers import read_numbers
from oov_jax.text.tokens import tokenize

SETS = Path(__file__).parent / "sets"
_MARKED = re.compile(r"([^[]*)(?:\[(.*?)\]\((\w+)\))?")


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def percent(outcomes: Iterable[bool]) -> float:
    return round(100 * fmean(outcomes), 1)


def marked(line: str, intent: str = "none", numeric: Container[str] = ()) -> Example:
    """From Rasa's notation: `play [Hey Jude](song)`. Slots in `numeric` hold numbers."""
    pieces: list[Piece] = []
    for plain, text, slot in _MARKED.findall(line):
        pieces.append(plain)
        if text:
            number, is_number = _number(text), slot in numeric
            constant = number if number and is_number else constant_of(text)
            # A slot may be filled twice.
            name = f"{slot}_{len(pieces)}"
            pieces.append(Filler(name, text, constant, NUMBER.type if is_number else slot))
    return write_example(intent, {}, pieces)


def bots(part: str) -> dict[str, Dataset]:
    """Chat bots of about 30 examples. Their test queries have new words and new values."""
    domains = defaultdict(list)
    for row in rows(SETS / f"bots_{part}.tsv"):
        domains[row["domain"]].append(row)
    return {name: _bot(own) for name, own in domains.items()}


def _bot(own: Sequence[Mapping[str, str]]) -> Dataset:
    filled = [
        (slot, text) for row in own for _, text, slot in _MARKED.findall(row["query"]) if text
    ]
    numeric = {slot for slot, _ in filled} - {slot for slot, text in filled if not _number(text)}
    train, asked = (
        tuple(marked(row["query"], row["intent"], numeric) for row in own if row["part"] == part)
        for part in ("train", "asked")
    )
    return Dataset(train, (), asked, (), (NUMBER,) if numeric else ())


def _number(text: str) -> str | None:
    words = tokenize(text).words
    number = read_numbers(words, 0).get("number")
    return number.text if number and number.size == len(words) and ":" not in text else None


def home_values(part: str) -> dict[str, list[str]]:
    """By type."""
    values = defaultdict(list)
    for row in rows(SETS / "home_values.tsv"):
        if row["part"] == part:
            values[row["type"]].append(row["value"])
    return values


def edited(example: Example, start: int, end: int, text: str) -> Example:
    """With `text` in the place of those characters, and later mentions moved along."""
    shift = len(text) - end + start
    mentions = tuple(
        each._replace(span=(each.span[0] + shift, each.span[1] + shift))
        if each.span[0] >= end
        else each
        for each in example.mentions or ()
    )
    query = example.query[:start] + text + example.query[end:]
    return replace(example, query=query, mentions=mentions)


def with_value(example: Example, old: Mention, text: str) -> tuple[Example, Mention]:
    """A `home` example with `text` in the place of one of its arguments."""
    new = Mention(old.type, constant_of(text), (old.span[0], old.span[0] + len(text)))
    example = edited(example, *old.span, text)
    mentions = tuple(new if each == old else each for each in example.mentions or ())
    form = example.logical_form.replace(f" {old.constant} )", f" {new.constant} )")
    return replace(example, logical_form=form, mentions=mentions), new


def with_values(
    examples: Iterable[Example], values: Mapping[str, Sequence[str]], times: int, random: Random
) -> list[tuple[Example, Mention]]:
    """Each value in `times` of the examples that have its type."""
    places = defaultdict(list)
    for example in examples:
        for mention in example.mentions or ():
            if example.logical_form.count(f" {mention.constant} )") == 1:
                places[mention.type].append((example, mention))
    return [
        with_value(example, mention, text)
        for type_, texts in values.items()
        if places[type_]
        for text in texts
        for example, mention in random.choices(places[type_], k=times)
    ]
