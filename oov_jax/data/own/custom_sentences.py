"""Home Assistant's custom sentences, said in the user's house."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import home_assistant_intents
from hassil import Intents
from hassil.util import merge_dict

from oov_jax.data.examples import Example
from oov_jax.data.home.annotation import write_example
from oov_jax.data.home.sampler import sample_examples
from oov_jax.data.home.templates import Template
from oov_jax.data.home.walker import NUMBER
from oov_jax.data.own.drafts import Source
from oov_jax.data.own.limits import check_count, check_example
from oov_jax.data.own.own_house import OwnWalker
from oov_jax.errors import OovJaxError, first_line
from oov_jax.forms.intents import name_token
from oov_jax.text.entities import Entry

_HOUSE_RULES = {name: f"[the] {{{name}}}" for name in ("area", "floor", "name")}
_EXAMPLES_OF_A_TEMPLATE = 40
_FEWEST, _MOST = 300, 10_000
_ROUNDS = 20
_FLOOR = 2


def read_sentences(documents: Sequence[tuple[Path, Any]], lexicon: Sequence[Entry]) -> Source:
    own: dict[str, Any] = {}
    places: dict[Any, str] = {}
    for path, document in documents:
        with _blamed_on(str(path)):
            for intent in document.get("intents", {}).values():
                for text in (text for block in intent["data"] for text in _sentences(block)):
                    places[text] = f"{path}, line {text.line}"
            if "language" in own and document.get("language", own["language"]) != own["language"]:
                raise OovJaxError(f"other sentences are in {own['language']}; give one language")
            merge_dict(own, document)
    with _blamed_on(", ".join(str(path) for path, _ in documents)):
        intents = Intents.from_dict(_with_built_ins(own))
        walker = OwnWalker(intents, list(own.get("lists", ())), lexicon)
    templates = [
        Template(name_token(str(intent.name)), text, block)
        for intent in intents.intents.values()
        for block in intent.data
        for text in block.sentence_texts
    ]
    check_count(str(documents[0][0]), len(templates))
    size = min(max(_FEWEST, _EXAMPLES_OF_A_TEMPLATE * len(templates)), _MOST)
    examples: list[tuple[str, Example]] = []
    # A round says each wording once at most, so it takes several to vary the names.
    for _ in range(_ROUNDS):
        for template in templates:
            with _blamed_on(places[template.text]):
                said = write_example(template.intent, {}, walker.walk(template))
            if said.given:
                check_example(places[template.text], said.query, said.logical_form)
                examples.append((places[template.text], said))
        if len(examples) >= size or not templates:
            break
        with _blamed_on(str(documents[0][0])):
            sampled = sample_examples(walker, templates, size // 2, floor=_FLOOR)
        examples += [
            (f"the sentences of {each.template.split()[1]}", each) for each in sampled if each.given
        ]
    has_numbers = any(m.type == NUMBER.type for _, each in examples for m in each.mentions or ())
    return Source(examples, walker.entries(), [NUMBER] * has_numbers)


def _sentences(block: Any) -> list[Any]:
    if not isinstance(block["sentences"], list):
        raise TypeError("sentences is no list")
    return block["sentences"]


def _with_built_ins(own: dict[str, Any]) -> dict[str, Any]:
    """Custom sentences may use the lists and rules that Home Assistant has for their language."""
    language = str(own.get("language", "en"))
    if (built_in := home_assistant_intents.get_intents(language)) is None:
        raise OovJaxError(f"Home Assistant has no language {language!r}; give a code such as en")
    return {
        "language": language,
        "intents": own.get("intents", {}),
        "lists": built_in.get("lists", {}) | own.get("lists", {}),
        "expansion_rules": _HOUSE_RULES
        | built_in.get("expansion_rules", {})
        | own.get("expansion_rules", {}),
        "skip_words": built_in.get("skip_words", []) + own.get("skip_words", []),
    }


@contextmanager
def _blamed_on(place: str) -> Iterator[None]:
    try:
        yield
    except OovJaxError as error:
        raise OovJaxError(f"{place}: {error}") from error
    except RecursionError:
        raise OovJaxError(f"{place}: rules expand without end; make them simpler") from None
    except Exception as error:  # hassil checks nothing, and fails in any way
        cause = f"{error} is missing" if isinstance(error, KeyError) else first_line(error)
        raise OovJaxError(
            f"{place}: not as Home Assistant reads it ({cause}); compare docs/home-assistant.md"
        ) from error
