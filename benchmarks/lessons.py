"""What one lesson regains, what many lessons in a row change, and how long one takes.

python -m benchmarks.lessons RUN --rounds 5 --output benchmarks/results/lessons_geo.json
"""

import argparse
import json
import random
import time
from collections.abc import Sequence
from itertools import chain, cycle
from pathlib import Path
from statistics import fmean, median
from typing import Any

from benchmarks import lessons_in_a_row
from benchmarks.lessons_gapped import carry_over
from oov_jax import Parser, load
from oov_jax.data.examples import Dataset, Example
from oov_jax.data.pairs import Pair, invented_words, paraphrase, read_pairs, shipped_pairs
from oov_jax.evaluation.accuracy import judge, judge_pairs, percent_right
from oov_jax.evaluation.learning import teach_pair, teach_pairs
from oov_jax.runs.folder import RunFolder


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("run")
    flags.add_argument("--part", choices=("dev", "test"), default="test", help="of the pairs")
    flags.add_argument("--pairs", type=Path, help="in place of the shipped ones")
    flags.add_argument("--lessons", type=int, default=200, help="how many in a row")
    flags.add_argument(
        "--rounds", type=int, default=0, help="how many fine-tunings in a row, of a paper's model"
    )
    flags.add_argument("--output", type=Path, help="the result file; without it, standard output")
    flags.add_argument("--plot", type=Path, help="an image of the lessons in a row")
    options = flags.parse_args()
    run, parser = RunFolder(options.run), load(options.run)
    dataset, data = run.dataset(), parser.config.data
    if parser.lessons:
        flags.error(f"{run} has lessons: measure a copy without them")
    if options.rounds and parser.config.model != "paper":
        flags.error("--rounds fine-tunes as the paper does: give a run of one of its models")
    # Tuning sees no test query. Where there is no dev split, the training queries stand in.
    held_out = dataset.test if options.part == "test" else dataset.dev or dataset.train
    pairs = read_pairs(options.pairs) if options.pairs else shipped_pairs(data, options.part)
    pairs = [pair for pair in pairs if paraphrase(dataset.train, pair)]

    results: dict[str, Any] = {"data": data, "part": options.part, "queries": len(held_out)}
    if pairs:
        words = list(dict.fromkeys(pair.word for pair in pairs))
        invented = list(map(Pair, words, invented_words(dataset, seed=0)))
        results["synonyms"] = regained(parser, held_out, pairs)
        results["invented"] = regained(parser, held_out, invented)
        results["lesson_seconds"] = lesson_seconds(parser, dataset.train, pairs)
        row = in_a_row(dataset, pairs, options.lessons)
        results["lessons"] = lessons_in_a_row.teach(load(options.run), dataset.train, held_out, row)
        if options.rounds:
            tuned = lessons_in_a_row.fine_tune_each(
                run.load_lstm(), held_out, row[: options.rounds]
            )
            seconds = [each["seconds"] for each in tuned]
            results |= {"fine_tuning": tuned, "fine_tuning_seconds": median(seconds)}
            results["fine_tuning_least_seconds"] = min(seconds)
        if options.plot:
            lessons_in_a_row.plot(results, options.plot)
    if data == "home":
        results["gapped"] = carry_over(parser, dataset.entries, held_out)
    text = json.dumps(results, indent=1)
    if options.output:
        options.output.write_text(text + "\n")
    else:
        print(text)


def in_a_row(dataset: Dataset, pairs: Sequence[Pair], size: int) -> list[Pair]:
    """The pairs, shuffled, then invented words. No synonym comes twice."""
    real = list({pair.synonym: pair for pair in pairs}.values())
    random.Random(0).shuffle(real)
    invented = map(Pair, cycle(pair.word for pair in real), invented_words(dataset, seed=1))
    return [pair for pair, _ in zip(chain(real, invented), range(size), strict=False)]


def regained(parser: Parser, test: Sequence[Example], pairs: Sequence[Pair]) -> dict[str, float]:
    """Means over the pairs that match a query, with arguments given."""
    judged = judge_pairs(parser, judge(parser, test, arguments_given=True), pairs)
    learned = teach_pairs(parser, test, judged)
    reference = fmean(percent_right(each.reference) for each in judged)
    after = fmean(each.regained for each in learned)
    return {
        "pairs": len(judged),
        "reference_accuracy": round(reference, 2),
        "oov_accuracy": round(fmean(percent_right(each.oov) for each in judged), 2),
        "regained_accuracy": round(after, 2),
        "regained_share": round(after / reference, 4),
    }


def lesson_seconds(
    parser: Parser, train: Sequence[Example], pairs: Sequence[Pair]
) -> dict[str, float]:
    """Over the second pass, so that compiling and indexing are left out."""
    seconds = []
    for pair in [*pairs, *pairs]:
        own = [train[index] for index in paraphrase(train, pair)][:5]
        began = time.perf_counter()
        lesson = teach_pair(parser, own, pair)
        seconds.append(time.perf_counter() - began)
        if lesson:
            parser.forget(lesson)
    warm = seconds[len(pairs) :]
    return {"median": round(median(warm), 4), "max": round(max(warm), 4)}


if __name__ == "__main__":
    main()
