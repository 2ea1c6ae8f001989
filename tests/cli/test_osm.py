import json
import re
import subprocess
import sys

import pytest

from oov_jax.cli.main import main
from oov_jax.osm.corpus import MAX_WORDS
from oov_jax.osm.links import to_pharaoh
from tests.support.parallel import corpus


@pytest.fixture
def files(tmp_path):
    pairs, links = corpus(60)
    texts = [*([" ".join(pair[side]) for pair in pairs] for side in (0, 1)), map(to_pharaoh, links)]
    paths = [tmp_path / name for name in ("source", "target", "links")]
    for path, lines in zip(paths, texts, strict=True):
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return paths


@pytest.fixture
def osm(capsys):
    def run(*arguments):
        assert main(["osm", *map(str, arguments)]) == 0
        return capsys.readouterr().out.splitlines()

    return run


def test_show_prints_each_step_without_importing_jax():
    script = "import sys; from oov_jax.cli.main import main; main(); sys.exit('jax' in sys.modules)"
    command = [sys.executable, "-c", script, "osm", "show", "a b c", "B A C"]
    output = subprocess.check_output([*command, "--alignment", "0-1 1-0 2-2"], text=True)
    assert output.splitlines() == [
        "Insert Gap\t[ ] ^",
        "Generate(b, B)\t[ ] b ^",
        "Jump Back(1)\t^ b",
        "Generate(a, A)\ta ^ b",
        "Jump Forward\ta b ^",
        "Generate(c, C)\ta b c ^",
    ]


def test_train_align_score_and_show_agree(files, osm, tmp_path):
    source, target, links = files
    model = "--model", tmp_path / "model"
    assert osm("train", source, target, *model, "--order", 9) == []
    found = osm("align", source, target)
    assert found == osm("align", source, target, *model)
    links.write_text("\n".join(found))
    scores = osm("score", source, target, *model)
    assert len(scores) == 60 and scores == osm(
        "score", source, target, *model, "--alignment", links
    )
    first = (path.read_text(encoding="utf-8").split("\n")[0] for path in (source, target))
    assert len(osm("show", *model, "--", *first)) == json.loads(scores[0])["operations"]


def test_given_links_are_used(files, osm, tmp_path):
    source, target, links = files
    links.write_text("\n" * 60)
    flags = "--model", tmp_path, "--alignment", links
    osm("train", source, target, *flags)
    assert "Generate|" not in (tmp_path / "operations.arpa").read_text(encoding="utf-8")
    assert all(json.loads(line)["deletions"] > 4 for line in osm("score", source, target, *flags))


def test_a_file_as_windows_saves_it_gives_the_same(files, osm):
    source, target, _ = files
    expected = osm("align", source, target)
    source.write_bytes(b"\xef\xbb\xbf" + source.read_bytes().replace(b"\n", b" \r\n") + b"\r\n")
    assert osm("align", source, target) == expected


@pytest.mark.parametrize(
    ("file", "last_line", "message"),
    [
        (0, b"", "line 60: .*source has no such line"),
        (1, b"a\nb\n", "target, line 61: .*source has no such line"),
        (2, b"", "line 60: .*links has no such line"),
        (2, b"0-0 1-99", "links, line 60: the link 1-99 is out of range"),
        (2, b"0:0", "links, line 60: '0:0' is not a link"),
        (0, b"\xfc", "source, line 60: not UTF-8"),
        (1, b"a " * (MAX_WORDS + 1), "target, line 60: the sentence has more than"),
    ],
    ids=range(7),
)
def test_a_mistake_gets_its_line_number(files, refusal, tmp_path, file, last_line, message):
    files[file].write_bytes(b"".join(files[file].read_bytes().splitlines(True)[:-1]) + last_line)
    line = refusal("osm", "train", *files[:2], "--alignment", files[2], "--model", tmp_path / "m")
    assert re.search(message, line) and not (tmp_path / "m").exists()


def test_other_mistakes(files, refusal, tmp_path):
    model = "--model", tmp_path / "model"
    assert "give 1 to 9" in refusal("osm", "train", *files[:2], *model, "--order", 10)
    assert "cannot read" in refusal("osm", "score", *files[:2], *model)
    assert "out of range" in refusal("osm", "show", "a", "b", "--alignment", "1-0")
    files[0].write_text("\n" * 60)
    assert "no pair has words on both sides" in refusal("osm", "train", *files[:2], *model)
