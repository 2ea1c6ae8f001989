"""What a Rasa project's `config.yml` and domain ask of the parser that takes its NLU's place."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from oov_jax.data.own.documents import read_documents, yaml_files
from oov_jax.errors import OovJaxError

_DIMENSIONS = """number ordinal time duration amount-of-money phone-number email url temperature
    distance volume""".split()  # noqa: SIM905
_REPLACED = (
    *("Tokenizer", "Featurizer", "DIETClassifier", "IntentClassifier", "RegressionClassifier"),
    *("CRFEntityExtractor", "RegexEntityExtractor", "MitieEntityExtractor", "EntitySynonymMapper"),
    *("ResponseSelector", "SpacyNLP", "MitieNLP"),
)
"""The endings of the names of Rasa's own components whose work the model does."""
_RASAS_THRESHOLD = 0.3
_CONFIGS, _DOMAINS = ("config.yml", "config.yaml"), ("domain.yml", "domain.yaml", "domain")
_NO_DATA = ("tests", "train_test_split", "results", "models")


class Settings(NamedTuple):
    origin: dict[str, Any]
    notes: list[str]
    by_spacy: list[str]
    """The entities that spaCy finds for the project."""


def project_of(path: Path) -> Path | None:
    """Return the project whose folder `path` is, or in whose `data` it lies."""
    above = (each.parent for each in (path, *path.absolute().parents) if each.name == "data")
    names = (*_CONFIGS, *_DOMAINS)
    return next((f for f in (path, *above) if any((f / name).exists() for name in names)), None)


def training_part(path: Path) -> Path:
    """Return a project's `data`, on which alone Rasa trains, and any other path as it is."""
    return path / "data" if project_of(path) == path and (path / "data").is_dir() else path


def training_files(path: Path, *suffixes: str) -> list[Path]:
    """Return the files that train. A project's tests never do, wherever its config lies."""
    is_project = project_of(path) == path or (path / "data").is_dir()
    files = yaml_files(training_part(path), *suffixes)
    return [f for f in files if not (is_project and f.relative_to(path).parts[0] in _NO_DATA)]


def read_settings(path: Path, documents: Sequence[tuple[Path, Any]], format_: str) -> Settings:
    """Read the settings of `path`'s project, and those among the `documents` that train."""
    project, is_read = project_of(path), {file for file, _ in documents}
    own = [project / name for name in (*_CONFIGS, *_DOMAINS)] if project else []
    files = [file for each in own if each.exists() for file in yaml_files(each)]
    others = [
        (file, each) for file in files if file not in is_read for each in read_documents(file)
    ]
    maps = [(file, each) for file, each in (*others, *documents) if isinstance(each, dict)]
    responses = {
        name: texts
        for _, each in maps
        for name, texts in _of_type(each.get("responses"), dict).items()
        if "/" in str(name)
    }
    settings = Settings({"format": format_}, [], [])
    settings.origin["responses"] = json.loads(json.dumps(responses, default=str))
    if intents := [item for _, each in maps for item in _of_type(each.get("intents"), list)]:
        names = (next(iter(item), "") if isinstance(item, dict) else item for item in intents)
        settings.origin["intents"] = sorted(set(map(str, names)))
    for _, config in [each for each in maps if each[1].get("language") not in (None, "")][:1]:
        settings.origin["language"] = str(config["language"] or "no")  # YAML reads no as false
    for file, config in [each for each in maps if "pipeline" in each[1]][:1]:
        for step in _of_type(config["pipeline"], list):
            lacks = _take_step(str(file), _of_type(step, dict), settings)
            settings.notes.extend(f"{file}: {lack}" for lack in lacks)
        if "duckling" in settings.origin and settings.origin.get("language", "en")[:2] != "en":
            settings.notes.append(
                f"{file}: Duckling's entities are found only in digits or English"
            )
        if config.get("imports"):
            settings.notes.append(f"{file}: its imports are not read; copy their examples to data")
    return settings


def _take_step(place: str, step: Mapping[str, Any], settings: Settings) -> Iterator[str]:
    """Add a component's settings to `settings`, and yield what the user should know of it."""
    origin = settings.origin
    name, dimensions = str(step.get("name")), [*map(str, _of_type(step.get("dimensions"), list))]
    if "Duckling" in name:
        origin["duckling"] = [*origin.get("duckling", ()), *(dimensions or _DIMENSIONS)]
        origin |= {key: str(step[key]) for key in ("timezone", "locale") if step.get(key)}
        _check_zone(place, origin.get("timezone", "UTC"))
        if unknown := [each for each in dimensions if each not in _DIMENSIONS]:
            yield f"Duckling's {', '.join(unknown)} is found only where examples mark it"
    elif name == "FallbackClassifier":
        threshold = step.get("threshold", _RASAS_THRESHOLD)
        if type(threshold) not in (int, float) or not 0 <= threshold <= 1:
            raise OovJaxError(f"{place}: the threshold is {threshold!r}; give a number from 0 to 1")
        origin["min_confidence"] = float(threshold)
        yield f"a parse is accepted from a confidence of {threshold:g} at the least, as {name} asks"
    elif name == "SpacyEntityExtractor":
        settings.by_spacy.extend(dimensions or ["PERSON", "ORG", "GPE"])
    elif "." in name or not name.endswith(_REPLACED):
        yield f"{name} is not replaced, and does not run"


def _check_zone(place: str, name: str) -> None:
    try:
        ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise OovJaxError(
            f"{place}: there is no timezone {name!r}; give one such as Europe/Berlin"
        ) from None


def _of_type(value: Any, kind: type) -> Any:
    return value if isinstance(value, kind) else kind()
