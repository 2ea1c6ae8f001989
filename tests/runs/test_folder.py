import json
from importlib.metadata import version

from oov_jax.runs.folder import RunFolder


def test_a_home_run_records_the_version_of_its_templates(trained, run, tmp_path):
    config, folder = trained.config.replace(data="home"), RunFolder(tmp_path)
    folder.begin(config, trained.lexicon, trained.vocabulary, trained.dataset())
    home, other = (json.loads((path / "run.json").read_text()) for path in (tmp_path, run))
    assert home["data_versions"]["home-assistant-intents"] == version("home-assistant-intents")
    assert "data_versions" not in other and folder.config() == config
