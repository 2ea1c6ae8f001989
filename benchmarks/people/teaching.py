"""How far lessons carry: the dev split's errors are taught, and the test split is parsed again.

Lessons are forced, so the figures show what they do without the check that could refuse them.

python -m benchmarks.people.teaching DATA runs/people
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import Any

import oov_jax
from benchmarks.people.sets import Row, file_of, read_rows
from benchmarks.reports import RESULTS, percent, updating
from oov_jax.forms.intents import constant_of_words, name_token

_NEW_SENTENCES, _NEW_INTENTS, _OTHER_QUERIES = 5, 12, 300


def intents_of(parser: oov_jax.Parser, rows: Sequence[Row]) -> list[str | None]:
    parses = parser.parse_batch(row.text for row in rows)
    return [intent and intent.name for intent in map(oov_jax.intent_of, parses)]


def form_of(row: Row, intent: str) -> str:
    slots = (
        f"( {name} {constant_of_words(row.text[a:b])} )" for name, a, b in sorted(row.entities)
    )
    return " ".join(["(", name_token(intent), *slots, ")"])


def corrections(run: Path, dev: Sequence[Row], test: Sequence[Row]) -> dict[str, Any]:
    parser = oov_jax.load(run)
    before = [found == row.label for found, row in zip(intents_of(parser, test), test, strict=True)]
    errors = [r for r, found in zip(dev, intents_of(parser, dev), strict=True) if found != r.label]
    for row in errors:
        parser.teach(row.text, logical_form=form_of(row, str(row.label)), force=True)
    after = [found == row.label for found, row in zip(intents_of(parser, test), test, strict=True)]
    return {
        "errors": len(errors),
        "lessons": len(parser.lessons),
        "right_before": percent(before),
        "right_after": percent(after),
        "fewer_wrong": round(100 * (1 - after.count(False) / before.count(False)), 1),
        "lost": percent(not now for now, was in zip(after, before, strict=True) if was),
    }


def new_intents(run: Path, dev: Sequence[Row], test: Sequence[Row]) -> dict[str, Any]:
    """The intents are another set's, so the network has never met them. Each is taught alone."""
    parser, caught, accepted, mistaken, seconds = oov_jax.load(run), [], [], [], []
    parser.warm_up()
    names = sorted(Counter(row.label for row in dev if row.label))
    for name in names[:: len(names) // _NEW_INTENTS][:_NEW_INTENTS]:
        texts = [row.text for row in dev if row.label == name][:_NEW_SENTENCES]
        queries, began = [row.text for row in test if row.label == name], time.perf_counter()
        lessons = [parser.teach(text, logical_form="( new_intent )", force=True) for text in texts]
        parser.parse(queries[0])
        seconds.append(time.perf_counter() - began)
        for parse in parser.parse_batch(queries):
            caught.append("new_intent" in str(parse.logical_form))
            accepted.append(caught[-1] and parse.accepted)
        others = [row.text for row in test if row.label != name]
        for parse in parser.parse_batch(others[:: len(others) // _OTHER_QUERIES]):
            mistaken.append(parse.accepted and "new_intent" in str(parse.logical_form))
        for lesson in dict.fromkeys(lessons):
            parser.forget(lesson)
    return {
        "caught": percent(caught),
        "caught_and_accepted": percent(accepted),
        "others_accepted_as_it": percent(mistaken),
        "seconds_for_five": round(median(seconds), 2),
    }


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("data", type=Path)
    flags.add_argument("runs", type=Path)
    flags.add_argument("--output", type=Path, default=RESULTS / "people_teaching.json")
    options = flags.parse_args()
    names = "hwu_10", "banking_10"
    rows = {n: [read_rows(file_of(options.data / n, s)) for s in ("dev", "test")] for n in names}
    for name, other in (names, names[::-1]):
        own = corrections(options.runs / name, *rows[name])
        own["new_intents"] = new_intents(options.runs / name, *rows[other])
        with updating(options.output) as results:
            results[name] = own
        print(name, own)


if __name__ == "__main__":
    main()
