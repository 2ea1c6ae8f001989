from collections import Counter
from random import Random

import pytest
from hassil import sample_expression

from oov_jax import OovJaxError
from oov_jax.text.sentence_templates import RandomExpander, parse_template

RULES = {"turn": parse_template("(turn|switch)")}


class OpenLists(RandomExpander):
    def fill(self, reference):
        return [f"{{{reference.list_name}}}"]


def drawn(template, count, rules=RULES):
    expander = OpenLists(rules, Random(0))
    return Counter(" ".join("".join(expander.draw(template)).split()) for _ in range(count))


def test_the_draws_are_the_wordings_that_hassil_lists():
    template = "[please] <turn> (on;[the] {area} light[s])"
    listed = sample_expression(parse_template(template).expression, None, RULES, expand_lists=False)
    assert drawn(template, 1000).keys() == {" ".join(each.split()) for each in listed}


def test_a_choice_that_is_listed_twice_is_twice_as_likely():
    shares = {text: count / 4000 for text, count in drawn("[a|a|b]", 4000).items()}
    assert shares == pytest.approx({"": 1 / 2, "a": 1 / 3, "b": 1 / 6}, abs=0.03)


def test_a_missing_rule_is_named():
    with pytest.raises(OovJaxError, match="<politely>"):
        drawn("brew <politely>", 1)


def test_rules_that_multiply_are_cut_short():
    rules = {f"r{n}": parse_template(f"<r{n + 1}> " * 10) for n in range(12)}
    with pytest.raises(RecursionError):
        drawn("<r0>", 1, rules | {"r12": parse_template("ha")})
