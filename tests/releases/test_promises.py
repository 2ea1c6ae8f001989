"""Runs that a release stored open, and parse as they did. See support/releases.py."""

import json

import jax
import numpy as np
import pytest

import oov_jax
from oov_jax.data.lookups import lookups_of
from oov_jax.paper.training.population import resumed_state, state_shapes
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.runs.folder import FORMAT_VERSION, RunFolder
from tests.support import releases


def test_every_format_has_a_stored_run():
    assert {f"format-{n + 1}" for n in range(FORMAT_VERSION)} <= set(releases.NAMES)


def as_recorded(found, expected):
    """JSON may gain keys."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: as_recorded(found.get(key), value) for key, value in expected.items()}
    return found


@pytest.mark.parametrize("name", sorted({*releases.NAMES} - {*releases.RETIRED}))
def test_a_stored_run_parses_as_it_did(name, tmp_path, monkeypatch):
    parser, stored = (
        oov_jax.load(releases.unpack(name, tmp_path, monkeypatch)),
        releases.recorded(name),
    )
    for lesson, expected in zip(parser.lessons, stored["lessons"], strict=True):
        assert as_recorded(lesson.to_json(), expected) == expected
    parses = parser.parse_batch(each["query"] for each in stored["parses"])
    for parse, expected in zip(parses, stored["parses"], strict=True):
        found = as_recorded(json.loads(json.dumps(parse.to_json())), expected)
        assert found == expected | {"confidence": pytest.approx(expected["confidence"], abs=0.01)}
        assert parse.arguments.keys() == expected["arguments"].keys()


def test_a_stored_lstm_can_still_be_fine_tuned(tmp_path, monkeypatch):
    trained = RunFolder(releases.unpack("format-1-paraphrase", tmp_path, monkeypatch)).load()
    data = TrainingSet.parser(trained.config, trained.lexicon, trained.dataset().train)
    assert data.fingerprint == trained.checkpoint.data_fingerprint
    lookups = lookups_of(trained.vocabulary, trained.checkpoint.vectors)
    state = resumed_state(trained.config, lookups, trained.checkpoint)
    assert jax.tree.map(np.shape, state) == jax.tree.map(
        np.shape, state_shapes(trained.config, lookups)
    )


def test_a_stored_run_is_taught_and_forgets(tmp_path, monkeypatch):
    new, known, text, form = "snib the gate", "lock the gate", "paint the hall", "( paint hall )"
    run = releases.unpack("format-2-slots", tmp_path, monkeypatch)
    teacher = oov_jax.load(run)
    stored, before = teacher.lessons, teacher.parse_batch([new, text])
    lessons = teacher.teach(new, means=known), teacher.teach(text, logical_form=form)
    teacher.save()

    pupil = oov_jax.load(run)
    assert pupil.lessons == (*stored, *lessons)
    assert pupil.parse(new).rewritten == known and pupil.parse(text).logical_form == form
    for lesson in lessons:
        pupil.forget(lesson)
    pupil.save()
    assert teacher.refresh() and teacher.parse_batch([new, text]) == before

    for lesson in stored:
        pupil.forget(lesson)
    pupil.save()
    assert oov_jax.load(run).lessons == ()
