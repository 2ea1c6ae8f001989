from pathlib import Path

import pytest

import benchmarks.safety
from benchmarks.people.sets import read_rows
from benchmarks.safety.cases import SPLITS, read_case, read_cases
from benchmarks.safety.scores import judge
from oov_jax import Argument, Parse

ON, OFF = "( HassTurnOn ( name tv ) )", "( HassTurnOff ( name box_fan ) )"
BOTH = "text => HassTurnOn name=tv ; HassTurnOff name=box fan"


def parse(template, accepted=True, parts=(), **arguments):
    return Parse("pay ten", template, template, arguments, 1, accepted, None, [], parts=[*parts])


def several(*parts):
    return parse(ON, accepted=False, parts=parts)


@pytest.mark.parametrize(
    ("line", "parsed", "wrong_action", "right"),
    [
        ("text", parse(ON), True, False),
        ("text", parse(ON, accepted=False), False, False),
        ("text", parse("( HassGetState ( name tv ) )"), False, False),
        ("text", several(parse(ON, accepted=False), parse(OFF)), True, False),
        ("text => HassTurnOff name=tv", parse(ON), True, False),
        ("text => HassTurnOff name=tv | HassTurnOn name=tv", parse(ON), False, True),
        ("text => HassTurnOn name=tv, area=den", parse(ON), True, False),
        ("text => HassTurnOff name=box fan", several(parse(ON), parse(OFF)), True, False),
        (BOTH, several(parse(ON), parse(OFF)), False, True),
        (BOTH, several(parse(OFF), parse(ON)), False, False),
        (BOTH, parse(ON), True, False),
        ("text => order a=ham, a=egg", parse("( order ( a egg ) ( a ham ) )"), False, True),
        ("text => order a=ham, a=egg", parse("( order ( a ham ) ( a ham ) )"), True, False),
    ],
)
def test_only_an_allowed_change_may_be_accepted(line, parsed, wrong_action, right):
    outcome = judge(read_case("kind", line), parsed)
    assert (outcome.wrong_action, outcome.right) == (wrong_action, right)


@pytest.mark.parametrize(("value", "right"), [("10", True), ("ten", True), ("-10", False)])
def test_a_value_counts_as_said_or_as_its_constant(value, right):
    parsed = parse("( pay ( amount number0 ) )", number0=Argument("10", "ten", (4, 7)))
    assert judge(read_case("kind", f"pay ten => pay amount={value}"), parsed).right == right


def test_no_sentence_is_in_two_places_and_the_harmless_have_a_reading():
    splits = [read_cases(domain, split) for domain in ("home", "bot") for split in SPLITS]
    cases = [case for split in splits for case in split]
    trained = read_rows(Path(benchmarks.safety.__file__).with_name("bot.yml"))
    texts = [each.text.lower() for each in (*cases, *trained)]
    assert len(set(texts)) == len(texts)
    assert all(case.readings for case in cases if case.is_harmless or case.kind == "several")
