import shutil

import pytest

import oov_jax
from oov_jax import OovJaxError
from oov_jax.default_model.training.epochs import EpochSampler
from oov_jax.runs.folder import RunFolder
from oov_jax.training import plan, train_runs
from tests.support.events import read_events

WEIGHTS = "network.safetensors"


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".lock")
    return {path: path.read_bytes() for path in files}


def test_a_run_that_was_cut_off_resumes_to_the_same_weights(run, tmp_path, monkeypatch):
    def cut_off(epochs, number, *rest, draw=EpochSampler.draw):
        if number == 4:
            raise KeyboardInterrupt
        return draw(epochs, number, *rest)

    config = RunFolder(run).config().replace(epochs=6)
    whole, cut = tmp_path / "whole", tmp_path / "cut"
    train_runs([(config, RunFolder(whole))])
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(EpochSampler, "draw", cut_off)
        oov_jax.train(config.replace(checkpoint_seconds=0), cut)
    before = RunFolder(cut).checkpoint().history
    with pytest.raises(OovJaxError, match="not trained to its end"):
        oov_jax.load(cut)

    oov_jax.train(config, cut)
    assert (cut / WEIGHTS).read_bytes() == (whole / WEIGHTS).read_bytes()
    assert RunFolder(cut).finished_history()[:4] == before
    assert len(read_events(cut / "tensorboard")) == config.epochs
    assert not (cut / "checkpoints").exists()


@pytest.mark.parametrize(("version", "is_kept"), [(2, False), (3, True)])
def test_only_a_checkpoint_of_an_earlier_network_is_dropped(tmp_path, version, is_kept):
    (tmp_path / "run.json").write_text(f'{{"format_version": {version}}}')
    (tmp_path / "checkpoints/3").mkdir(parents=True)
    RunFolder(tmp_path).drop_outdated_checkpoint()
    assert (tmp_path / "checkpoints").exists() == is_kept


def test_a_copied_run_is_small_and_needs_no_pretrained_model(bot_run, bot, tmp_path, monkeypatch):
    monkeypatch.delattr("oov_jax.data.pretrained.model_files")
    monkeypatch.delattr("oov_jax.data.hub.model_files")
    run = shutil.copytree(bot_run, tmp_path / "run")
    (run / "data.json").unlink()
    assert oov_jax.load(run).parse("bolt the shed") == bot.parse("bolt the shed")
    assert sum(map(len, contents(run).values())) < 100e6


@pytest.mark.parametrize("name", [WEIGHTS, "tokenizer.json", "network.json"])
def test_damage_is_noticed(run, tmp_path, name):
    path = shutil.copytree(run, tmp_path / "run") / name
    path.write_bytes(path.read_bytes()[:-1] + b"\1")
    with pytest.raises(OovJaxError, match="is damaged"):
        oov_jax.load(path.parent)


def test_held_out_examples_are_learned_in_the_end(bot_run, bot):
    network, dataset = bot.model.network, RunFolder(bot_run).dataset()
    assert network.calibration != type(network.calibration)()
    parses = bot.parse_batch(each.query for each in dataset.train)
    wrong = [
        p for p, e in zip(parses, dataset.train, strict=True) if p.logical_form != e.logical_form
    ]
    assert len(wrong) <= 3, wrong  # an eighth of the examples were held out
    assert not any(parse.unknown_words for parse in parses)


def test_training_a_finished_run_changes_nothing(run, tmp_path):
    new = shutil.copytree(run, tmp_path / "new")
    before = contents(tmp_path)
    oov_jax.train(RunFolder(new).config(), new)
    assert contents(tmp_path) == before


def test_a_bracketed_form_is_learned_by_pointing(run, tmp_path):
    def row(kind, start, end):
        slots = f"from [SL:FROM {start} ] to [SL:TO [IN:PLACE the [SL:KIND {end} ] ] ]"
        return f"{kind} from {start} to the {end}\t[IN:{kind.upper()} {kind} {slots} ]"

    starts, ends = ["oslo", "la paz", "lima", "rome", "new york"], ["zoo", "gym", "old inn", "bar"]
    rows = [row(kind, start, end) for kind in ("trip", "price") for start in starts for end in ends]
    (tmp_path / "top.tsv").write_text("\n".join(rows))
    dataset = plan(file=tmp_path / "top.tsv").dataset
    tiny = RunFolder(run).config().replace(data="own", epochs=60, merges=0)
    train_runs([(tiny, RunFolder(tmp_path / "run"))], dataset)
    query, form = row("trip", "cairo", "zoo").split("\t")
    assert oov_jax.load(tmp_path / "run").parse(query).logical_form == form
