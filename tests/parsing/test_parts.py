import json
from unittest.mock import Mock

import oov_jax
from oov_jax import Argument, Parse
from oov_jax.cli.main import main
from oov_jax.parsing.results import of_original
from oov_jax.server import schemas
from oov_jax.server.rasa import rasa_reply
from oov_jax.text.rewrites import Rewrite

REWRITE = Rewrite.of("kill the tv and fan", [((0, 4), "turn off")])


def whole():
    def part(name, start, reason):
        arguments = {"name0": Argument(name, name, (start, start + len(name)))}
        forms = f"( off ( name {name} ) )", "( off ( name name0 ) )"
        return Parse(REWRITE.text, *forms, arguments, 0.9, not reason, reason, [])

    parse = part("tv", 13, "several commands")
    parse.parts = [part("tv", 13, None), part("fan", 20, "unsure")]
    return parse


def test_parts_point_into_the_query_as_it_was_given():
    parts = of_original(whole(), REWRITE, []).parts
    assert [part.query for part in parts] == [REWRITE.original] * 2
    assert [part.arguments["name0"].span for part in parts] == [(9, 11), (16, 19)]


def test_the_command_line_prints_them(monkeypatch, capsys):
    parser = Mock(parse_batch=lambda queries: [whole()])
    monkeypatch.setattr(oov_jax, "load", lambda *_, **__: parser)
    main(["parse", "run", "query"])
    main(["parse", "run", "query", "--json"])
    text, as_json = capsys.readouterr().out.splitlines()
    assert text.split("\t")[1:] == [
        "not accepted: several commands",
        "part 1: ( off ( name tv ) )",
        "part 2: ( off ( name fan ) ) (not accepted: unsure)",
    ]
    reply = schemas.Parse(**json.loads(as_json))
    assert [part.arguments["name0"].text for part in reply.parts] == ["tv", "fan"]


def test_rasa_gets_nothing_to_act_on():
    reply = rasa_reply(whole(), [])
    assert reply["intent_ranking"] == [{"name": "nlu_fallback", "confidence": 1}]
    assert reply["entities"] == []
