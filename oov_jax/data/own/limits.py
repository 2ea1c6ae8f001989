"""How large an example, and a file of them, may be."""

from oov_jax.errors import OovJaxError
from oov_jax.forms.grammar import depths
from oov_jax.forms.trees import MAX_DEPTH
from oov_jax.text.form_tokens import form_tokens
from oov_jax.text.limits import MAX_CHARACTERS, MAX_WORDS
from oov_jax.text.tokens import tokenize

MAX_EXAMPLES = 200_000
MAX_FORM_TOKENS = 1000


def check_example(place: str, query: str, form: str) -> None:
    if problem := _problem(query, form):
        raise OovJaxError(f"{place}: {problem}")


def has_words(place: str, query: str, form: str, notes: list[str]) -> bool:
    """Checks the example. One that is only signs or emoji gets a note, to be left out."""
    is_only_signs = bool(query.strip()) and not tokenize(query[:MAX_CHARACTERS]).words
    check_example(place, f"{query} x" if is_only_signs else query, form)
    if is_only_signs:
        notes.append(f"{place}: {query[:20]!r} has no words, and is left out")
    return not is_only_signs


def check_count(place: str, count: int) -> None:
    if count > MAX_EXAMPLES:
        raise OovJaxError(f"{place}: more than {MAX_EXAMPLES:,} examples; train on a part")


def _problem(query: str, form: str) -> str | None:
    for name, text in {"query": query, "logical form": form}.items():
        if not text:
            return f"the {name} is missing; fill it in"
        if len(text) > MAX_CHARACTERS:
            return f"the {name} is longer than {MAX_CHARACTERS:,} characters; shorten it"
        if text.encode(errors="replace").decode() != text:
            return f"the {name} holds half of a character; type it again"
        if "\0" in text:
            return f"the {name} holds a NUL character; delete it, or save the file as UTF-8"
    words, tokens = tokenize(query).words, form_tokens(form)
    if len(words) > MAX_WORDS:
        return f"the query is longer than {MAX_WORDS} words; shorten it"
    if max(depths(tokens)) > MAX_DEPTH:
        return f"brackets are nested more than {MAX_DEPTH} deep; flatten the logical form"
    if len(tokens) > MAX_FORM_TOKENS:
        return f"the logical form has more than {MAX_FORM_TOKENS:,} tokens; shorten it"
    return None
