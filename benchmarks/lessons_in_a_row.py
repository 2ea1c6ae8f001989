"""Learning one word after another, by lessons and by the paper's fine-tuning."""

import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from tqdm import tqdm

from oov_jax import Parser
from oov_jax.data.examples import Example
from oov_jax.data.pairs import Pair, paraphrase
from oov_jax.evaluation.accuracy import Outcome, is_same_form, judge, percent_right
from oov_jax.evaluation.learning import corrections, teach_pair
from oov_jax.paper.training.fine_tuning import fine_tune
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.runs.lstm import TrainedLstm
from oov_jax.text.arguments import replace_arguments

Row = dict[str, float]


class Witness:
    """Counts the test parses that differ from those before any learning."""

    def __init__(self, parser: Parser, test: Sequence[Example]) -> None:
        self._test, self._before = test, judge(parser, test, arguments_given=True)
        self._have_taught_word: set[int] = set()

    def after(self, pair: Pair, parser: Parser) -> Row:
        self._have_taught_word.update(paraphrase(self._test, Pair(pair.synonym, pair.synonym)))
        now = judge(parser, self._test, arguments_given=True)
        changed = {i for i, outcome in enumerate(now) if _differs(outcome, self._before[i])}
        return {
            "changed_without_taught_word": len(changed - self._have_taught_word),
            "changed": len(changed),
            "test_accuracy": round(percent_right(now), 2),
        }


def _differs(outcome: Outcome, before: Outcome) -> bool:
    return not is_same_form(outcome.parse.logical_form, before.parse.logical_form or "")


def teach(
    parser: Parser, train: Sequence[Example], test: Sequence[Example], pairs: Sequence[Pair]
) -> list[Row]:
    """The parser keeps the lessons."""
    witness, rows = Witness(parser, test), []
    for pair in tqdm(pairs, "Lessons", leave=False):
        teach_pair(parser, train, pair)
        rows.append({"lessons": len(parser.lessons)} | witness.after(pair, parser))
    return rows


def fine_tune_each(
    trained: TrainedLstm, test: Sequence[Example], pairs: Sequence[Pair]
) -> list[Row]:
    """Each round resumes the last one's weights, with its examples kept among the training data."""
    train, lexicon = trained.dataset().train, trained.lexicon
    member = TrainingSet.parser(trained.config, lexicon, train)
    pieces = {each.given: own.pieces for each, own in zip(train, member.examples, strict=True)}
    additions = [
        [
            (replace_arguments(new, lexicon, given=True).words, pieces[known])
            for new, known in corrections(train, pair)
        ]
        for pair in pairs
    ]
    witness, rows, history = Witness(Parser(trained), test), [], trained.checkpoint.history
    for pair, own in zip(tqdm(pairs, "Fine-tuning", leave=False), additions, strict=True):
        began = time.perf_counter()
        [tuned] = fine_tune(trained, member, [own])
        seconds, epochs = time.perf_counter() - began, tuned.checkpoint.epoch - len(history)
        rows.append({"seconds": round(seconds, 2), "epochs": epochs})
        rows[-1] |= witness.after(pair, Parser(tuned))
        # Every round trains back to the loss that the run itself ended with.
        trained = replace(tuned, checkpoint=replace(tuned.checkpoint, history=history))
        member = member.with_examples(own, new_words=True)
    return rows


def plot(results: dict[str, Any], image: Path) -> None:
    figure = Figure(figsize=(6.4, 3.6), layout="constrained")
    axes = figure.subplots()
    for key, label in (("fine_tuning", "fine-tuning"), ("lessons", "lessons")):
        if key in results:
            axes.plot(
                [0, *(row["changed_without_taught_word"] for row in results[key])], label=label
            )
    axes.set(xlabel="Words taught in a row", ylabel=f"Parses changed, of {results['queries']}")
    axes.set_title(f"{results['data'].upper()} queries that have no taught word", fontsize=10)
    axes.grid(alpha=0.3)
    axes.legend(frameon=False)
    figure.savefig(image, dpi=120)
