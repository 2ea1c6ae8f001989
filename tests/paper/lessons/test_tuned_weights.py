import errno

import pytest
from etils import epath

from oov_jax import Lesson, OovJaxError
from oov_jax.paper.lessons.tuned_weights import TunedWeights
from oov_jax.runs.folder import RunFolder

LESSONS = [Lesson("forecast", "forecast", "( weather )", is_fine_tuned=True)]


@pytest.fixture
def weights(paper_trained, tmp_path):
    return TunedWeights(epath.Path(tmp_path), paper_trained)


def test_a_stray_file_stops_neither_tidying_nor_saving(weights, paper_trained, tmp_path):
    (tmp_path / "tuned/stale").mkdir(parents=True)
    (tmp_path / "tuned/.DS_Store").touch()
    weights.keep_only([])
    assert [path.name for path in (tmp_path / "tuned").iterdir()] == [".DS_Store"]
    weights.save(LESSONS, paper_trained)
    assert weights.load(LESSONS).vocabulary.words == paper_trained.vocabulary.words


def test_damaged_weights_say_that_they_can_be_made_again(weights, paper_trained, tmp_path):
    weights.save(LESSONS, paper_trained)
    [folder] = (tmp_path / "tuned").iterdir()
    (folder / "vocabulary.json").write_text("{")
    with pytest.raises(OovJaxError, match=f"{folder.name}: delete that folder"):
        weights.load(LESSONS)


def test_a_full_disk_leaves_no_draft(weights, paper_trained, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(RunFolder, "save", full)
    with pytest.raises(OSError, match="No space"):
        weights.save(LESSONS, paper_trained)
    assert not any((tmp_path / "tuned").iterdir())
