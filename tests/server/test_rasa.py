from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest

import oov_jax
from oov_jax import Argument, Candidate, Parse
from oov_jax.data.own.loading import dataset_of, read_examples
from oov_jax.server.rasa import Project, payload_reply, rasa_reply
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
    assert said == {"domain": (text, "light"), "area": ("Cafe\u0301", "café")}
    assert ranking(empty) == [("nlu_fallback", 1)] and empty["entities"] == []


def test_synonyms_and_roles():
    reply = rasa_reply(parse_of("( book ( city city0 ( role from ) ) )", 0.95), [])
    place = {"entity": "city", "start": 5, "end": 8, "role": "from"}
    rest = {"value": "New York", "extractor": "oov-jax", "confidence_entity": 0.95}
    assert reply["entities"] == [place | rest]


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


@pytest.mark.parametrize(
    ("text", "intent", "entities"),
    [
        ("/affirm", ("affirm", 1), []),
        ('/inform{"card": "visa"}', ("inform", 1), [("card", "visa")]),
        ('/order@0.5{"n": [1, 2]}', ("order", 0.5), [("n", 1), ("n", 2)]),
        ("/inform{card}", ("inform", 1), []),
    ],
)
def test_a_button_s_payload(client, text, intent, entities):
    reply = client.post("/model/parse", text=text).body
    assert ranking(reply) == [intent]
    assert [(each["entity"], each["value"]) for each in reply["entities"]] == entities


def test_a_sentence_with_a_slash_is_no_payload():
    assert not any(payload_reply(text, Project()) for text in ("/ or not", "/etc is full"))


def test_a_payload_names_an_intent_of_the_domain():
    dataset = dataset_of(read_examples(Path(__file__).parents[1] / "rasa/bot"))
    project = Project.of(Mock(**{"model.dataset.return_value": dataset}))
    texts = ["/start_over", "/greet", "/restart", "/shrug"]
    assert [bool(payload_reply(text, project)) for text in texts] == [True, True, True, False]


def test_duckling_reads_what_the_model_marks_as_its_entity():
    arguments = {"m0": Argument("50", "50", (4, 6))}
    form = "( pay ( amount-of-money m0 ( role fee ) ) )"
    parse = Parse("pay 50 cents", form, form, arguments, 0.9, True, None, [])
    [entity] = rasa_reply(parse, [], project=Project({"duckling": ["amount-of-money"]}))["entities"]
    assert (entity["value"], entity["role"]) == (0.5, "fee")
    parse = replace(parse, query="pay $50 of my balance")
    parse.arguments["m0"] = Argument("balance", "balance", (14, 21))
    reply = rasa_reply(parse, [], project=Project({"duckling": ["amount-of-money"]}))
    assert [each["value"] for each in reply["entities"]] == [50]


def test_a_retrieval_intent_has_its_response():
    project = Project({"responses": {"utter_faq/hours": [{"text": "9 to 5"}]}}, ["faq"])
    others = candidates(("( faq/price )", 0.2), ("( greet )", 0.1))
    reply = rasa_reply(parse_of("( faq/hours )", 0.7), others, project=project)
    assert ranking(reply) == [("faq", 0.9), ("greet", 0.1)]
    assert reply["response_selector"]["faq"]["response"] == {
        "responses": [{"text": "9 to 5"}],
        "confidence": 0.7,
        "intent_response_key": "faq/hours",
        "utter_action": "utter_faq/hours",
    }


def test_values_are_typed_where_the_file_or_duckling_types_them():
    arguments = {"n0": Argument('"2"', "a pair", (0, 6))}
    form = "( order ( count n0 ) )"
    parse = Parse("a pair tomorrow at 5 pm", form, form, arguments, 0.9, True, None, [])
    project = Project({"typed": {"count": {"2": 2}}, "duckling": ["time"]})
    count, time = rasa_reply(parse, [], datetime(2026, 3, 1, tzinfo=UTC), project)["entities"]
    assert count["value"] == 2 and time["value"] == "2026-03-02T17:00:00.000+00:00"
    assert isinstance(rasa_reply(parse, [])["entities"][0]["value"], str)


def test_the_token_in_the_body_and_the_status(parser, run):
    with serving(parser, token="secret") as client:
        statuses = [client.post("/model/parse", text="/a", token=t).status for t in ("secret", "x")]
        assert statuses == [200, 401] and client.get("/status").status == 401
        assert client.get("/status?token=secret").body["model_file"] == run.name
        assert client.get("/version").body["minimum_compatible_version"] == "3.0.0"
