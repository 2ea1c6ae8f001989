import doctest
import re
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest
from hassil import Intents, TextSlotList, recognize

import oov_jax
from benchmarks.hassil_adapter import house_lists
from oov_jax import HassilAdapter, Refusal
from oov_jax.data.home.annotation import constant_of
from oov_jax.data.home.dataset import split_templates
from oov_jax.data.home.sampler import sample_examples
from oov_jax.data.home.templates import built_in_intents
from oov_jax.data.home.walker import Walker
from oov_jax.forms.trees import to_tree
from oov_jax.refusals import Problem
from tests.support.house import parse_of

GUIDE = Path(__file__).parents[2] / "docs/home-assistant.md"
HERE = {"area": "where it is heard"}
LISTS = house_lists()


@pytest.fixture(scope="module")
def parser(house_run):
    return oov_jax.load(house_run)


@pytest.fixture(scope="module")
def adapter(parser, intents):
    return HassilAdapter(parser, intents, LISTS)


def rewritten(adapter, parse, context=HERE):
    """Rewrite the parse's query, as if the parser had given that parse."""
    with patch.object(oov_jax.Parser, "parse", return_value=parse):
        return adapter.rewrite(parse.query, context)


@pytest.fixture(scope="module")
def intents():
    return built_in_intents()


def meaning(text, intents, lists=None, context=None):
    result = recognize(text, intents, lists, intent_context=context)
    return result and (result.intent.name, {e.name: e.value for e in result.entities_list})


def test_the_guide(parser, monkeypatch):
    monkeypatch.setattr(oov_jax, "load", lambda _: parser)
    text = "\n".join(re.findall(r"```pycon\n(.*?)```", GUIDE.read_text(), re.DOTALL))
    example = doctest.DocTestParser().get_doctest(text, {}, "guide", None, None)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert failed == 0 < attempted


def test_a_right_parse_of_any_intent_is_said_so_that_hassil_reads_the_same(adapter, intents):
    templates = [template for part in split_templates(intents) for template in part]
    examples, unsaid = sample_examples(Walker(intents, Random(0)), templates, 0, floor=2), []
    for example in examples:
        arguments = {
            token: (mention.constant, example.query[slice(*mention.span)])
            for token, mention in zip(
                re.findall(r"[a-z_]+\d", example.given), example.mentions, strict=True
            )
        }
        said = rewritten(adapter, parse_of(example.template, cues=example.cues, **arguments))
        if not (found := meaning(said, intents, LISTS, HERE)):
            unsaid.append(example.logical_form)
            continue
        [[intent, *slots]] = to_tree(example.logical_form)
        wanted = {slot: v if isinstance(v, str) else f"-{v[1]}" for slot, v in slots}
        read = {slot: constant_of(v) for slot, v in found[1].items() if v != HERE["area"]}
        assert (found[0], read) == (intent, wanted)
    assert len(examples) >= 2 * len(intents.intents) and unsaid == []


@pytest.mark.parametrize(
    "parse",
    [
        parse_of("( HassNevermind )", "Turn on the  kitchen lights!"),
        parse_of("( HassNevermind )").decided(Problem.of(Refusal.NEGATED)),
        parse_of("( HassNevermind )", confidence=0.7),
        parse_of("( HassNevermind )", "blah " * 10_000),
        parse_of("( NoSuchIntent )"),
        parse_of("( lambda $0 e ( flight $0 ) )"),
        parse_of("( HassTurnOn ( area area0 ) ( domain light ) )", area0="barn"),
        parse_of("( HassTurnOn ( area den ) ( area attic ) ( domain light ) )"),
        parse_of("( HassSetVolume ( volume_level number0 ) )", number0="900"),
    ],
    ids=range(9),
)
def test_what_is_left_alone(adapter, parse):
    assert rewritten(adapter, parse) == parse.query


def test_a_door_is_unlocked_only_for_a_verb_that_says_so(adapter):
    def said(text, **cues):
        return rewritten(adapter, parse_of("( HassTurnOff ( name front_door ) )", text, 1, cues))

    assert (
        said("kill the front door", action="switch")
        == said("kill the front door")
        == "kill the front door"
    )
    assert said("unbolt the front door", action="lock").startswith("unlock")


def test_a_part_of_a_name_counts_if_it_fits_one_device(adapter, intents):
    def said(name):
        return rewritten(adapter, parse_of("( HassTurnOn ( name light0 ) )", light0=name))

    assert meaning(said("sconce"), intents, LISTS) == ("HassTurnOn", {"name": "wall sconce"})
    assert said("lamp") == "blah"


def test_here_does_not_become_everywhere(adapter, intents):
    def said(text, context):
        return rewritten(adapter, parse_of("( HassTurnOff ( domain light ) )", text), context)

    def slots(text):
        return meaning(said(text, HERE), intents, LISTS, HERE)[1]

    assert slots("kill the lights") == {"domain": "light", **HERE}
    assert slots("kill all the lights everywhere") == {"domain": "light"}
    assert said("kill the lights", None) == "kill the lights"


def test_a_lesson_holds_from_when_it_is_taught_until_it_is_forgotten(house_run, intents):
    parser, text = oov_jax.load(house_run), "fire up the chandelier"
    adapter = HassilAdapter(parser, intents, LISTS)

    def intent():
        return meaning(adapter.rewrite(text), intents, LISTS)[0]

    assert intent() == "HassTurnOn"
    lesson = parser.teach("fire up the lantern", means="kill the lantern", force=True)
    assert intent() == "HassTurnOff"
    parser.forget(lesson)
    assert intent() == "HassTurnOn"


def test_own_templates_lists_and_rules(parser):
    block = {"sentences": ["<brew> {cups} cups of {blend} [for {guest}]"], "slots": {"hot": True}}
    lists = {"cups": {"range": {"from": 1, "to": 9, "digits": False}}, "guest": {"wildcard": True}}
    intents = Intents.from_dict(
        {
            "language": "en",
            "intents": {"Brew": {"data": [block]}},
            "expansion_rules": {"brew": "(brew|make)"},
            "lists": lists,
        }
    )
    blends = {"blend": TextSlotList.from_tuples([("(earl|lady) grey", "tea.grey")])}
    parse = parse_of(
        '( Brew ( blend "tea.grey" ) ( cups number0 ) ( guest guest0 ) ( hot true ) )',
        "make it 2",
        number0="2",
        guest0=("zoë_x", "Zoë {x}"),
    )
    said = rewritten(HassilAdapter(parser, intents, blends), parse)
    assert said == "make two cups of earl grey for Zoë {x}"


def test_a_value_cannot_turn_into_another_command(parser):
    data = {"Open": "note open the door", "Note": "note {item}"}
    intents = Intents.from_dict(
        {
            "language": "en",
            "intents": {name: {"data": [{"sentences": [text]}]} for name, text in data.items()},
            "lists": {"item": {"wildcard": True}},
        }
    )

    adapter = HassilAdapter(parser, intents)
    parses = (parse_of("( Note ( item item0 ) )", item0=item) for item in ("milk", "open the door"))
    assert [rewritten(adapter, parse) for parse in parses] == ["note milk", "blah"]
