import json

import pytest

from oov_jax import OovJaxError
from oov_jax.data.examples import Dataset
from oov_jax.data.own.loading import dataset_of, read_examples
from oov_jax.data.own.review import review

NLU = r"""nlu:
- intent: track
  examples: |
    - is [PZ-48213](Order-ID) in [Chicago](city)
- lookup: city
  examples: |
    - São Paulo
- regex: Order-ID
  examples: |
    - [A-Z]{2}-\d{5}
"""


def source_of(text, folder):
    (folder / "nlu.yml").write_text(text, "utf-8")
    return read_examples(folder / "nlu.yml")


def test_entries_can_be_had_as_the_file_spells_them(tmp_path):
    entries = dataset_of(source_of(NLU, tmp_path)).spelled_entries()
    assert {entry.phrase for entry in entries} == {"São Paulo", "Chicago", "PZ-48213"}


def test_regexes_are_kept_under_their_type(tmp_path):
    source = source_of(NLU, tmp_path)
    stored = json.loads(json.dumps(dataset_of(source).to_json()))
    assert Dataset.from_json(stored).patterns == (("order_id", r"[A-Z]{2}-\d{5}"),)
    assert Dataset.from_json(stored) == dataset_of(source)
    assert review(source) == []


def test_a_broken_regex_is_named(tmp_path):
    with pytest.raises(OovJaxError, match="line 10: the regex Order-ID is not valid"):
        source_of(NLU.replace("[A-Z]", "([A-Z]"), tmp_path)
