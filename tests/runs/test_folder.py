import json
from importlib.metadata import version

from oov_jax.runs.folder import RunFolder


def test_a_home_run_records_the_version_of_its_templates(paper_trained, paper_run, tmp_path):
    config, folder = paper_trained.config.replace(data="home"), RunFolder(tmp_path)
    folder.begin(config, paper_trained.lexicon, paper_trained.vocabulary, paper_trained.dataset())
    home, other = (json.loads((path / "run.json").read_text()) for path in (tmp_path, paper_run))
    assert home["data_versions"]["home-assistant-intents"] == version("home-assistant-intents")
    assert "data_versions" not in other and folder.config() == config
