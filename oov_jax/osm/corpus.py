"""Parallel text as files: a sentence a line, with words between spaces."""

import io
import sys
import unicodedata
from pathlib import Path

from oov_jax.errors import OovJaxError
from oov_jax.files import read_text
from oov_jax.osm.links import Link, SentencePair, from_pharaoh

MAX_WORDS = 1000


def split_words(sentence: str) -> list[str]:
    words = unicodedata.normalize("NFC", sentence).split(maxsplit=MAX_WORDS)
    if len(words) > MAX_WORDS:
        raise OovJaxError(f"the sentence has more than {MAX_WORDS} words: split it")
    return list(map(sys.intern, words))


def read_corpus(
    source: Path, target: Path, alignment: Path | None = None
) -> tuple[list[SentencePair], list[list[Link]] | None]:
    """Read sentence pairs and any links. Blank lines count, except after the last sentence."""
    paths = [source, target, *([alignment] if alignment else [])]
    files = [io.StringIO(read_text(path, max_bytes=None)).readlines() for path in paths]
    length, longest = max(zip(map(_filled_length, files), paths, strict=True))
    for path, lines in zip(paths, files, strict=True):
        if len(lines) < length:
            raise OovJaxError(
                f"{longest}, line {len(lines) + 1}: {path} has no such line (it has {len(lines)}, "
                f"not {length}); give each file one line for each pair"
            )
    pairs, links = [], []
    for index in range(length):
        try:
            path = source
            source_words = split_words(files[0][index])
            path = target
            pairs.append(SentencePair(source_words, split_words(files[1][index])))
            if alignment:
                path = alignment
                links.append(from_pharaoh(files[2][index], pairs[-1]))
        except OovJaxError as error:
            raise OovJaxError(f"{path}, line {index + 1}: {error}") from None
    return pairs, links if alignment else None


def _filled_length(lines: list[str]) -> int:
    return next((count for count in range(len(lines), 0, -1) if lines[count - 1].strip()), 0)
