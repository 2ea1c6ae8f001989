"""The parser as programs see it, and the way of a query through it."""

import os
import warnings
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from numbers import Real
from typing import NamedTuple

from oov_jax import devices
from oov_jax.errors import OovJaxError
from oov_jax.families import family_of
from oov_jax.lessons.lesson import Lesson, LessonRefused, Marks
from oov_jax.lessons.notebook import Notebook
from oov_jax.lessons.proposals import Proposal
from oov_jax.lessons.store import RETRAIN, LessonFile
from oov_jax.parsing.intents import SlotKinds
from oov_jax.parsing.results import Candidate, Parse
from oov_jax.runs.folder import RunFolder, Trained
from oov_jax.text.limits import MAX_CHARACTERS

MAX_BEAM_SIZE = MAX_TEXT_WORKERS = 256


class Origin(NamedTuple):
    """The folder that a parser was loaded from."""

    run: RunFolder
    stamp: object
    """The run's stamp when it was read."""
    load: "Callable[[], Parser] | None"
    """Reads the run again, with the same options."""

    def has_changed(self) -> bool:
        return self.run.stamp() != self.stamp


class Parser:
    """A trained parser; `oov_jax.load` makes one. Any thread may call any method."""

    def __init__(
        self,
        trained: Trained,
        beam_size: int = 5,
        run: str | os.PathLike[str] | None = None,
        *,
        text_workers: int = 0,
    ) -> None:
        """`run` is the folder whose lessons it reads and saves."""
        _require_count("beam_size", beam_size, 1, MAX_BEAM_SIZE)
        _require_count("text_workers", text_workers, 0, MAX_TEXT_WORKERS)
        file = None if run is None else LessonFile(run)
        self.trained, self.config = trained, trained.config
        self.model, learner = family_of(self.config).load(trained, beam_size, text_workers, file)
        """The model as it was trained, without lessons. It is no part of the released interface."""
        self.source = None if run is None else Origin(RunFolder(run), RunFolder(run).stamp(), None)
        self._notebook = Notebook(self.model, learner, file)
        self._slot_kinds = SlotKinds(self.model.dataset, self.config.language)

    def parse(self, query: str, *, arguments_given: bool = False) -> Parse:
        """Parse one query. With `arguments_given`, only tokens such as `ci0` are arguments."""
        return self.parse_batch([query], arguments_given=arguments_given)[0]

    def parse_batch(self, queries: Iterable[str], *, arguments_given: bool = False) -> list[Parse]:
        """Return what `parse` would for each query, in order, and much faster."""
        if isinstance(queries, str):
            raise TypeError("parse_batch takes a list of queries; parse takes one")
        parses = self._notebook.taught.parse(queries, arguments_given)
        for parse in parses:
            parse.slot_kinds = self._slot_kinds
            for part in () if parse.accepted else parse.parts:
                part.slot_kinds = self._slot_kinds
        if self.config.language != "en":
            for parse in (part for whole in parses for part in (whole, *whole.parts)):
                parse.language = self.config.language
        return parses

    def candidates(self, query: str, n_best: int = 5) -> list[Candidate]:
        """Return up to `n_best` parses after lessons, best first, each with its attention."""
        _require_count("n_best", n_best, 1, MAX_BEAM_SIZE)
        taught = self._notebook.taught
        return taught.model.candidates(taught.text_for(query), n_best)

    @property
    def batch_size(self) -> int:
        """How many queries keep all devices and cores busy."""
        return self._notebook.taught.model.batch_size

    def warm_up(self, batches: bool = True) -> None:
        """Load and compile all that a query can need, so that none waits for it, as in a server.

        From then on, searches keep to a few shapes that suit small batches. A program that parses
        one command at a time saves memory with `batches=False`.
        """
        self._notebook.taught.model.warm_up(batches)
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

        `LessonRefused` says why not. `force` overrides a doubtful `means`, a name that looks
        misspelt, and changes to the parses of training queries and counterexamples.
        """
        return self.restore(
            self.propose(text, means, logical_form=logical_form, force=force).lesson
        )

    def propose(
        self,
        text: str,
        means: str | None = None,
        *,
        logical_form: str | None = None,
        marks: Marks = (),
        force: bool = False,
    ) -> Proposal:
        """Find and check the lesson that `teach` would learn, and leave the parser as it is."""
        try:
            if isinstance(means, str) and logical_form is None:
                return self._notebook.proposer().for_wording(text, means, force)
            if isinstance(logical_form, str) and means is None:
                return self._notebook.proposer().for_form(text, logical_form, marks, force)
        except OovJaxError as error:
            if isinstance(error, LessonRefused) or not (self.source and self.source.has_changed()):
                raise
            raise OovJaxError("the run has just been retrained: teach its new model") from error
        raise TypeError("teach takes either means or logical_form, as a str")

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        """All lessons, saved or not, oldest first."""
        return self._notebook.taught.lessons

    def forget(self, lesson: Lesson | str) -> list[Lesson]:
        """Undo, in memory, the lessons with this id, wording or taught phrase, and give them.

        A lesson that a retraining has learned into the weights gets a warning.
        """
        found = self._notebook.forget(lesson.id if isinstance(lesson, Lesson) else lesson)
        for each in self.in_weights(found):
            warnings.warn(f"forgot {each.id}, but {RETRAIN}", stacklevel=2)
        return found

    def restore(self, lesson: Lesson) -> Lesson:
        """Learn a lesson that was proposed or forgotten, as the newest; in memory."""
        return self._notebook.restore(lesson)

    def in_weights(self, lessons: Sequence[Lesson]) -> list[Lesson]:
        """Pick the lessons that `oov-jax retrain` has learned, which only retraining undoes."""
        return self._notebook.in_weights(lessons)

    def is_taught(self, query: str, *, by_form: bool = False) -> bool:
        """Tell whether a lesson gives the query's logical form or, unless `by_form`, rewords it."""
        taught = self._notebook.taught
        text = taught.text_for(query)
        is_reworded = text != query and not by_form
        return is_reworded or bool(taught.forms.parse(text[:MAX_CHARACTERS], given=False))

    def save(self) -> None:
        """Merge what was taught and forgotten here with what the run holds by now."""
        self._notebook.save()

    def refresh(self) -> bool:
        """Pick up what others have saved in the run's file, and tell if the lessons changed."""
        return self._notebook.refresh()


