import dataclasses
import pickle
from pathlib import Path

import pytest

from oov_jax import Config, OovJaxError
from oov_jax.config import TrainingConfig
from oov_jax.config_files import read_config

SHIPPED = sorted((Path(__file__).parent.parent / "configs").glob("*.py"))


def test_text_takes_the_fields_type():
    config = Config("geo").replace(epochs="3", gamma="0", sort_conjuncts="False", vectors="7")
    assert config == Config("geo", epochs=3, gamma=0.0, sort_conjuncts=False, vectors="7")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"epoch": "3"}, "unknown config field 'epoch': did you mean epochs"),
        ({"epochs": "many"}, "epochs is 'many': give a whole number"),
        ({"epochs": 0}, "give at least 1"),
        ({"learning_rate": "nan"}, "learning_rate is nan"),
        ({"optimizer": "sgd"}, "one of adam, rmsprop"),
        ({"fold": 10}, "give 0 to 9"),
        ({"open": "true"}, "did you mean model"),
        ({"second_look": True}, "did you mean model"),
        ({"training": "3"}, "unknown config field"),
        ({"training": TrainingConfig(epochs=-1)}, "give at least 1"),
        ({"noise": 0.1}, "noise goes with model=open, not paper"),
        ({"model": "open", "tau": 0.1}, "tau goes with model=paper, not open"),
    ],
)
def test_bad_values(changes, message):
    with pytest.raises(OovJaxError, match=message):
        Config("geo").replace(**changes)


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_shipped_configs_are_found_from_anywhere(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert read_config(path.stem) == read_config(f"configs/{path.name}") == read_config(str(path))
    assert read_config(path.stem).data.startswith(path.stem.split("_")[0])


def test_a_field_is_set_and_read_without_its_section():
    config = Config("geo", epochs=3, tau=0.9).replace(folds=5)
    assert (config.training.epochs, config.paper.tau, config.splitting.folds) == (3, 0.9, 5)
    assert config.epochs == 3 and dataclasses.replace(config, epochs=4).training.epochs == 4
    copies = (
        eval(repr(config)),
        Config.from_json(config.to_json()),
        pickle.loads(pickle.dumps(config)),
    )
    assert set(copies) == {config}


def test_a_change_of_family_drops_the_old_familys_settings():
    paper = read_config("home_open").replace(model="paper", tau=0.9)
    assert (paper.open, paper.tau, paper.epochs) == (Config("home").open, 0.9, 4)
    assert paper.replace(model="open").paper == Config("home").paper
