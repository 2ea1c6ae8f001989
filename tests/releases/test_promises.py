"""Runs that a release stored open, and parse as they did. See support/releases.py."""

import json

import pytest

import oov_jax
from oov_jax.runs.folder import FORMAT_VERSION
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


@pytest.mark.parametrize(
    ("name", "new", "known", "text", "form"),
    [
        ("format-1-paraphrase", "blick to Lima", "fares to Lima", "map of Lima", "( map lima:ci )"),
        (
            "format-2-slots",
            "fetch some rice",
            "order some rice",
            "paint the hall",
            "( paint hall )",
        ),
    ],
    ids=["paper", "open"],
)
def test_a_stored_run_is_taught_and_forgets(name, new, known, text, form, tmp_path, monkeypatch):
    run = releases.unpack(name, tmp_path, monkeypatch)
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
    assert oov_jax.load(run).lessons == () and not any(run.glob("tuned/*"))
