import numpy as np
import pytest

import oov_jax
from oov_jax import Argument, Candidate, Parse
from oov_jax.server.rasa import rasa_reply
from tests.support.serving import serving


def parse_of(template, confidence, accepted=True):
    arguments = {"city0": Argument('"New York"', "NYC", (5, 8))}
    return Parse("from NYC", template, template, arguments, confidence, accepted, None, [])


def candidates(*scored):
    return [Candidate(form, form, score, [], [], np.zeros((0, 0))) for form, score in scored]


def ranking(reply):
    assert reply["intent"] == reply["intent_ranking"][0]
    return [(each["name"], each["confidence"]) for each in reply["intent_ranking"]]


def test_offsets_count_characters_of_the_text_as_sent(house_run):
    text = "  😀 Kill the lights,\tin the Cafe\u0301 "
    with serving(oov_jax.load(house_run)) as client:
        reply = client.send("POST", "/model/parse", {"text": text}, content_type="text/plain").body
        empty = client.post("/model/parse", text=" ").body
    assert (reply["text"], reply["intent"]["name"]) == (text, "HassTurnOff")
    said = {e["entity"]: (text[e["start"] : e["end"]], e["value"]) for e in reply["entities"]}
    assert said == {"domain": (text, "light"), "area": ("Cafe\u0301", "Cafe\u0301")}
    assert ranking(empty) == [("nlu_fallback", 1)] and empty["entities"] == []


def test_synonyms_and_roles():
    reply = rasa_reply(parse_of("( book ( city city0 ( role from ) ) )", 0.95), [])
    place = {"entity": "city", "start": 5, "end": 8, "role": "from"}
    assert reply["entities"] == [place | {"value": "New York", "extractor": "oov-jax"}]


@pytest.mark.parametrize(
    ("confidence", "wanted"),
    [
        (0.5, [("book", 0.5), ("cancel", 0.3), ("greet", 0.2)]),
        (0.8, [("book", 0.8), ("cancel", 0.12), ("greet", 0.08)]),
        (0.15, [("nlu_fallback", 0.85), ("book", 0.15), ("cancel", 0.15), ("greet", 0.1)]),
    ],
)
def test_the_ranking(confidence, wanted):
    others = candidates(
        ("( book )", 0.4), ("( greet )", 0.2), ("( cancel )", 0.15), ("( cancel ( a b ) )", 0.15)
    )
    assert ranking(rasa_reply(parse_of("( book )", confidence, confidence > 0.4), others)) == wanted


def test_a_fallback_keeps_only_entities_that_were_said():
    reply = rasa_reply(parse_of("( book ( city city0 ) ( city city1 ) )", 0.9, False), [])
    assert ranking(reply) == [("nlu_fallback", 0.9), ("book", 0.9)]
    assert [entity["value"] for entity in reply["entities"]] == ["New York"]
