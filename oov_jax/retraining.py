"""Training a run anew, in a folder of its own, until its owner agrees to take it."""

import hashlib
import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from oov_jax import training
from oov_jax.config import Config, differences
from oov_jax.config_files import read_config
from oov_jax.data.catalog import load_dataset
from oov_jax.data.examples import Dataset
from oov_jax.data.home.dataset import with_todays_home
from oov_jax.data.own.language import language_of
from oov_jax.errors import OovJaxError
from oov_jax.families import family_of
from oov_jax.lessons.examples import with_lessons
from oov_jax.lessons.lesson import in_force
from oov_jax.lessons.store import LEARNED, LessonFile
from oov_jax.runs.folder import NAMES, RunFolder
from oov_jax.runs.migration import carried_over
from oov_jax.runs.replacement import PREVIOUS, copy_model, finish_replacing, replace_model

_DRAFT, _KEY = ".retraining", ".key"


@dataclass(frozen=True)
class Retraining:
    """Make one with `retraining`."""

    run: RunFolder

    @property
    def draft(self) -> RunFolder:
        """The new run, which outlives a kill or a "no", so that the same command goes on."""
        return RunFolder(self.run.path / _DRAFT)

    def train(self, new: Dataset | None, overrides: Mapping[str, str]) -> Dataset:
        """Train the draft on `new`, or else on the run's own examples, and return the examples."""
        stored, old, draft = self.run.config(), self.run.dataset(), self.draft
        config = _next_config(self.run, old, new).replace(**overrides)
        if new:
            dataset = _with_names_of(new, old)
        else:  # `home` is made by this package, and grows with it
            home = stored.data == "home" and stored.replace(language=config.language)
            dataset = load_dataset(home) if home else with_todays_home(old)
            config = config.replace(split="standard", fold=0)  # these examples are split already
        # A run of an earlier release took any language for English.
        is_given = config.data != "own" or "language" in overrides
        config = training.in_language(config, config.language if is_given else language_of(dataset))
        lessons = in_force(LessonFile(self.run.path).read())
        is_taught = family_of(config).RETRAINS_ON_LESSONS
        whole, learned = with_lessons(dataset, lessons) if is_taught else (dataset, [])
        key = hashlib.sha256(json.dumps([config.to_json(), whole.to_json()]).encode()).hexdigest()
        marker = draft.path / _KEY
        if not (marker.exists() and marker.read_text() == key):
            draft.path.rmtree(missing_ok=True)
            draft.path.mkdir()
            marker.write_text(key)
        if not (draft.path / LEARNED).exists():
            if draft.exists():  # it may have been killed between the two writes below
                draft.write("data.json", json.dumps(whole.to_json()))
            training.train_runs([(config, draft)], whole)
            # The run keeps the owner's examples alone, so that a lesson can still be forgotten.
            draft.write("data.json", json.dumps(dataset.to_json(), ensure_ascii=False))
            draft.write(LEARNED, "".join(f"{lesson.id}\n" for lesson in learned))
        self._lend_lessons_and_names()
        return dataset

    def take_previous(self) -> None:
        previous = Path(self.run.path, PREVIOUS)
        if not RunFolder(previous).exists():
            raise OovJaxError(f"{self.run} was never retrained, so it has nothing to restore")
        copy_model(previous, Path(self.draft.path))
        self._lend_lessons_and_names()

    def commit(self) -> None:
        """Swap the draft in. No lesson is saved meanwhile, as it may bring the old weights."""
        with LessonFile(self.run.path).locked():
            replace_model(Path(self.run.path), Path(self.draft.path))

    def _lend_lessons_and_names(self) -> None:
        """Copy them to the draft, so that it can be tried. The run keeps its own."""
        for name in (NAMES, "lessons.json"):
            (self.draft.path / name).unlink(missing_ok=True)
            if (self.run.path / name).exists():
                shutil.copyfile(self.run.path / name, self.draft.path / name)


@contextmanager
def retraining(run: RunFolder) -> Iterator[Retraining]:
    run.config()  # says what is wrong with a folder that is no run
    if not run.is_local:
        raise OovJaxError(f"{run} can't be replaced whole in a bucket: retrain a local copy")
    with run.locked():
        finish_replacing(Path(run.path))
        yield Retraining(run)


def _next_config(run: RunFolder, old: Dataset, new: Dataset | None) -> Config:
    """Keep settings that the owner chose, and else take the defaults for the new examples."""
    stored, is_retired = run.config(), run.is_retired()
    if stored.data == "own":
        usual = training.default_config(old)
    elif stored.data == "home":
        usual = training.home_config(stored.language)
    else:
        usual = read_config(f"{'geo' if stored.data == 'geo_aligned' else stored.data}_open")
    stored = run.config_beside(usual)
    if not is_retired and differences(stored, carried_over(stored, usual)):
        return training.for_own_data(stored, new) if new else stored
    if new:
        usual, stored = training.default_config(new), training.for_own_data(stored, new)
    return carried_over(stored, usual, retired=is_retired)


def _with_names_of(new: Dataset, old: Dataset) -> Dataset:
    """Add the names that no old example has, which came from a lexicon or a lookup table."""
    mentioned = {m[:2] for each in (*old.train, *old.dev) for m in each.mentions or ()}
    types, taken = {e.type for e in new.entries}, {(e.phrase.lower(), e.type) for e in new.entries}
    listed = [
        entry
        for entry in old.entries
        if entry.type in types
        and entry[1:] not in mentioned
        and (entry.phrase.lower(), entry.type) not in taken
    ]
    return replace(new, entries=(*new.entries, *listed))
