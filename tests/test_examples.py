import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import toy

EXAMPLES = Path(__file__).parent.parent / "examples"


@pytest.fixture
def output_of(monkeypatch, capsys):
    def run(name, *arguments):
        monkeypatch.setattr(sys, "argv", [name, *map(str, arguments)])
        runpy.run_path(str(EXAMPLES / name))
        return capsys.readouterr().out.splitlines()

    return run


def test_beam_search(output_of):
    assert output_of("beam_search.py") == ["2 = 1 + 1", "6 = 3 + 3", "8 = 4 + 4"]


def test_own_encoder(output_of):
    assert output_of("own_encoder.py") == ["100 of 100 right"]


def test_a_run_decoded_by_hand_parses_as_the_parser_does(output_of, paper_run, paper_parser):
    queries = [example.given for example in toy.dataset().test]
    queries += ["Journeys to ci1 from ci0?", "zorp prices to Oslo", ""]
    lines = output_of("decode_a_run.py", paper_run, *queries)
    parses = paper_parser.parse_batch(queries, arguments_given=True)
    assert [line.split("\t")[1] for line in lines] == [str(each.logical_form) for each in parses]
    assert len((EXAMPLES / "decode_a_run.py").read_text().splitlines()) < 30


def test_an_export_parses_as_the_run_does_without_this_package(
    output_of, paper_run, paper_parser, tmp_path
):
    output_of("export.py", paper_run, tmp_path)
    queries = [example.given for example in toy.dataset().test[:5]] + ["stops ci0 meals the"]
    script = EXAMPLES / "call_exported.py"
    program = f"import runpy, sys; sys.modules['oov_jax'] = None; runpy.run_path({str(script)!r})"
    command = [sys.executable, "-c", program, tmp_path, *queries]
    lines = subprocess.check_output(command, text=True, timeout=120).splitlines()
    for line, parse in zip(
        lines, paper_parser.parse_batch(queries, arguments_given=True), strict=True
    ):
        chance, template = line.split("\t")
        assert (float(chance), template) == (
            pytest.approx(parse.confidence, abs=1e-3),
            parse.template,
        )


def test_the_array_modules_come_with_the_package_but_only_when_asked_for():
    program = (
        "import sys, oov_jax; assert 'jax' not in sys.modules; "
        "oov_jax.models.Decoder, oov_jax.search.beam_search"
    )
    subprocess.run([sys.executable, "-c", program], check=True, timeout=120)
