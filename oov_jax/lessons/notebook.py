"""One parser's lessons: those that its run stores, and its own changes to them."""

import threading
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from oov_jax.errors import OovJaxError
from oov_jax.lessons.form_lessons import FormLearner, form_lesson
from oov_jax.lessons.lesson import Lesson, fine_tuned, rules_of
from oov_jax.lessons.rulebook import Rulebook
from oov_jax.lessons.store import Edits, LessonFile, edited, named
from oov_jax.lessons.teacher import Teacher, TrainingQueries
from oov_jax.parsing.model import Model


class Taught(NamedTuple):
    lessons: tuple[Lesson, ...]
    book: Rulebook
    model: Model


class Notebook:
    def __init__(self, untaught: Model, learner: FormLearner, file: LessonFile | None) -> None:
        self._untaught, self._learner, self._file = untaught, learner, file
        self._lock = threading.Lock()
        self._stored: tuple[Lesson, ...] = ()
        self._edits: Edits = {}
        self.taught = Taught((), Rulebook(untaught.lexicon), untaught)
        """The present state, which is replaced as a whole so that parsing takes no lock."""
        self.refresh()

    def teach_wording(self, text: str, means: str, force: bool) -> Lesson:
        with self._lock:
            lessons, book, model = self.taught
            known = self._untaught.known_words
            teacher = Teacher(model.parse, model.lexicon, known, self._training, lessons, book)
            return self._add(teacher.lesson(text, means, force))

    def teach_form(self, text: str, logical_form: str) -> Lesson:
        with self._lock:
            lessons, book, model = self.taught
            wording = book.text_for(text)
            form = self._learner.checked_form(model, wording, logical_form)
            return self._add(form_lesson(text, wording, form, lessons))

    def forget(self, name: str) -> list[Lesson]:
        with self._lock:
            found = named(self.taught.lessons, name)
            self._edit(dict.fromkeys(lesson.id for lesson in found))
            return found

    def restore(self, lesson: Lesson) -> Lesson:
        with self._lock:
            return self._add(lesson)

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
        return TrainingQueries(example.query for example in self._untaught.dataset().train)

    def _add(self, lesson: Lesson) -> Lesson:
        self._edit({lesson.id: lesson})
        return lesson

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
        book = Rulebook(self._untaught.lexicon).extended(rules_of(lessons))
        return Taught(lessons, book, self._model(fine_tuned(lessons)))

    def _model(self, by_form: Sequence[Lesson]) -> Model:
        if not by_form:
            return self._untaught
        if by_form == fine_tuned(self.taught.lessons):
            return self.taught.model
        return self._learner.model_with(by_form)
