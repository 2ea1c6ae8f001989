from random import Random

import oov_jax
from oov_jax.text.limits import MAX_CHARACTERS, MAX_WORDS
from tests.support import releases

CLEAN = "order some rice"
PIECES = """turnoff ordersome thehall lihgts douse order rice hall quinoa item0 item99 1/2 ½ 1:30 -5
    +44 (718) may ( ) " \\ ? İ é 漢字 😀 \u200b \ud800 \0"""


def odd_queries():
    """Many lie near a limit, which spelling repair and lessons can push them over."""
    random, pieces = Random(0), [*PIECES.split(), "a" * 70]
    yield from ("turnoff " * 65, "douse " * MAX_WORDS, "é" * MAX_CHARACTERS, "", "?")
    for _ in range(25):
        size = random.choice([1, 2, 5, MAX_WORDS // 2 + 1, MAX_WORDS - 1, MAX_WORDS, MAX_WORDS + 1])
        yield random.choice("  -").join(random.choices(random.sample(pieces, 2), k=size))


def test_no_query_spoils_its_batch(tmp_path, monkeypatch):
    parser = oov_jax.load(releases.unpack("format-1-slots", tmp_path, monkeypatch))
    queries = [each for odd in odd_queries() for each in (CLEAN, odd)]
    parses = parser.parse_batch(queries)
    assert parses[::2] == [parser.parse(CLEAN)] * len(parses[::2])
    for query, parse in zip(queries, parses, strict=True):
        assert parse.query == query and parse.accepted == (parse.reason is None)
        assert all(query[slice(*each.span)] == each.text for each in parse.arguments.values())
