"""One parser's lessons: those that its run stores, and its own changes to them."""

import threading
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from oov_jax.errors import OovJaxError
from oov_jax.lessons.lesson import Lesson, fine_tuned, rules_of
from oov_jax.lessons.model import Model
from oov_jax.lessons.rulebook import Rulebook
from oov_jax.lessons.store import Edits, LessonFile, edited, named
from oov_jax.lessons.teacher import Teacher
from oov_jax.lessons.training_queries import TrainingQueries
from oov_jax.lessons.tuning import lesson_of_form, tune
from oov_jax.lessons.weights import TunedWeights
from oov_jax.runs.folder import Trained


class Taught(NamedTuple):
    lessons: tuple[Lesson, ...]
    book: Rulebook
    model: Model


class Notebook:
    def __init__(self, trained: Trained, beam_size: int, file: LessonFile | None) -> None:
        self._trained, self._beam_size, self._file = trained, beam_size, file
        self._weights = TunedWeights(file.folder, trained) if file else None
        self._untuned = Model.of(trained, beam_size)
        self._lock = threading.Lock()
        self._stored: tuple[Lesson, ...] = ()
        self._edits: Edits = {}
        self.taught = Taught((), Rulebook(trained.lexicon), self._untuned)
        """Replaced as a whole, so that parsing takes no lock."""
        self.refresh()

    def teach_wording(self, text: str, means: str, force: bool) -> Lesson:
        with self._lock:
            lessons, book, model = self.taught
            known = self._trained.vocabulary.word_ids
            teacher = Teacher(
                model.parse, self._trained.lexicon, known, self._training, lessons, book
            )
            return self._add(teacher.lesson(text, means, force))

    def teach_form(self, text: str, logical_form: str) -> Lesson:
        with self._lock:
            lessons, book, model = self.taught
            return self._add(lesson_of_form(text, logical_form, model, book, lessons))

    def forget(self, name: str) -> list[Lesson]:
        with self._lock:
            found = named(self.taught.lessons, name)
            self._edit(dict.fromkeys(lesson.id for lesson in found))
            return found

    def refresh(self) -> bool:
        if self._file is None or self._file.read() is self._stored:
            return False
        with self._lock:
            stored, before = self._file.read(), self.taught.lessons
            self.taught, self._stored = self._under(edited(stored, self._edits)), stored
            return self.taught.lessons != before

    def save(self) -> None:
        if self._file is None or self._weights is None:
            raise OovJaxError("this parser has no run folder to save to: make it with oov_jax.load")
        with self._lock, self._file.locked():
            taught = self._under(edited(self._file.read(), self._edits))
            tuned = fine_tuned(taught.lessons)
            self._weights.save(tuned, taught.model.trained)
            self._file.write(taught.lessons)
            self.taught, self._stored, self._edits = taught, self._file.read(), {}
            self._weights.keep_only(tuned)

    @cached_property
    def _training(self) -> TrainingQueries:
        return TrainingQueries(example.query for example in self._trained.dataset().train)

    def _add(self, lesson: Lesson) -> Lesson:
        self._edit({lesson.id: lesson})
        return lesson

    def _edit(self, edits: Edits) -> None:
        """Nothing changes if it fails."""
        merged = {id_: each for id_, each in self._edits.items() if id_ not in edits} | dict(edits)
        # Forgetting what was never saved must not erase what another process saves later.
        saved = {lesson.id for lesson in self._stored}
        merged = {id_: each for id_, each in merged.items() if each or id_ in saved}
        self.taught, self._edits = self._under(edited(self._stored, merged)), merged

    def _under(self, lessons: tuple[Lesson, ...]) -> Taught:
        if lessons == self.taught.lessons:
            return self.taught
        book = Rulebook(self._trained.lexicon).extended(rules_of(lessons))
        return Taught(lessons, book, self._model(fine_tuned(lessons)))

    def _model(self, tuned: Sequence[Lesson]) -> Model:
        """Weights follow from the checkpoint and the lessons, so missing ones are made again."""
        if not tuned:
            return self._untuned
        if tuned == fine_tuned(self.taught.lessons):
            return self.taught.model
        if stored := self._weights and self._weights.load(tuned):
            return Model.of(stored, self._beam_size)
        return tune(self._untuned, tuned, self._beam_size)
