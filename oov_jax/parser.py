"""The parser as programs see it, and the way of a query through it."""

import os
import warnings
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from numbers import Real
from typing import NamedTuple

from oov_jax import devices
from oov_jax.default_model.exemplars import ExemplarLearner
from oov_jax.default_model.model import OpenModel
from oov_jax.errors import OovJaxError
from oov_jax.lessons.form_lessons import FormLearner
from oov_jax.lessons.lesson import Lesson, fine_tuned
from oov_jax.lessons.notebook import Notebook
from oov_jax.lessons.store import RETRAIN, LessonFile
from oov_jax.paper.lessons.fine_tuner import FineTuner
from oov_jax.paper.model import LstmModel
from oov_jax.paper.paraphrasing import ParaphrasingModel
from oov_jax.paper.text_workers import FEWEST_QUERIES, TextWorkers
from oov_jax.parsing.model import Model, in_shares, parse_texts, require_beam_size
from oov_jax.parsing.results import Candidate, Parse, of_original
from oov_jax.runs.folder import RunFolder, Trained
from oov_jax.runs.network import TrainedNetwork
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.limits import MAX_CHARACTERS


class Source(NamedTuple):
    run: RunFolder
    stamp: object
    """The run's, when it was read."""
    load: "Callable[[], Parser] | None"
    """Reads it again, with the same options."""


class Parser:
    """A trained parser; `oov_jax.load` makes one. Any thread may call any method."""

    def __init__(
        self,
        trained: Trained | TrainedNetwork,
        beam_size: int = 5,
        run: str | os.PathLike[str] | None = None,
        *,
        text_workers: int = 0,
    ) -> None:
        """`run` is the folder whose lessons it reads and saves."""
        require_beam_size("beam_size", beam_size)
        file = None if run is None else LessonFile(run)
        self.model, learner = _model_of(trained, beam_size, file)
        """As it was trained, without lessons. It is no part of the released interface."""
        self.config = self.model.config
        self._notebook = Notebook(self.model, learner, file)
        self.source = None if run is None else Source(RunFolder(run), RunFolder(run).stamp(), None)
        """Where it was loaded from. No part of the released interface."""
        self._workers = TextWorkers.of(self.model, text_workers)

    def parse(self, query: str, *, arguments_given: bool = False) -> Parse:
        """With `arguments_given`, only tokens such as `ci0` are arguments; nothing is replaced."""
        return self.parse_batch([query], arguments_given=arguments_given)[0]

    def parse_batch(self, queries: Iterable[str], *, arguments_given: bool = False) -> list[Parse]:
        """What `parse` gives for each, in order, and much faster."""
        if isinstance(queries, str):
            raise TypeError("parse_batch takes a list of queries; parse takes one")
        _, book, model = self._notebook.taught
        texts, given = list(queries), arguments_given

        rewrites = book.rewrite_all(texts, given)
        for index, rewrite in rewrites.items():
            texts[index] = rewrite.text

        def parse_share(share: Sequence[str]) -> list[Parse]:
            readings = model.read(share, given)
            predictions = model.predict(readings)
            return model.write(readings, predictions)

        if self._workers and model is self.model and len(texts) >= FEWEST_QUERIES:
            parses = self._workers.first_parses(texts, given)
        else:
            parses = in_shares(parse_share, texts, model)
        parses = model.revise(parses, given)

        for index, rewrite in rewrites.items():  # spans must point into the text as it was given
            if parses[index].logical_form is None:  # the rules left no word, or too many
                [parses[index]] = parse_texts(model, [rewrite.original], given)
            else:
                unknown = model.unknown_words(rewrite.original, given)
                parses[index] = of_original(parses[index], rewrite, unknown)
        return parses

    def candidates(self, query: str, n_best: int = 5) -> list[Candidate]:
        """Up to `n_best` parses of the query after lessons, best first, each with its attention."""
        require_beam_size("n_best", n_best)
        _, book, model = self._notebook.taught
        return model.candidates(book.text_for(query), n_best)

    @property
    def batch_size(self) -> int:
        """How many queries keep all devices and cores busy."""
        return self._notebook.taught.model.batch_size

    def warm_up(self) -> None:
        """Load and compile all that a query can need, so that none waits for it, as in a server.

        From then on, searches keep to a few shapes that suit small batches.
        """
        self._notebook.taught.model.warm_up()
        devices.release_memory()

    def teach(
        self,
        text: str,
        means: str | None = None,
        *,
        logical_form: str | None = None,
        force: bool = False,
    ) -> Lesson:
        """Learn that `text` says what `means` does, or that it has `logical_form`; in memory.

        `LessonRefused` says why not. `force` overrides a doubtful `means` and changes to the parses
        of training queries, but never keeps a fine-tuning that made a right parse wrong.
        """
        if isinstance(means, str) and logical_form is None:
            return self._notebook.teach_wording(text, means, force)
        if isinstance(logical_form, str) and means is None:
            return self._notebook.teach_form(text, logical_form)
        raise TypeError("teach takes either means or logical_form, as a str")

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        """Oldest first, saved or not."""
        return self._notebook.taught.lessons

    def forget(self, lesson: Lesson | str) -> list[Lesson]:
        """Undo, in memory, the lessons with this id, wording or taught phrase, and give them.

        It warns of each that a retraining has learned into the weights.
        """
        found = self._notebook.forget(lesson.id if isinstance(lesson, Lesson) else lesson)
        for each in self.in_weights(found):
            warnings.warn(f"forgot {each.id}, but {RETRAIN}", stacklevel=2)
        return found

    def restore(self, lesson: Lesson) -> Lesson:
        """Take back a lesson that was forgotten, as the newest; in memory."""
        return self._notebook.restore(lesson)

    def in_weights(self, lessons: Sequence[Lesson]) -> list[Lesson]:
        """Those that `oov-jax retrain` has learned, and that only another retraining undoes."""
        return self._notebook.in_weights(lessons)

    def is_taught(self, query: str, *, by_form: bool = False) -> bool:
        """Whether a lesson gives the query's logical form or, unless `by_form`, rewords it."""
        lessons, book, model = self._notebook.taught
        text = book.text_for(query)
        if text != query and not by_form:
            return True

        def wording(text: str) -> list[str]:
            return replace_arguments(text[:MAX_CHARACTERS], model.lexicon).words

        return any(wording(each.means) == wording(text) for each in fine_tuned(lessons))

    def save(self) -> None:
        """Merge what was taught and forgotten here with what the run holds by now."""
        self._notebook.save()

    def refresh(self) -> bool:
        """Pick up what others have saved, and tell if that changed the lessons. It reads a file."""
        return self._notebook.refresh()


