"""One parser's lessons: those that its run stores, and its own changes to them."""

import threading
from collections.abc import Sequence
from functools import cached_property

from oov_jax.errors import OovJaxError
from oov_jax.lessons.form_lessons import FormLearner, TaughtForms
from oov_jax.lessons.lesson import Lesson, fine_tuned, rules_of
from oov_jax.lessons.proposals import Proposer
from oov_jax.lessons.rulebook import Rulebook
from oov_jax.lessons.store import Edits, LessonFile, edited, named
from oov_jax.lessons.taught import Taught
from oov_jax.lessons.training_queries import TrainingQueries
from oov_jax.parsing.model import Model


class Notebook:
    def __init__(self, untaught: Model, learner: FormLearner, file: LessonFile | None) -> None:
        self._learner, self._file = learner, file
        self._lock = threading.Lock()
        self._stored: tuple[Lesson, ...] = ()
        self._edits: Edits = {}
        no_forms = TaughtForms([], untaught.lexicon, learner.notation)
        self._untaught = Taught(
            (), Rulebook(untaught.lexicon, untaught.config.language), no_forms, untaught
        )
        self._last_made = self._untaught
        """A proposal's model is kept for its lesson, since a fine-tuning can take minutes."""
        self.taught = self._untaught
        """The present state, which is replaced as a whole so that parsing takes no lock."""
        self.refresh()

    def proposer(self) -> Proposer:
        untaught = self._untaught.model
        return Proposer(self.taught, self._state_with, untaught, self._learner, self._training)

    def forget(self, name: str) -> list[Lesson]:
        with self._lock:
            found = named(self.taught.lessons, name)
            self._edit(dict.fromkeys(lesson.id for lesson in found))
            return found

    def restore(self, lesson: Lesson) -> Lesson:
        with self._lock:
            self._edit({lesson.id: lesson})
            return lesson

    def in_weights(self, lessons: Sequence[Lesson]) -> list[Lesson]:
        return self._file.in_weights(lessons) if self._file else []

    def refresh(self) -> bool:
        if self._file is None or self._file.read() is self._stored:
            return False
        with self._lock:
            stored, before = self._file.read(), self.taught.lessons
            self.taught, self._stored = self._state_with(edited(stored, self._edits)), stored
            return self.taught.lessons != before

    def save(self) -> None:
        if self._file is None:
            raise OovJaxError("this parser has no run folder to save to: make it with oov_jax.load")
        with self._lock, self._file.locked():
            taught = self._state_with(edited(self._file.read(), self._edits))
            tuned = fine_tuned(taught.lessons)
            self._learner.save(tuned, taught.model)
            self._file.write(taught.lessons)
            self.taught, self._stored, self._edits = taught, self._file.read(), {}
            self._learner.keep_only(tuned)

    @cached_property
    def _training(self) -> TrainingQueries:
        dataset = self._untaught.model.dataset()
        return TrainingQueries([*dataset.train, *dataset.dev])

    def _edit(self, edits: Edits) -> None:
        """Apply edits in memory, all of them or, if that fails, none."""
        merged = {id_: each for id_, each in self._edits.items() if id_ not in edits} | dict(edits)
        # Forgetting what was never saved must not erase what another process saves later.
        saved = {lesson.id for lesson in self._stored}
        merged = {id_: each for id_, each in merged.items() if each or id_ in saved}
        self.taught, self._edits = self._state_with(edited(self._stored, merged)), merged

    def _state_with(self, lessons: tuple[Lesson, ...]) -> Taught:
        if lessons == self.taught.lessons:
            return self.taught
        book, by_form = self._untaught.book.extended(rules_of(lessons)), fine_tuned(lessons)
        for known in (self._untaught, self.taught, self._last_made):
            if fine_tuned(known.lessons) == by_form:
                return Taught(lessons, book, known.forms, known.model)
        forms = TaughtForms(by_form, self._untaught.model.lexicon, self._learner.notation)
        made = self._last_made = Taught(
            lessons, book, forms, self._learner.model_with(by_form, forms)
        )
        return made
