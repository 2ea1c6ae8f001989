"""The words of each language, as data: a folder for a language, and a file for a topic."""

from functools import cache
from importlib import resources
from typing import Any

import yaml


@cache
def words(language: str, topic: str) -> dict[str, Any]:
    """Read a language's file on a topic. Callers share the result, and leave it as it is."""
    return yaml.safe_load((resources.files(__package__) / language / f"{topic}.yaml").read_bytes())


@cache
def has_words(language: str, topic: str) -> bool:
    return (resources.files(__package__) / language / f"{topic}.yaml").is_file()
