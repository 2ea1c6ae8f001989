"""Fetching and caching, with a made-up benchmark."""

import hashlib
import io
import shutil
from urllib.error import URLError

import pytest

from oov_jax.data.benchmarks import builders, downloads, load_benchmark
from oov_jax.data.examples import Dataset, Example
from oov_jax.errors import OovJaxError
from oov_jax.text.entities import Entry, Mention, NumberType

CONTENT = "\n".join(f"zürich {number}" for number in range(30)).encode()
URL = "https://example.invalid/toy.txt"


def read_toy(texts):
    kinds = [(Mention("ci", "zürich:ci", (0, 6)), Mention("fn", "1", (7, 8))), (), None]
    examples = tuple(
        Example(line, "( f zürich:ci )", "ci0 fn0", "( f ci0 )", kinds[number % 3])
        for number, line in enumerate(texts["all"].splitlines())
    )
    entries, numbers = (Entry("zürich", "ci", "zürich:ci"),), (NumberType("fn", "number", "{}"),)
    return Dataset(examples[:25], (), examples[25:], entries, numbers)


class Toy(builders.Benchmark):
    """A made-up benchmark."""

    NAME = "toy"
    read = read_toy


EXPECTED = read_toy({"all": CONTENT.decode()})


@pytest.fixture(autouse=True)
def mirror(tmp_path, monkeypatch):
    folder = tmp_path / "mirror"
    folder.mkdir()
    (folder / "toy.txt").write_bytes(CONTENT)
    row = f"toy,all,{URL},{hashlib.sha256(CONTENT).hexdigest()}"
    (tmp_path / "downloads.csv").write_text(f"benchmark,name,url,sha256\n{row}")
    monkeypatch.setattr(downloads, "DOWNLOADS", tmp_path / "downloads.csv")
    monkeypatch.setenv("OOV_JAX_MIRROR", str(folder))
    monkeypatch.setenv("TFDS_DATA_DIR", str(tmp_path / "tfds"))
    monkeypatch.setitem(builders.BUILDERS, "toy", Toy)
    monkeypatch.setattr(downloads, "urlopen", lambda *_, **__: pytest.fail("it used the network"))
    return folder


def refusal(name="toy"):
    with pytest.raises(OovJaxError) as caught:
        load_benchmark(name)
    assert "\n" not in str(caught.value)
    return str(caught.value)


def test_a_data_set_comes_back_whole_in_order_and_quietly(capfd):
    assert load_benchmark("toy") == EXPECTED
    assert capfd.readouterr() == ("", "")


def test_the_second_load_needs_no_source(mirror):
    load_benchmark("toy")
    shutil.rmtree(mirror)
    assert load_benchmark("toy") == EXPECTED


def test_a_bad_mirror_leaves_nothing_behind(mirror, tmp_path):
    (mirror / "toy.txt").unlink()
    assert "cannot read" in refusal()
    (mirror / "toy.txt").write_bytes(CONTENT + b"!")
    assert "toy.txt is corrupt" in refusal()
    assert not list((tmp_path / "tfds").glob("toy/*"))
    (mirror / "toy.txt").write_bytes(CONTENT)
    assert load_benchmark("toy") == EXPECTED


def test_without_a_mirror_files_are_downloaded_and_checked(monkeypatch):
    replies = [URLError("no route"), CONTENT[:-1], CONTENT]

    def urlopen(url, timeout):
        assert url == URL
        if isinstance(reply := replies.pop(0), Exception):
            raise reply
        return io.BytesIO(reply)

    monkeypatch.delenv("OOV_JAX_MIRROR")
    monkeypatch.setattr(downloads, "urlopen", urlopen)
    assert "no route" in refusal()
    assert "is corrupt" in refusal()
    assert load_benchmark("toy") == EXPECTED


@pytest.mark.parametrize("pattern", ["*train.array_record*", "metadata.json", "dataset_info.json"])
def test_a_damaged_cache_is_named(tmp_path, pattern):
    load_benchmark("toy")
    (path,) = (tmp_path / "tfds").glob(f"toy/*/{pattern}")
    path.write_bytes(path.read_bytes()[:40])
    assert f"{path.parent} is damaged" in refusal()


def test_a_data_folder_that_cannot_be_made_is_named(mirror, monkeypatch):
    monkeypatch.setenv("TFDS_DATA_DIR", str(mirror / "toy.txt" / "tfds"))
    assert "set TFDS_DATA_DIR" in refusal()


def test_an_unknown_name_lists_the_known_ones():
    assert "atis, geo, job" in refusal("snips")
