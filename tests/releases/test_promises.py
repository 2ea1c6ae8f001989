"""What was released keeps working. The files beside this one may only grow."""

import json
import shutil
from pathlib import Path

import pytest

import oov_jax
from oov_jax.runs.folder import FORMAT_VERSION
from tests.releases.surface import surface
from tests.support.bert import GENTLE, write_bert

HERE = Path(__file__).parent


def test_the_public_surface():
    assert surface() == json.loads((HERE / "surface.json").read_text())


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_stored_run_parses_as_it_did(version, tmp_path, monkeypatch):
    """It is an `open` run of the toy domain, with every part that a run folder can have."""
    shutil.unpack_archive(HERE / f"format-{version}.zip", tmp_path)
    monkeypatch.chdir(tmp_path)
    write_bert(tmp_path / "bert", GENTLE)
    stored = json.loads((HERE / f"format-{version}.json").read_text())
    parser = oov_jax.load("run")
    assert [lesson.to_json() for lesson in parser.lessons] == stored["lessons"]
    for expected in stored["parses"]:
        found = json.loads(json.dumps(parser.parse(expected["query"]).to_json()))
        assert found.pop("parts") == []
        assert found == expected | {"confidence": pytest.approx(expected["confidence"], abs=0.05)}
