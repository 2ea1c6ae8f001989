"""Logical forms as bracket trees, and the canonical form that says when two are the same."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import count, islice, permutations
from typing import Any, TypeAlias

from oov_jax.text.form_tokens import form_tokens

Tree: TypeAlias = "list[str | Tree]"
"""What stands between two brackets, or the whole form. It serves S-expressions and Prolog alike."""

MAX_DEPTH = 100

_UNORDERED = {"and", "or"}
_BINDERS = {"lambda", "exists", "argmax", "argmin", "count", "sum", "max", "min", "the"}
_PROLOG_VARIABLE = re.compile(r"[A-Z]|_\d+")
_PROLOG_OPERATORS = {",", ";", "\\+"}
_MAX_RENAMINGS = 720


def substitute(form: str, replacements: Mapping[str, str]) -> str:
    """Replace whole tokens, all at once."""
    return " ".join(replacements.get(token, token) for token in form_tokens(form))


def to_tree(form: str) -> Tree:
    """Nest a form's tokens by their brackets. Raise `ValueError` if these do not pair up."""
    stack: list[Tree] = [[]]
    for token in form_tokens(form):
        if token == "(":
            if len(stack) > MAX_DEPTH:
                raise ValueError(f"brackets are nested more than {MAX_DEPTH} deep")
            stack.append([])
        elif token != ")":
            stack[-1].append(token)
        elif len(stack) == 1:
            raise ValueError("a bracket closes that never opened")
        else:
            closed = stack.pop()
            stack[-1].append(closed)
    if len(stack) > 1:
        raise ValueError("a bracket never closes")
    return stack[0]


def to_text(tree: Tree) -> str:
    return " ".join(item if isinstance(item, str) else f"( {to_text(item)} )" for item in tree)


def canonical(form: str) -> str:
    """Return a text that forms share if they differ only in conjunct order and variable names."""
    tree = _name_variables_by_depth(to_tree(form), {}, 0)
    free = sorted({token for token in _leaves(tree) if _PROLOG_VARIABLE.fullmatch(token)})
    # Prolog's variables have no binder to be named after, so the least naming stands for all.
    return min(
        to_text(sort_conjuncts(_rename(tree, dict(zip(order, names, strict=False))), to_text))
        for order in islice(permutations(free), _MAX_RENAMINGS)
        for names in [(f"_{number}" for number in count())]
    )


_remembered_canonical = lru_cache(maxsize=100_000)(canonical)


def is_same_form(form: str | None, other: str | None) -> bool:
    if form is None or other is None or form == other:
        return form == other
    try:
        return _remembered_canonical(form) == _remembered_canonical(other)
    except ValueError:  # a form whose brackets don't pair up equals nothing else
        return False


def sort_conjuncts(tree: Tree, key: Callable[[Tree], Any], *, is_arguments: bool = False) -> Tree:
    """Sort the children of `and` and `or`, and Prolog's goals, but no predicate's arguments."""
    items: Tree = [
        item
        if isinstance(item, str)
        else sort_conjuncts(item, key, is_arguments=before not in _PROLOG_OPERATORS)
        for before, item in zip([",", *map(_as_token, tree)], tree, strict=False)
    ]
    if items and _as_token(items[0]) in _UNORDERED:
        return [items[0], *sorted(items[1:], key=lambda item: key([item]))]
    if is_arguments:
        return items
    branches = [_join(sorted(_split(branch, ","), key=key), ",") for branch in _split(items, ";")]
    return _join(sorted(branches, key=key), ";")


def _as_token(item: "str | Tree") -> str:
    return item if isinstance(item, str) else ")"


def _split(items: Tree, separator: str) -> list[Tree]:
    parts: list[Tree] = [[]]
    for item in items:
        if item == separator:
            parts.append([])
        else:
            parts[-1].append(item)
    return parts


def _join(parts: list[Tree], separator: str) -> Tree:
    joined: Tree = []
    for part in parts:
        joined += [separator, *part]
    return joined[1:]


def _leaves(tree: Tree) -> Iterator[str]:
    for item in tree:
        yield from [item] if isinstance(item, str) else _leaves(item)


def _rename(tree: Tree, names: Mapping[str, str]) -> Tree:
    return [
        names.get(item, item) if isinstance(item, str) else _rename(item, names) for item in tree
    ]


def _name_variables_by_depth(tree: Tree, names: Mapping[str, str], depth: int) -> Tree:
    match tree:
        case [str(head), str(variable), _, *_] if head in _BINDERS and variable.startswith("$"):
            names, depth = {**names, variable: f"$bound{depth}"}, depth + 1
    return [
        names.get(item, item)
        if isinstance(item, str)
        else _name_variables_by_depth(item, names, depth)
        for item in tree
    ]
