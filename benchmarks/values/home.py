"""How many unseen values a `home` run gets right.

python -m benchmarks.values.home runs/home_open --output benchmarks/results/values_home.json
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.values.cases import home_values, percent, with_values
from oov_jax import Parse, Parser, load
from oov_jax.data.examples import Dataset, Example
from oov_jax.data.home.demo_house import WILDCARDS
from oov_jax.forms.trees import to_tree
from oov_jax.runs.folder import RunFolder
from oov_jax.text.entities import Mention
from oov_jax.text.phrases import phrase_of

_FREE_TEXT = {each.type for each in WILDCARDS.values()}
_TIMES = 3


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("run", type=RunFolder)
    flags.add_argument("--part", choices=("dev", "test"), default="test")
    flags.add_argument("--output", type=Path, help="the result file; without it, standard output")
    options = flags.parse_args()
    parser, part = load(str(options.run)), options.part
    results = {
        "config": parser.config.to_json(),
        "part": part,
        "unseen": unseen(parser, cases(options.run.dataset(), part)),
    }
    text = json.dumps(results, indent=1) + "\n"
    options.output.write_text(text) if options.output else print(text)


def cases(dataset: Dataset, part: str) -> list[tuple[Example, Mention]]:
    """In wordings that training lacks; for a type that has none there, in training's own."""
    random, listed = Random(0), {(phrase_of(e.phrase), e.type) for e in dataset.entries}
    values = {
        type_: [text for text in texts if (phrase_of(text), type_) not in listed]
        for type_, texts in home_values("tuning" if part == "dev" else part).items()
    }
    held_out = with_values(getattr(dataset, part), values, _TIMES, random)
    covered = {mention.type for _, mention in held_out}
    rest = {type_: texts for type_, texts in values.items() if type_ not in covered}
    return held_out + with_values(dataset.train, rest, _TIMES, random)


def unseen(parser: Parser, asked: Sequence[tuple[Example, Mention]]) -> dict[str, Any]:
    groups = defaultdict(list)
    parses = parser.parse_batch(example.query for example, _ in asked)
    for (example, mention), parse in zip(asked, parses, strict=True):
        is_whole = parse.logical_form == example.logical_form
        kind = "free_text" if mention.type in _FREE_TEXT else "names"
        for group in ("all", kind, f"type {mention.type}"):
            groups[group].append((has_value(parse, example, mention), is_whole))
    return {
        group: {"queries": len(own), "value": percent(values), "whole_form": percent(wholes)}
        for group, own in sorted(groups.items())
        for values, wholes in [zip(*own, strict=True)]
    }


def has_value(parse: Parse, example: Example, mention: Mention) -> bool:
    """Whether the parse has the whole value in the right slot."""
    [slots] = to_tree(example.logical_form)
    [slot] = [slot for slot in slots[1:] if slot[1] == mention.constant]
    return f"( {slot[0]} {mention.constant} )" in (parse.logical_form or "")


if __name__ == "__main__":
    main()
