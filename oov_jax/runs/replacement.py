"""Putting another model into a run folder, whole or not at all. Lessons and names stay in place.

One renaming, to `.incoming`, decides it. From then on the run is read from there, until those files
have been copied over the old ones. Whoever comes next finishes what a killed process began.
Hold the run's lock for all of it.
"""

import os
import shutil
from pathlib import Path

from oov_jax.runs.folder import INCOMING

PREVIOUS = "previous"
_OUTGOING, _TRASH = ".outgoing", ".trash"
_MODEL = """run.json lexicon.json vocabulary.json data.json network.json network.safetensors
    tokenizer.json metrics.jsonl learned.txt checkpoints tensorboard paraphraser reranker tuned
    ensemble-*"""


def replace_model(run: Path, new: Path) -> None:
    """Move the finished run `new`, on the same disk, into `run`, and the old to `previous`."""
    finish_replacing(run)
    copy_model(run, run / _OUTGOING)
    for path in (path for folder in (new, run / _OUTGOING) for path in folder.rglob("*")):
        if path.is_file():  # else a power cut may keep the renaming, and lose the contents
            with path.open("ab") as file:
                os.fsync(file.fileno())
    new.rename(run / INCOMING)
    finish_replacing(run)


def finish_replacing(run: Path) -> None:
    incoming = run / INCOMING
    if incoming.exists():
        if (run / _OUTGOING).exists():
            _discard(run / PREVIOUS)
            (run / _OUTGOING).rename(run / PREVIOUS)
        for path in _model_files(run):
            if path.name != "run.json":  # it tells that this folder is a run
                _discard(path)
        for path in _model_files(incoming):
            _copy(path, run / _TRASH)
            (run / _TRASH).replace(run / path.name)
        _discard(incoming)
    _discard(run / _OUTGOING)


def copy_model(run: Path, target: Path) -> None:
    _discard(target)
    target.mkdir()
    for path in _model_files(run):
        _copy(path, target / path.name)


def _model_files(run: Path) -> list[Path]:
    return [path for pattern in _MODEL.split() for path in run.glob(pattern)]


def _copy(source: Path, target: Path) -> None:
    shutil.copytree(source, target) if source.is_dir() else shutil.copyfile(source, target)


def _discard(path: Path) -> None:
    """Delete after renaming, so that whatever has its own name is always whole."""
    trash = path.with_name(_TRASH)
    _delete(trash)
    if path.exists():
        _delete(path.rename(trash))


def _delete(path: Path) -> None:
    shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
