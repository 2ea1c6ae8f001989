import copy
import pickle
from datetime import date, datetime

import pytest

from oov_jax import Amount, Argument, Parse, Slot, intent_of
from oov_jax.forms import intents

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


def test_a_slot_is_still_a_tuple_of_five():
    slot = intent_of(parse(), NOW).slots[0]
    assert slot == ("amount", "3.20", (5, 9), None, None) == Slot("amount", "3.20", (5, 9))
    assert repr(slot).startswith("Slot(name='amount'") and hash(slot) == hash(tuple(slot))
    for same in (pickle.loads(pickle.dumps(slot)), copy.deepcopy(slot), slot._replace(role="to")):
        assert type(same) is Slot and same[:3] == slot[:3] and same.typed == Amount(3.2, "$")
    assert slot.typed and slot._replace(value="four").typed == Slot("a", "4", None).typed == 4


def test_nothing_is_typed_until_it_is_asked_for(monkeypatch):
    monkeypatch.delattr(intents, "typed_value")
    assert intent_of(parse()).name == "tip"
