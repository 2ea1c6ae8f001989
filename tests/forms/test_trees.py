import pytest

from oov_jax.forms.normalizing import in_usual_order
from oov_jax.forms.trees import canonical, to_tree
from oov_jax.text.form_tokens import form_tokens


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("( and ( a x ) ( or ( b x ) ( c x ) ) )", "( and ( or ( c x ) ( b x ) ) ( a x ) )"),
        (
            "( lambda $0 e ( and ( exists $1 ( a $0 $1 ) ) ( exists $2 ( b $2 ) ) ) )",
            "( lambda $x e ( and ( exists $0 ( b $0 ) ) ( exists $v ( a $x $v ) ) ) )",
        ),
        ("job ( ANS ) , \\+ loc ( ANS , x )", "\\+ loc ( ANS , x ) , job ( ANS )"),
        ("a ( A , B ) , b ( B )", "b ( A ) , a ( X , A )"),
        ("j ( x ) , ( a ( x ) ; b ( x ) )", "( b ( x ) ; a ( x ) ) , j ( x )"),
    ],
)
def test_same(one, other):
    assert canonical(one) == canonical(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("( from a b )", "( from b a )"),
        ("( and ( a ) ( a ) )", "( and ( a ) )"),
        ("( lambda $0 e ( exists $1 ( a $0 $1 ) ) )", "( lambda $0 e ( exists $1 ( a $1 $0 ) ) )"),
        ("loc ( A , ANS )", "loc ( ANS , A )"),
        ("a ( A , B ) , b ( B )", "a ( A , B ) , b ( A )"),
        ("\\+ a ( x ) , b ( x )", "a ( x ) , \\+ b ( x )"),
        ("a , b ; c", "a ; b , c"),
        ("company ( ANS , Dell )", "company ( ANS , IBM )"),
    ],
)
def test_different(one, other):
    assert canonical(one) != canonical(other)


def test_a_quoted_constant_is_one_token():
    assert form_tokens("a(X,'cobol ii')") == ["a", "(", "X", ",", "'cobol ii'", ")"]


@pytest.mark.parametrize("form", ["( a", "a )", "(" * 5000 + ")" * 5000])
def test_bad_brackets_are_refused(form):
    with pytest.raises(ValueError, match="bracket"):
        to_tree(form)


def test_conjuncts_take_their_commonest_order():
    usual, rare = "( and ( z $0 ) ( a $0 ) )", "( and ( a $0 ) ( z $0 ) )"
    assert in_usual_order([usual, rare, usual]) == [usual] * 3


def test_a_form_with_a_slip_in_its_brackets_keeps_its_order():
    forms = ["( and ( b ) ( a ) ) )", "( and ( b ) ( a )"]
    assert in_usual_order(forms) == forms
