"""One order for conjuncts, so that the model spends no probability on their permutations."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from oov_jax.forms.grammar import is_balanced
from oov_jax.forms.trees import Tree, sort_conjuncts, to_text, to_tree
from oov_jax.text.form_tokens import form_tokens


def in_usual_order(forms: Sequence[str]) -> list[str]:
    """Sort each form's conjuncts by how early their predicate tends to come in `forms`."""
    places = defaultdict(list)
    for form in forms:
        names = _names(form)
        for place, name in enumerate(names):
            places[name].append(place / len(names))
    usual_place = {name: fmean(shares) for name, shares in places.items()}

    def key(conjunct: Tree) -> list[tuple[float, str]]:
        return [(usual_place[name], name) for name in _names(to_text(conjunct))]

    trees = (form for form in set(forms) if is_balanced(form_tokens(form)))
    ordered = {form: to_text(sort_conjuncts(to_tree(form), key)) for form in trees}
    return [ordered.get(form, form) for form in forms]


def _names(form: str) -> list[str]:
    return [token for token in form_tokens(form) if token not in ("(", ")", ",", ";")]