def load(
    run: str | os.PathLike[str],
    beam_size: int = 5,
    *,
    min_confidence: float | None = None,
    text_workers: int = 0,
) -> Parser:
    """Load the parser in a run folder, with its lessons, or raise `OovJaxError` with the cause.

    `min_confidence`, from 0 to 1, takes the place of the run's own. The folder stays as it is.
    `text_workers` are processes that read and write the text of large batches, for a paper's model.
    """
    folder = RunFolder(run)
    stamp, trained = folder.stamp(), folder.load()
    if min_confidence is not None:
        trained = with_min_confidence(trained, min_confidence)
    parser = Parser(trained, beam_size, run, text_workers=text_workers)
    again = partial(load, folder.path, beam_size, min_confidence=min_confidence)
    parser.source = Origin(folder, stamp, again)
    return parser


def with_min_confidence(trained: Trained, threshold: float) -> Trained:
    if isinstance(threshold, bool) or not isinstance(threshold, Real) or not 0 <= threshold <= 1:
        raise OovJaxError(f"min_confidence is {threshold!r}: give a number from 0 to 1")
    return replace(trained, config=trained.config.replace(min_confidence=float(threshold)))


def _require_count(name: str, count: int, least: int, most: int) -> None:
    if not (isinstance(count, int) and least <= count <= most):
        raise OovJaxError(f"{name} is {count!r}: give a whole number from {least} to {most}")
