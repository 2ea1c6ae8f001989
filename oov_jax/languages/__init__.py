"""The words of each language, as data: a folder for a language, and a file for a topic."""

from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import Any, ClassVar

import yaml

_TABLES = "says", "actions", "missing", "turns"


@cache
def words(language: str, topic: str) -> dict[str, Any]:
    """Read a language's file on a topic. Callers share the result, and leave it as it is."""
    return yaml.safe_load((resources.files(__package__) / language / f"{topic}.yaml").read_bytes())


@cache
def has_words(language: str, topic: str) -> bool:
    return (resources.files(__package__) / language / f"{topic}.yaml").is_file()


@cache
def words_or_english(language: str, topic: str) -> dict[str, Any]:
    """Read a language's file, with English for what it lacks, or for all if there is none."""
    english, own = words("en", topic), words(language, topic) if has_words(language, topic) else {}
    tables = {key: english[key] | own.get(key, {}) for key in _TABLES if key in english}
    return english | own | tables


@dataclass(frozen=True)
class Wordbook:
    """A language's file on the topic that a subclass names."""

    topic: ClassVar[str]
    language: str

    def __getitem__(self, key: str) -> Any:
        return words_or_english(self.language, self.topic)[key]

    def says(self, key: str, **fields: object) -> str:
        return self["says"][key].format(**fields)
