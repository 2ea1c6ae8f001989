import pytest

from oov_jax import Parse
from oov_jax.server.explanation import taken_for, trees


def drawn(nodes):
    return " ".join(n["label"] + f"<{drawn(n['children'])}>" * bool(n["children"]) for n in nodes)


@pytest.mark.parametrize(
    ("form", "wanted"),
    [
        ("( lambda $0 ( and ( to $0 a ) ( b ) ) )", "lambda<$0 and<to<$0 a> b>>"),
        ("( ( f x ) y )", "<f<x> y>"),
        ("answer(top(3, stateid('new york')))", "answer<top<3 stateid<'new york'>>>"),
        ("job(A), \\+ (loc(A,b), c(A))", "job<A> \\+<loc<A b> c<A>>"),
        ("[IN:WEATHER in [SL:PLACE paris ] ]", "IN:WEATHER<in SL:PLACE<paris>>"),
        ("a ) ) b ( c", "a b<c>"),
        ("", ""),
    ],
)
def test_trees_of_each_notation(form, wanted):
    assert drawn(trees(form)) == wanted


def test_what_words_were_taken_for():
    unknown = ["um", "red", "eyes", "bostn", "pronto"]
    query, rewritten = (
        "Um, any red-eyes to Bostn, ok pronto",
        "any night flights to boston ok pronto",
    )
    assert taken_for(Parse(query, "", "", {}, 1, True, None, unknown, rewritten)) == [
        ("um", ""),
        ("red eyes", "night flights"),
        ("bostn", "boston"),
        ("pronto", None),
    ]
