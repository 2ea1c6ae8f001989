"""What the page shows of a parse."""

from collections.abc import Sequence
from datetime import datetime
from difflib import SequenceMatcher
from typing import Any, TypedDict

from oov_jax.forms.trees import substitute, to_text, to_tree
from oov_jax.parsing.intents import intent_of
from oov_jax.parsing.results import Candidate, Parse
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.form_tokens import form_tokens
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.quantities import whole_span
from oov_jax.text.tokens import Span, tokenize


class Node(TypedDict):
    label: str
    children: list["Node"]


def explanation(
    parse: Parse, candidates: Sequence[Candidate], lexicon: Lexicon, now: datetime | None = None
) -> dict[str, Any]:
    shown = min(candidates, key=lambda each: each.logical_form != parse.logical_form, default=None)
    return {
        "parse": parse.to_json(now),
        "trees": [
            tree for each in parse.parts or [parse] for tree in trees(each.logical_form or "")
        ],
        "phrases": phrases(parse.query, lexicon) if parse.logical_form else [],
        **_slots(parse),
        "taken_for": taken_for(parse),
        "attention": shown
        and {
            "is_of_parse": shown.logical_form == parse.logical_form,
            "words": shown.words,
            "pieces": shown.pieces,
            "weights": shown.attention.astype(float).round(3).tolist(),
        },
    }


def phrases(query: str, lexicon: Lexicon) -> list[dict[str, Any]]:
    """Cut a query into what one tap marks: a listed name, a whole number or code, or a word."""
    numeric = {each.type for each in lexicon.number_types}
    listed = replace_arguments(query, lexicon).arguments.items()
    names = {
        each.span[0]: each.span for token, each in listed if lexicon.type_of(token) not in numeric
    }
    spans: list[Span] = []
    for word in tokenize(query).spans:
        if not spans or word[0] >= spans[-1][1]:
            spans.append(whole_span(query, names.get(word[0], word)))
    return [{"span": span, "is_name": span in names.values()} for span in spans]


def _slots(parse: Parse) -> dict[str, list[Any]]:
    """Return the parse's slots as the page's form holds them."""
    intent, marks, implied = intent_of(parse), [], []
    constants = {token: each.constant for token, each in parse.arguments.items()}
    for at, slot in enumerate(intent.slots if intent else (), 1):
        tree = to_tree(parse.template or "")[0][at]
        if isinstance(tree[1], str) and tree[1] in constants:
            marks.append(slot.to_json() | {"constant": constants[tree[1]]})
        else:
            implied.append(substitute(to_text([tree]), constants))
    return {"marks": marks, "implied": implied}


def trees(form: str) -> list[Node]:
    """Nest a form for drawing. Heads stand as in `(f x)`, or as in `f(x)` if a name opens it."""
    tokens = form_tokens(form)
    heads_are_outside = bool(tokens) and tokens[0] not in "([{"
    path = [Node(label="", children=[])]
    for before, token in zip([",", *tokens], tokens, strict=False):
        parent = path[-1]
        if token in "([{":
            if not (heads_are_outside and before not in ",([{}])"):
                parent["children"].append(Node(label="", children=[]))
            path.append(parent["children"][-1])
        elif token in ")]}":
            del path[max(1, len(path) - 1) :]
        elif before in "([" and not heads_are_outside:
            parent["label"] = token
        elif token != ",":
            parent["children"].append(Node(label=token, children=[]))
    return path[0]["children"]


def taken_for(parse: Parse) -> list[tuple[str, str | None]]:
    """Pair each rewritten run of words with its reading, and other unknown words with `None`."""
    said, read = tokenize(parse.query).words, tokenize(parse.rewritten or parse.query).words
    pairs: list[tuple[str, str | None]] = []
    for kind, start, end, first, last in SequenceMatcher(None, said, read, False).get_opcodes():
        old, new = said[start:end], read[first:last]
        if kind == "equal":
            pairs += [(word, None) for word in old if word in parse.unknown_words]
        elif old:
            pairs.append((" ".join(old), " ".join(new)))
    return list(dict.fromkeys(pairs))
