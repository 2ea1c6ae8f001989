import errno

import pytest
from etils import epath

from oov_jax.files import replacing


def test_a_full_disk_leaves_the_old_file_and_no_draft_and_the_error_names_the_file(tmp_path):
    path = epath.Path(tmp_path, "metrics.jsonl")
    path.write_text("old")
    with pytest.raises(OSError, match=r"No space.*/metrics.jsonl'$"), replacing(path) as file:
        file.write("half")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert [*path.parent.iterdir()] == [path] and path.read_text() == "old"
