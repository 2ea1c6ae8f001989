import io
import itertools
import shutil
from pathlib import Path

import oov_jax
from oov_jax.cli.main import main
from oov_jax.retraining import retraining
from oov_jax.runs import replacement
from oov_jax.runs.folder import RunFolder

TINY = ["--config.epochs=2", "--config.counterexamples=0", "--config.hidden_size=16"]


def retrain(*arguments):
    return main(["retrain", *map(str, arguments)])


def test_it_asks_keeps_lessons_and_lists_what_got_worse(paper_run_copy, monkeypatch, capsys):
    teacher = oov_jax.load(paper_run_copy)
    teacher.teach("zorps to Oslo", means="meals to Oslo")
    teacher.save()
    monkeypatch.setattr("sys.stdin", io.StringIO("\nyes\n"))
    assert retrain(paper_run_copy, "--config.epochs=1") == 1
    output, errors = capsys.readouterr()
    assert "  was: ( lambda" in output and "were right and are now wrong" in output
    assert "is unchanged" in errors and RunFolder(paper_run_copy).config().epochs == 30

    teacher.teach("blips to Oslo", means="fares to Oslo")
    teacher.save()
    assert retrain(paper_run_copy, "--config.epochs=1") == 0
    parser = oov_jax.load(paper_run_copy)
    assert parser.config.epochs == 1 and parser.lessons == teacher.lessons


def test_a_kill_at_any_step_leaves_one_whole_run(paper_run, tmp_path, monkeypatch):
    def epochs_of(trained):
        assert trained.config.epochs == trained.checkpoint.epoch and trained.dataset().train
        return trained.config.epochs

    def model_files(folder):
        files = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
        return {path: (folder / path).read_bytes() for path in files if str(path)[0] != "."}

    def dying(function):
        def call(*arguments):
            if next(steps) == fatal:
                raise KeyboardInterrupt
            return function(*arguments)

        return call

    ready, seen, contents = shutil.copytree(paper_run, tmp_path / "ready"), [], {}
    with retraining(RunFolder(ready)) as work:
        work.train(None, {"epochs": "1"})
    for fatal in itertools.count():
        folder, steps = shutil.copytree(ready, tmp_path / str(fatal)), itertools.count()
        with monkeypatch.context() as patch:
            patch.setattr(replacement, "_copy", dying(replacement._copy))
            patch.setattr(Path, "rename", dying(Path.rename))
            try:
                with retraining(RunFolder(folder)) as work:
                    work.commit()
                break
            except KeyboardInterrupt:
                pass
        run = RunFolder(folder)
        loaded = run.load()
        with retraining(run):  # it finishes the swap, and a lesson then asks for the examples
            seen.append(epochs_of(loaded))
        assert run.config().epochs == seen[-1] and not (folder / ".incoming").exists()
        assert seen[-1] == 30 or RunFolder(folder / "previous").config().epochs == 30
        contents.setdefault(seen[-1], model_files(folder))
        assert model_files(folder) == contents[seen[-1]]
    assert seen == sorted(seen, reverse=True) and set(seen) == {30, 1}


def test_mistakes(refusal, paper_run_copy, tmp_path):
    assert "nothing to restore" in refusal("retrain", paper_run_copy, "--restore")
    assert "is not a run" in refusal("retrain", tmp_path / "none")
    assert "cannot read" in refusal("retrain", paper_run_copy, tmp_path / "none.tsv")
    with RunFolder(paper_run_copy).locked():
        assert "another process" in refusal("retrain", paper_run_copy, "--yes")
