import json
import pickle
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from unittest.mock import Mock

import pytest

import oov_jax
from oov_jax import Amount, Argument, Parse, Slot, intent_of
from oov_jax.cli.main import main
from oov_jax.data.own.loading import dataset_of, read_examples
from oov_jax.forms import intents
from oov_jax.parsing.intents import SlotKinds
from oov_jax.server import schemas
from tests.support import toy
from tests.support.serving import serving

QUERY = "tip $3.20 tomorrow"
NOW = datetime(2027, 3, 10)


def parse():
    form = "( tip ( amount number0 ) ( date date0 ) ( minutes 30 ) )"
    arguments = {
        "number0": Argument("3.2", "3.20", (5, 9)),
        "date0": Argument("tomorrow", "tomorrow", (10, 18)),
    }
    return Parse(QUERY, form, form, arguments, 1.0, True, None, [])


def test_slots_are_typed_with_their_query_and_now():
    slots = intent_of(parse(), NOW).slots
    assert [slot.typed for slot in slots] == [Amount(3.2, "$"), date(2027, 3, 11), 30]
    with pytest.raises(TypeError, match="must be a datetime"):
        intent_of(parse(), "2027-03-10")


def test_slots_compare_by_what_was_said_and_their_copies_stay_typed():
    slot = intent_of(parse(), NOW).slots[0]
    assert {slot} == {Slot("amount", "3.20", (5, 9))}
    for same in (pickle.loads(pickle.dumps(slot)), replace(slot, role="to")):
        assert same.typed == Amount(3.2, "$")
    assert slot.typed and replace(slot, value="four").typed == Slot("a", "4", None).typed == 4


def test_a_run_s_examples_give_its_slots_their_kinds():
    dataset = dataset_of(read_examples(Path(toy.__file__).with_name("bot.yml")))
    lazy = SlotKinds(lambda: dataset)
    kinds = pickle.loads(pickle.dumps(replace(parse(), slot_kinds=lazy))).slot_kinds
    assert kinds == dict(lazy) and type(kinds) is dict
    assert [Slot(name, "3", None, kinds=lazy).typed for name in ("count", "size")] == [3, None]


def test_slots_named_as_units_state_a_length_of_time():
    form = "( timer ( hours 1 ) ( minutes 30 ) ( name tea ) )"
    assert intents.states_length(form, "1 1/2 hours") and not intents.states_length(form, "1 hour")
    assert not intents.states_length("( timer )", "tea")


def test_nothing_is_typed_until_it_is_asked_for(monkeypatch):
    monkeypatch.delattr(intents, "typed_value")
    assert intent_of(parse()).name == "tip"


@pytest.mark.parametrize(
    ("said", "kind", "value", "more"),
    [
        ("zero", "number", 0, {}),
        ("1½", "number", 1.5, {}),
        ("$19.99", "amount", 19.99, {"unit": "$"}),
        ("1/2 hour", "duration", 1800, {"unit": "second"}),
        ("twenty to six pm", "time", "17:40:00", {}),
        ("17/08/2027", "date", "2027-08-17", {}),
        ("tomorrow at noon", "datetime", "2027-03-11T12:00:00", {}),
        (
            "03/04/2027",
            "ambiguous_date",
            None,
            {"day_first": "2027-04-03", "month_first": "2027-03-04"},
        ),
    ],
)
def test_typed_values_in_json(said, kind, value, more):
    arguments = {"b0": Argument(intents.constant_of_words(said), said, (0, len(said)))}
    parse = Parse(said, "", "( a ( b b0 ) )", arguments, 1.0, True, None, [])
    [slot] = json.loads(json.dumps(parse.to_json(NOW)))["intent"]["slots"]
    assert slot["typed"] == {"kind": kind, "value": value, **more}
    assert schemas.Slot(**slot).model_dump(mode="json", exclude_unset=True) == slot


def test_the_command_line_takes_now(monkeypatch, capsys, refusal):
    parser = Mock(parse_batch=lambda queries: [parse()])
    monkeypatch.setattr(oov_jax, "load", lambda *_, **__: parser)
    main(["parse", "run", QUERY, "--json", "--now", "2030-12-31"])
    slots = json.loads(capsys.readouterr().out)["intent"]["slots"]
    assert [slot["typed"]["value"] for slot in slots] == [3.2, "2031-01-01", 30]
    assert "as 2027-03-10T09:15" in refusal("parse", "run", QUERY, "--now", "noon")


def test_each_route_takes_now():
    whole = replace(parse(), accepted=False, parts=[parse()])
    parser = Mock(source=None, **{"model.dataset.return_value": toy.dataset()})
    parser.parse_batch = lambda queries: [whole if q == "two" else parse() for q in queries]
    now, wanted = "2030-12-31T23:00-05:00", {"kind": "date", "value": "2031-01-01"}
    with serving(parser) as client:
        one = client.post("/parse", query=QUERY, now=now).body
        [several] = client.post("/parse/batch", queries=["two"], now=now).body
        entities = client.post("/model/parse", text=QUERY, now=now).body["entities"]
        assert client.post("/parse", query=QUERY, now="noon").status == 422
    assert one["intent"]["slots"][1]["typed"] == wanted and several["parts"] == [one]
    assert (entities[-1]["value"], entities[-1]["typed"]) == ("tomorrow", wanted)
