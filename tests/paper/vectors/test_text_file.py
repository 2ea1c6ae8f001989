import numpy as np
import pytest

from oov_jax import OovJaxError
from oov_jax.paper.vectors.source import Vectors


def vectors_in(tmp_path, content):
    (path := tmp_path / "vectors.txt").write_bytes(content)
    return Vectors(str(path))


@pytest.mark.parametrize(
    "text",
    [
        "big 3 4\ncafé 0 -2\n",
        "2 2\nbig 3 4 \ncafé 0 -2 ",
        "\ufeffbig\t3\t4\r\n\r\ncafé\t0\t-2e0\r\n",
        "Big 1 0\nbig 3 4\nCafé 0 -2\n",
    ],
)
def test_glove_and_word2vec(tmp_path, text):
    vectors = vectors_in(tmp_path, text.encode())(["café", "absent", "big"])
    np.testing.assert_allclose(vectors, [[0, -1], [0, 0], [0.6, 0.8]], rtol=1e-6)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no word vectors"),
        (b"a 1 2\nbig 1\n", "line 2"),
        (b"a 1 2\nbig 1 nan\n", "line 2"),
        (b"big 0,5 0,2\n", "line 1"),
        (b"\x1f\x8b\x08\x00\xff", "line 1"),
    ],
)
def test_bad_files(tmp_path, content, message):
    with pytest.raises(OovJaxError, match=message):
        vectors_in(tmp_path, content)(["big"])