def load(
    run: str | os.PathLike[str],
    beam_size: int = 5,
    *,
    min_confidence: float | None = None,
    text_workers: int = 0,
) -> Parser:
    """The parser in a run folder, with its lessons. `OovJaxError` says why it can't be loaded.

    `min_confidence`, from 0 to 1, takes the place of the run's own. The folder stays as it is.
    `text_workers` are processes that read and write the text of large batches, for a paper's model.
    """
    folder = RunFolder(run)
    stamp, trained = folder.stamp(), folder.load()
    if min_confidence is not None:
        trained = with_min_confidence(trained, min_confidence)
    parser = Parser(trained, beam_size, run, text_workers=text_workers)
    again = partial(load, folder.path, beam_size, min_confidence=min_confidence)
    parser.source = Source(folder, stamp, again)
    return parser


def with_min_confidence(
    trained: Trained | TrainedNetwork, threshold: float
) -> Trained | TrainedNetwork:
    if isinstance(threshold, bool) or not isinstance(threshold, Real) or not 0 <= threshold <= 1:
        raise OovJaxError(f"min_confidence is {threshold!r}: give a number from 0 to 1")
    return replace(trained, config=trained.config.replace(min_confidence=float(threshold)))


def _model_of(
    trained: Trained | TrainedNetwork, beam_size: int, file: LessonFile | None
) -> tuple[Model, FormLearner]:
    """Picks a loaded run's family: its model, and its way of learning logical forms."""
    if isinstance(trained, TrainedNetwork):
        network = OpenModel(trained, beam_size)
        return network, ExemplarLearner(network)
    family = ParaphrasingModel if trained.paraphraser else LstmModel
    if trained.config.second_look:
        from oov_jax.legacy.second_look_model import SecondLookModel

        family = SecondLookModel
    model = family(trained, beam_size)
    return model, FineTuner(model, partial(family, beam_size=beam_size), file)
