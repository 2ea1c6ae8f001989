import pytest

from oov_jax import Parse
from oov_jax.default_model.commands import commands_of, joins_only_a_value, with_parts
from oov_jax.default_model.reading import MarkedPhrase, Reading, Word
from oov_jax.refusals import Problem, Refusal
from oov_jax.text.entities import Argument
from oov_jax.text.rewrites import Rewrite
from oov_jax.text.tokens import tokenize

ROLES = "sFij"  # shared, first, inside, joiner


@pytest.mark.parametrize(
    ("query", "roles", "commands"),
    [
        ("pay $5, then lock up", "FijFi", ["pay $5", "lock up"]),
        ("dim the den and hall lights", "ssFjFs", ["dim the den lights", "dim the hall lights"]),
        ("lock the gate and the shed", "FiFjFF", ["lock the gate", "lock the shed"]),
        ("turn the tv on and the fan off", "sFiijFis", ["turn the tv on", "turn the fan off"]),
        ("lock the gate", "Fii", []),
        ("lock gate not shed", "sFsF", []),
    ],
)
def test_commands(query, roles, commands):
    words = [Word(*each, [], [], []) for each in zip(*tokenize(query), strict=True)]
    found = commands_of(Reading(query, words), [ROLES.index(role) for role in roles])
    assert [each.text for each in found] == commands


@pytest.mark.parametrize(
    ("kind", "first"), [("color", "make lamp green"), ("area", "make lamp green end")]
)
def test_a_command_that_ends_in_a_value_shares_no_other_of_its_kind(kind, first):
    query, marks = "make lamp green and fan end", {"green": "color", "end": kind}
    words = [
        Word(word, span, [f"first name {marks[word]}"] if word in marks else ["digits"], [], [])
        for word, span in zip(*tokenize(query), strict=True)
    ]
    found = commands_of(Reading(query, words), [ROLES.index(role) for role in "sFijFs"])
    assert [each.text for each in found] == [first, "make fan end"]


@pytest.mark.parametrize(("rest", "is_one"), [("degrees", True), ("and stop", False)])
def test_the_and_of_a_number(rest, is_one):
    query = f"two and a half {rest}"
    words = [Word(*each, [], [], []) for each in zip(*tokenize(query), strict=True)]
    reading = Reading(query, words, mentions=[MarkedPhrase("number", "two and a half", (0, 14))])
    assert joins_only_a_value(reading, [0] * len(words)) == is_one


def joined(second, form, refusal=None, arguments=(), cues=()):
    """Put hand-made parses of "stop" and of a second command together."""

    def parse(query, form, refusal):
        unjudged = Parse(query, form, form, {}, 0.9, False, None, [])
        return unjudged.decided(refusal and Problem.of(refusal))

    query = f"stop, {second}"
    commands = [Rewrite.of(query, [(cut, "")]) for cut in ((4, len(query)), (0, 6))]
    parts = [parse("stop", "( stop )", None), parse(second, form, refusal)]
    parts[0].arguments, parts[1].cues = dict(arguments), dict(cues)
    return with_parts(parse(query, "( stop )", Refusal.SEVERAL_COMMANDS), commands, parts)


@pytest.mark.parametrize(("second", "form"), [("go", "( go )"), ("stop", "( stop )")])
def test_only_the_parts_are_accepted(second, form):
    parse = joined(second, form)
    assert [each.accepted for each in (parse, *parse.parts)] == [False, True, True]


@pytest.mark.parametrize(
    ("second", "is_named", "is_refused"),
    [("make it red", True, True), ("make it red", False, False), ("next song", True, False)],
)
def test_a_pronoun_for_what_was_just_named_is_not_taken_for_everything(
    second, is_named, is_refused
):
    named = {"name0": Argument("lamp", "stop", (0, 4))} if is_named else {}
    parts = joined(second, "( go )", arguments=named, cues={"scope": "last"}).parts
    expected = [Refusal.OTHER_COMMAND_REFUSED, Refusal.MISSING_VALUE] if is_refused else [None] * 2
    assert [part.refusal for part in parts] == expected


def test_a_refused_command_holds_back_the_others():
    first, second = joined("don't go", "( go )", Refusal.NEGATED).parts
    assert (first.refusal, second.refusal) == (Refusal.OTHER_COMMAND_REFUSED, Refusal.NEGATED)
    assert not first.accepted and first.confidence < 0.3


@pytest.mark.parametrize("form", ["( HassNevermind )", "never_mind"])
def test_a_closing_never_mind_takes_back_the_command(form):
    parse = joined("scrap that", form)
    assert (parse.refusal, parse.parts) == (Refusal.NEGATED, [])


def test_one_thing_that_is_said_in_two_ways_is_one_command():
    parse = joined("halt", "( stop )")
    assert parse.accepted and parse.parts == []
