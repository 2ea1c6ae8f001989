import pytest

from oov_jax.default_model.commands import commands_of, joins_only_a_value
from oov_jax.default_model.reading import Mention, Reading, Word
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


@pytest.mark.parametrize(("rest", "is_one"), [("degrees", True), ("and stop", False)])
def test_the_and_of_a_number(rest, is_one):
    query = f"two and a half {rest}"
    words = [Word(*each, [], [], []) for each in zip(*tokenize(query), strict=True)]
    reading = Reading(query, words, mentions=[Mention("number", "two and a half", (0, 14))])
    assert joins_only_a_value(reading, [0] * len(words)) == is_one
