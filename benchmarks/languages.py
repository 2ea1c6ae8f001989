"""A run trained on GEO-Aligned's English questions, asked in English, in German and in a mix.

python -m benchmarks.languages runs/geo_multilingual --output benchmarks/results/languages.json
"""

import argparse
import json
import random
import re
from dataclasses import replace
from pathlib import Path

from benchmarks.aligned_rows import AlignedRow, load_aligned_rows
from benchmarks.robustness.measures import percent_accepted
from oov_jax import load
from oov_jax.data.examples import Example
from oov_jax.evaluation.accuracy import judge, percent_right
from oov_jax.runs.folder import RunFolder

_UMLAUTS = {"ae": "ä", "oe": "ö", "ue": "ü"}


def questions(run: RunFolder) -> dict[str, list[Example]]:
    """The run's test questions, which for a fold of the training split are that fold's."""
    split = "train" if run.config().splitting.split == "train_folds" else "test"
    both = zip(load_aligned_rows("en"), load_aligned_rows("de"), strict=True)
    rows = {(en.question, en.form, en.number): (en, de) for en, de in both if en.split == split}
    asked: dict[str, list[Example]] = {}
    for example in run.dataset().test:
        en, de = rows.pop(next(key for key in rows if key[:2] == (example.query, example.template)))
        wordings = {
            "english": en.question,
            "german": de.question,
            "german_with_umlauts": _with_umlauts(de.question),
            "one_german_word": _mixed(en, de),
        }
        for name, text in wordings.items():
            if text:
                asked.setdefault(name, []).append(replace(example, query=text, given=text))
    return asked


def _with_umlauts(question: str) -> str:
    """The file spells them `ae`, `oe` and `ue`."""
    return re.sub("ae|oe|(?<![aeq])ue", lambda found: _UMLAUTS[found[0]], question).replace(
        "röss", "röß"
    )


def _mixed(english: AlignedRow, german: AlignedRow) -> str | None:
    """One word gives way to the German word that is aligned with the same predicate."""
    theirs = {symbol: german.words[word] for word, symbol in german.links or ()}
    swaps = [
        (word, theirs[symbol])
        for word, symbol in english.links or ()
        if symbol in theirs and theirs[symbol] not in english.words
    ]
    if not swaps:
        return None
    place, word = random.Random(english.number).choice(swaps)
    return " ".join([*english.words[:place], word, *english.words[place + 1 :]])


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("run", type=RunFolder)
    flags.add_argument("--output", type=Path, help="the result file; without it, standard output")
    options = flags.parse_args()
    parser = load(str(options.run))
    results = {"config": parser.config.to_json()}
    for name, examples in questions(options.run).items():
        outcomes = judge(parser, examples, arguments_given=True)
        results[name] = {
            "questions": len(examples),
            "exact_match": round(percent_right(outcomes), 1),
            "right_accepted": round(percent_accepted(outcomes), 1),
        }
    text = json.dumps(results, indent=1) + "\n"
    options.output.write_text(text) if options.output else print(text)


if __name__ == "__main__":
    main()
