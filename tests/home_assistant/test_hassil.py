import doctest
import re
from pathlib import Path
from random import Random

import pytest
from hassil import Intents, TextSlotList, recognize

import oov_jax
from benchmarks.hassil_adapter import house_lists
from oov_jax import Argument, HassilAdapter, Parse
from oov_jax.data.home.annotation import constant_of
from oov_jax.data.home.dataset import split_templates
from oov_jax.data.home.sampler import sample_examples
from oov_jax.data.home.templates import english_intents
from oov_jax.data.home.walker import Walker
from oov_jax.forms.trees import to_tree

GUIDE = Path(__file__).parents[2] / "docs/home-assistant.md"
HERE = {"area": "where it is heard"}


class Scripted:
    """A parser that gives one answer. Its arguments are token=(constant, text)."""

    def __init__(self, template, confidence=1.0, accepted=True, unknown=(), **arguments):
        found = {
            token: Argument(*pair, (i, 99)) for i, (token, pair) in enumerate(arguments.items())
        }
        self._parse = Parse("", template, template, found, confidence, accepted, None, [*unknown])

    def parse_batch(self, queries):
        return [self._parse] * len(queries)


@pytest.fixture(scope="module")
def intents():
    return english_intents()


def meaning(text, intents, lists=None, context=None):
    result = recognize(text, intents, lists, intent_context=context)
    return result and (result.intent.name, {e.name: e.value for e in result.entities_list})


def test_the_guide(house_run, monkeypatch):
    parser = oov_jax.load(house_run)
    monkeypatch.setattr(oov_jax, "load", lambda _: parser)
    text = "\n".join(re.findall(r"```pycon\n(.*?)```", GUIDE.read_text(), re.DOTALL))
    example = doctest.DocTestParser().get_doctest(text, {}, "guide", None, None)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert failed == 0 < attempted


def test_a_right_parse_of_any_intent_is_said_so_that_hassil_reads_the_same(intents):
    walker, lists = Walker(intents, Random(0)), house_lists()
    examples, unsaid = sample_examples(walker, split_templates(intents)[0], 0, floor=2), []
    for example in examples:
        arguments = {
            token: (mention.constant, example.query[slice(*mention.span)])
            for token, mention in zip(
                re.findall(r"[a-z_]+\d", example.given), example.mentions, strict=True
            )
        }
        adapter = HassilAdapter(Scripted(example.template, **arguments), intents, lists)
        if not (found := meaning(adapter.rewrite("blah", HERE), intents, lists, HERE)):
            unsaid.append(example.logical_form)
            continue
        [[intent, *slots]] = to_tree(example.logical_form)
        wanted = {slot: v if isinstance(v, str) else f"-{v[1]}" for slot, v in slots}
        read = {slot: constant_of(v) for slot, v in found[1].items() if v != HERE["area"]}
        assert (found[0], read) == (intent, wanted)
    assert len(examples) >= 2 * len(intents.intents) and unsaid == []


@pytest.mark.parametrize(
    ("text", "parser"),
    [
        ("Turn on the  kitchen lights!", Scripted("( HassNevermind )")),
        ("blah", Scripted("( HassNevermind )", accepted=False)),
        ("blah", Scripted("( HassNevermind )", confidence=0.7)),
        ("blah " * 10_000, Scripted("( HassNevermind )")),
        ("blah", Scripted("( NoSuchIntent )")),
        ("blah", Scripted("( lambda $0 e ( flight $0 ) )")),
        ("blah", Scripted("( HassTurnOn ( area area0 ) ( domain light ) )", area0=("b", "barn"))),
        ("blah", Scripted("( HassTurnOn ( area den ) ( area attic ) ( domain light ) )")),
        ("blah", Scripted("( HassSetVolume ( volume_level number0 ) )", number0=("900", "900"))),
        ("dark den", Scripted("( HassTurnOff ( domain light ) )", unknown=["den"])),
    ],
    ids=range(10),
)
def test_what_is_left_alone(intents, text, parser):
    assert HassilAdapter(parser, intents, house_lists()).rewrite(text, HERE) == text


def test_here_does_not_become_everywhere(intents):
    lists = house_lists()
    adapter = HassilAdapter(Scripted("( HassTurnOff ( domain light ) )"), intents, lists)

    def slots(text):
        return meaning(adapter.rewrite(text, HERE), intents, lists, HERE)[1]

    assert slots("kill the lights") == {"domain": "light", **HERE}
    assert slots("kill all the lights everywhere") == {"domain": "light"}
    assert adapter.rewrite("kill the lights") == "kill the lights"


def test_own_templates_lists_and_rules():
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
    parser = Scripted(
        '( Brew ( blend "tea.grey" ) ( cups number0 ) ( guest guest0 ) ( hot true ) )',
        number0=("2", "2"),
        guest0=("zoë_x", "Zoë {x}"),
    )
    said = HassilAdapter(parser, intents, blends).rewrite("make it 2")
    assert said == "make two cups of earl grey for Zoë {x}"


def test_a_value_cannot_turn_into_another_command():
    data = {"Open": "note open the door", "Note": "note {item}"}
    intents = Intents.from_dict(
        {
            "language": "en",
            "intents": {name: {"data": [{"sentences": [text]}]} for name, text in data.items()},
            "lists": {"item": {"wildcard": True}},
        }
    )

    def rewritten(item):
        parser = Scripted("( Note ( item item0 ) )", item0=(constant_of(item), item))
        return HassilAdapter(parser, intents).rewrite("blah")

    assert (rewritten("milk"), rewritten("open the door")) == ("note milk", "blah")
