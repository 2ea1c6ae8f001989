"""Training forms written in one way, so that the model spends nothing on their variants."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

from oov_jax.forms.grammar import is_balanced
from oov_jax.forms.trees import Tree, sort_conjuncts, substitute, to_text, to_tree
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.form_tokens import form_tokens
from oov_jax.text.lexicon import Lexicon


def renumber(given: str, template: str, lexicon: Lexicon) -> tuple[list[str], str]:
    """Return a query's words and its template, numbered as `replace_arguments` numbers.

    Tokens that only the template has get the next free numbers.
    """
    words, arguments = replace_arguments(given, lexicon, given=True)
    renamed = {argument.constant: token for token, argument in arguments.items()}
    counts = Counter(map(lexicon.type_of, renamed))
    for token in form_tokens(template):
        if token not in renamed and (type_ := lexicon.type_of(token)):
            renamed[token] = lexicon.token(type_, counts[type_])
            counts[type_] += 1
    return words, substitute(template, renamed)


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
