"""Argument tokens in a template, numbered as those of its query are."""

from collections import Counter

from oov_jax.forms.trees import substitute
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.form_tokens import form_tokens
from oov_jax.text.lexicon import Lexicon


def renumber(given: str, template: str, lexicon: Lexicon) -> tuple[list[str], str]:
    """A training pair, numbered as `replace_arguments` numbers.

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
