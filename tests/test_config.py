from pathlib import Path

import pytest

from oov_jax import Config, OovJaxError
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
