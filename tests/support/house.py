"""The default model, tiny, on a few sentences of `home`; and parses that are made by hand."""

from unittest.mock import patch

import pytest

from oov_jax import Argument, Parse
from oov_jax.cli.main import main
from oov_jax.data.home import dataset
from oov_jax.data.home.sampler import sample_examples

SENTENCES = """
language: en
intents:
  HassTurnOn:
    data:
      - sentences: ["(turn on|fire up) [the] lights in [the] {area}"]
        slots: {domain: light}
      - sentences: ["(turn on|fire up) [the] {name}"]
  HassTurnOff:
    data:
      - sentences: ["(turn off|kill) [the] lights in [the] {area}"]
        slots: {domain: light}
      - sentences: ["(turn off|kill) [the] {name}"]
lists:
  area: {values: [kitchen, living room, office, café, den, snug]}
  name:
    values:
      - {in: desk lamp, out: desk lamp, context: {domain: light}}
      - {in: lantern, out: lantern, context: {domain: light}}
      - {in: front door, out: front door, context: {domain: lock}}
      - {in: ceiling fan, out: ceiling fan, context: {domain: fan}}
"""


@pytest.fixture(scope="session")
def house_run(shared, tiny_flags):
    """Sure of the wordings of `SENTENCES`, with its areas and with any device of a house."""

    def train(run):
        sentences = run.with_suffix(".yaml")
        sentences.write_text(SENTENCES, "utf-8")
        command = ["train", str(sentences), f"--workdir={run}", "--config.epochs=25", *tiny_flags]
        assert main(command) == 0

    return shared("house", train)


def small_home(language):
    """Draw a tenth of `home`."""

    def fewer(walker, templates, size, floor=0, **options):
        return sample_examples(walker, templates, size // 10, **options)

    with patch.object(dataset, "sample_examples", fewer):
        return dataset.load_home(language)


def parse_of(template, query="blah", confidence=1.0, cues=(), **said):
    """Make an accepted parse. Each argument is `token=text` or `token=(constant, text)`."""
    pairs = {token: (own, own) if isinstance(own, str) else own for token, own in said.items()}
    arguments = {token: Argument(*pair, (0, 0)) for token, pair in pairs.items()}
    return Parse(query, template, template, arguments, confidence, True, None, [], cues=dict(cues))
