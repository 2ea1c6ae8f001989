"""Rasa files of 30 examples, trained as a user would, and asked with new words and new values.

python -m benchmarks.values.bots --output benchmarks/results/values_bots.json
"""

import argparse
import json
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import yaml

import oov_jax
from benchmarks.values.cases import SETS, percent, rows
from oov_jax.data.own.rasa_formats import read_markup

_Rows = Sequence[Mapping[str, str]]


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--part", choices=("tuning", "test"), default="test")
    flags.add_argument("--bots", nargs="+", help="only these")
    flags.add_argument("--folder", type=Path, help="keep the files and runs here")
    flags.add_argument("--output", type=Path, help="the result file; without it, standard output")
    options = flags.parse_args()
    bots = defaultdict(list)
    for row in rows(SETS / f"bots_{options.part}.tsv"):
        bots[row["domain"]].append(row)
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.folder or Path(scratch)
        outcomes = {
            name: list(asked(trained(bots[name], folder / name), bots[name]))
            for name in options.bots or bots
        }
    outcomes["all"] = [each for own in outcomes.values() for each in own]
    results = {
        name: {
            "queries": len(own),
            "intent": percent(intent for intent, _ in own),
            "entities": percent(entities for _, entities in own),
            "both": percent(map(all, own)),
        }
        for name, own in outcomes.items()
    }
    text = json.dumps(results, indent=1) + "\n"
    options.output.write_text(text) if options.output else print(text)


def trained(bot: _Rows, run: Path) -> oov_jax.Parser:
    examples: dict[str, str] = defaultdict(str)
    for row in (row for row in bot if row["part"] == "train"):
        examples[row["intent"]] += f"- {row['query']}\n"
    file = run.with_suffix(".yml")
    file.parent.mkdir(exist_ok=True)
    nlu = [{"intent": intent, "examples": text} for intent, text in examples.items()]
    file.write_text(yaml.safe_dump({"nlu": nlu}))
    return oov_jax.train(file, run)


def asked(parser: oov_jax.Parser, bot: _Rows) -> Iterator[tuple[bool, bool]]:
    """Whether the intent is right and accepted, and whether the entities are, with their spans."""
    for row in (row for row in bot if row["part"] == "asked"):
        query, entities = read_markup("", row["query"])
        parse = parser.parse(query)
        name, slots = oov_jax.intent_of(parse) or ("", [])
        is_intent = parse.accepted and name == row["intent"]
        are_entities = {(s.name, s.span) for s in slots} == {e[:2] for e in entities}
        if not (is_intent and are_entities):
            print(row["query"], parse.logical_form, parse.confidence, sep="\t", file=sys.stderr)
        yield is_intent, are_entities


if __name__ == "__main__":
    main()
