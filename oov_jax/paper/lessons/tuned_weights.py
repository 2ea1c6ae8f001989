"""Fine-tuned weights in a run folder. They lie beside the checkpoint, and never in its place."""

import hashlib
import json
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from etils import epath

from oov_jax.errors import OovJaxError
from oov_jax.lessons.lesson import Lesson
from oov_jax.runs.folder import RunFolder
from oov_jax.runs.lstm import TrainedLstm


class TunedWeights:
    """One folder for each list of fine-tuned lessons. Change them only under the lessons' lock."""

    def __init__(self, run: epath.Path, trained: TrainedLstm) -> None:
        self._folder, self._trained = run / "tuned", trained

    def load(self, lessons: Sequence[Lesson]) -> TrainedLstm | None:
        run = RunFolder(self._path(lessons))
        if not run.exists():
            return None
        try:
            tuned = run.load_lstm()
        except OovJaxError as error:
            if not run.exists():  # another process has just removed it
                return None
            raise OovJaxError(
                f"cannot read the fine-tuned weights in {run}: "
                "delete that folder, and they are made again from the lessons"
            ) from error
        return replace(self._trained, vocabulary=tuned.vocabulary, checkpoint=tuned.checkpoint)

    def save(self, lessons: Sequence[Lesson], tuned: TrainedLstm) -> None:
        if not lessons or self._path(lessons).exists():
            return
        draft = RunFolder(self._folder / "draft")
        self._folder.mkdir(exist_ok=True)
        shutil.rmtree(draft.path, ignore_errors=True)
        # Only the vocabulary and the weights differ from the run's, so only they are read back.
        alone = tuned.config.replace(paraphrase=False)
        try:
            draft.begin(alone, tuned.lexicon, tuned.vocabulary, None)
            draft.save(tuned.checkpoint)
            draft.path.rename(self._path(lessons))
        finally:  # half a draft would keep a full disk full
            shutil.rmtree(draft.path, ignore_errors=True)

    def keep_only(self, lessons: Sequence[Lesson]) -> None:
        """Delete all weights but those for `lessons` and their beginnings, which serve undoing."""
        wanted = {self._path(lessons[: last + 1]).name for last in range(len(lessons))}
        draft = self._folder / "draft"
        with suppress(OSError):  # the lessons are saved by now, and what is left only takes room
            for path in list(self._folder.iterdir()):
                if path.name not in wanted and path.is_dir():
                    # Renamed first, so that a folder under its own name is always whole.
                    shutil.rmtree(draft, ignore_errors=True)
                    if path != draft:
                        shutil.rmtree(path.rename(draft))

    def _path(self, lessons: Sequence[Lesson]) -> epath.Path:
        base = self._trained.checkpoint
        content = [base.data_fingerprint, base.epoch, *((each.id, each.means) for each in lessons)]
        return self._folder / hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]
