import json
import os
import subprocess
import sys

import pytest
from jaxlib.xla_client import generate_pjrt_gpu_plugin_options

from oov_jax.cli.lines import batches_of_lines
from oov_jax.cli.main import _COMMANDS, main
from tests.support import commands, toy


def test_parse_prints_a_line_for_each_argument(run, parser, capsys):
    assert main(["parse", str(run), "meals to Oslo", "--beam-size", "5", ""]) == 0
    form = parser.parse("meals to Oslo").logical_form
    assert capsys.readouterr().out == f"{form}\n\tnot accepted: the query is empty\n"


def test_parse_takes_a_threshold_and_gives_a_refusal_s_code(run, capsys):
    for threshold in "01":
        flags = "--json", "--min-confidence", threshold
        assert main(["parse", str(run), "meals to Oslo", *flags]) == 0
    lenient, strict = map(json.loads, capsys.readouterr().out.splitlines())
    assert (lenient["refusal"], strict["refusal"]) == (None, "unsure")


def test_parse_answers_line_by_line_with_no_noise_of_a_closed_pipe_or_an_unwritable_cache(
    tagger_run, tmp_path, monkeypatch
):
    (tmp_path / "file").touch()
    monkeypatch.setenv("JAX_COMPILATION_CACHE_DIR", str(tmp_path / "file" / "cache"))
    with commands.start("parse", tagger_run, "--json") as process:
        for query in ("lock the gate", "", "unlock the shed"):
            print(query, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["query"] == query
        process.stdout.close()
        print("one more", file=process.stdin, flush=True)
        assert process.stderr.read() == ""


def test_lines_as_they_are_really_saved(tmp_path):
    content = "\ufeffcafé\r\n\nb\r".encode() + b"\xff\n" + b"x" * 10**6 + "\né".encode() * 50_000
    (tmp_path / "lines").write_bytes(content)
    descriptor = os.open(tmp_path / "lines", os.O_RDONLY)
    lines = [line for batch in batches_of_lines(descriptor, 100) for line in batch]
    os.close(descriptor)
    assert lines[:4] == ["café", "", "b", "\ufffd"] and lines[5:] == ["é"] * 50_000
    assert 10_000 < len(lines[4]) < 100_000


def test_evaluate_measures_pairs_and_lists_wrong_parses(run_copy, tmp_path, capsys):
    pairs = tmp_path / "pairs.tsv"
    pairs.write_text("word\tsynonym\nfares\tprices\nmeals\tjourneys\nboat\tship\n")
    assert main(["evaluate", "--workdir", str(run_copy), "--pairs", str(pairs), "--json"]) == 0
    measures = json.loads(capsys.readouterr().out)
    names = ("test_accuracy", "end_to_end_accuracy", "reference_accuracy", "oov_accuracy", "pairs")
    assert [measures[name] for name in names] == [100, 100, 100, 50, 2]
    assert measures["unmatched_pairs"] == [["boat", "ship"]]
    wrong = [json.loads(line) for line in (run_copy / "wrong_test.jsonl").read_text().splitlines()]
    assert len(wrong) == sum("meals" in example.given for example in toy.dataset().test)
    assert all("journeys" in row["query"] and "meal" in row["gold"] for row in wrong)


def test_evaluate_shows_what_thresholds_accept(run_copy, capsys):
    assert main(["evaluate", "--workdir", str(run_copy)]) == 0
    [line] = [line for line in capsys.readouterr().out.splitlines() if "the run's own" in line]
    assert line.split() == ["0.35", "(the", "run's", "own)", "40", "100.0%", "0", "0.0%"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("train --config geo_argtransfer --config.hiden_size=3", "did you mean hidden_size"),
        ("train --config nothing", "one of atis_"),
        ("train --config geo_argtransfer --population seed", "as in seed=0,1,2"),
        ("train --config geo_argtransfer --population seed=0..99999999999", "1 to 1000 values"),
        ("train --config geo_argtransfer --coordinator 127.0.0.1:1", "needs --hosts"),
        ("train --lexicon names.tsv", "goes with a FILE"),
        ("parse nowhere hello", "is not a run"),
        ("parse nowhere hello --min-confidence 70", "'70' is not a number from 0 to 1"),
        ("serve nowhere --min-confidence nan", "'nan' is not a number from 0 to 1"),
        ("evaluate --workdir nowhere --pairs absent.tsv", "cannot read absent.tsv"),
        ("translate", "invalid choice"),
    ],
)
def test_mistakes_get_one_line(refusal, arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert message in refusal(*arguments.split())
    assert not list(tmp_path.iterdir())


def test_a_mistake_in_a_config_file(refusal, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from oov_jax import Config\nconfig = Config('geo', layers=2)"
    )
    assert "'layers'" in refusal("train", "--config", tmp_path / "mine.py")


def test_a_damaged_checkpoint_gets_one_line(paper_run_copy):
    files = [path for path in (paper_run_copy / "checkpoints").rglob("*") if path.is_file()]
    max(files, key=lambda path: path.stat().st_size).write_bytes(b"cut short")
    with commands.start("parse", paper_run_copy, "meals") as process:
        output, errors = process.communicate()
    assert (process.returncode, output, errors.count("\n")) == (1, "", 1)
    assert "is damaged" in errors


def test_a_closed_standard_input(refusal, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    assert "give a QUERY" in refusal("parse", "nowhere")


def test_a_command_keeps_compiled_programs(tagger_run, tmp_path, monkeypatch):
    monkeypatch.delenv("JAX_COMPILATION_CACHE_DIR")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    commands.run("parse", tagger_run, "lock the gate")
    assert any((tmp_path / "oov-jax" / "compiled").iterdir())


def test_no_help_imports_jax():
    script = f"""
import contextlib, sys
from oov_jax.cli.main import main
for words in [[], *([name] for name in {_COMMANDS})]:
    with contextlib.suppress(SystemExit):
        main([*words, "--help"])
sys.exit("jax" in sys.modules)
"""
    assert "commands:" in subprocess.check_output([sys.executable, "-c", script], text=True)


@pytest.mark.parametrize("command", _COMMANDS)
def test_help_shows_an_example(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    assert f"example:\n  oov-jax {command} " in capsys.readouterr().out


@pytest.mark.parametrize(
    ("chosen", "preallocates"),
    [
        ({}, False),
        ({"XLA_PYTHON_CLIENT_PREALLOCATE": "true"}, True),
        ({"XLA_PYTHON_CLIENT_MEM_FRACTION": ".4"}, True),
        ({"XLA_CLIENT_MEM_FRACTION": ".4"}, True),
    ],
)
def test_a_command_leaves_gpu_memory_for_others(refusal, monkeypatch, chosen, preallocates):
    others = {name: value for name, value in os.environ.items() if "XLA" not in name}
    monkeypatch.setattr(os, "environ", others | chosen)
    refusal("retrain", "nowhere")
    assert generate_pjrt_gpu_plugin_options().get("preallocate", True) == preallocates
