"""How an LSTM learns logical forms: by fine-tuning a copy, which the run folder keeps."""

from collections.abc import Callable, Sequence
from typing import cast

from oov_jax.lessons.form_lessons import TaughtForms, form_with_constants
from oov_jax.lessons.lesson import Lesson, LessonRefused
from oov_jax.lessons.store import LessonFile
from oov_jax.paper.lessons.tuned_weights import TunedWeights
from oov_jax.paper.model import LstmModel
from oov_jax.parsing.model import Model
from oov_jax.refusals import Refusal
from oov_jax.runs.lstm import TrainedLstm


class FineTuner:
    """A `FormLearner`. `make` gives a model of the same family as `untuned`."""

    counterexample_frames: Sequence[str] = ()

    def __init__(
        self, untuned: LstmModel, make: Callable[[TrainedLstm], LstmModel], file: LessonFile | None
    ) -> None:
        self._untuned, self._make = untuned, make
        self.notation = untuned.trained.vocabulary.notation
        self._weights = TunedWeights(file.folder, untuned.trained) if file else None

    def checked_form(self, model: Model, wording: str, form: str) -> str:
        """Refuse at once what no fine-tuning could teach."""
        reading = cast(LstmModel, model).reader.reading(wording, given=False)
        # The lesson itself says what the unfamiliar words are for.
        if reading.problem and reading.problem.refusal != Refusal.UNUSED_VALUE:
            raise LessonRefused(f"{reading.problem.reason}: give a wording that can be parsed")
        return form_with_constants(form, reading.replaced.arguments, model.lexicon, self.notation)

    def model_with(self, lessons: Sequence[Lesson], forms: TaughtForms) -> Model:
        """Load the weights for these lessons, or fine-tune them from the checkpoint."""
        if stored := self._weights and self._weights.load(lessons):
            model = self._make(stored)
        else:
            # Imported here, since it brings in training, which parsing never needs.
            from oov_jax.paper.lessons.rehearsal import tune

            model = tune(self._untuned, lessons, self._make)
        model.taught = forms
        return model

    def save(self, lessons: Sequence[Lesson], model: Model) -> None:
        if self._weights:
            self._weights.save(lessons, cast(LstmModel, model).trained)

    def keep_only(self, lessons: Sequence[Lesson]) -> None:
        if self._weights:
            self._weights.keep_only(lessons)
