import errno

import pytest
from etils import epath

from oov_jax.files import read_text, replacing


def test_a_runs_own_kind_of_path_is_read_too(tmp_path):
    (tmp_path / "names.tsv").write_bytes(b"\xef\xbb\xbfa\r\nb\rc")
    assert read_text(epath.Path(tmp_path, "names.tsv")) == "a\nb\nc"


def test_a_full_disk_leaves_the_old_file_and_no_draft_and_the_error_names_the_file(tmp_path):
    path = epath.Path(tmp_path, "metrics.jsonl")
    path.write_text("old")
    with pytest.raises(OSError, match=r"No space.*/metrics.jsonl'$"), replacing(path) as file:
        file.write("half")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert [*path.parent.iterdir()] == [path] and path.read_text() == "old"
