import errno
import json
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from fastapi import FastAPI

import oov_jax
from oov_jax import Parser
from oov_jax.lessons.store import LessonFile
from oov_jax.refusals import Refusal
from oov_jax.server import limits, schemas
from tests.support import toy
from tests.support.serving import serving

GUIDE = (Path(__file__).parents[2] / "docs/serving.md").read_text()
ODD = ["", "journeys to Oslo", "😀 fares to \ud83d Lima\0", "fares " * 200]
LESSON = {"text": "zorps to Oslo", "means": "meals to Oslo"}


def as_sent(parse):
    return json.loads(json.dumps(parse.to_json())) | {
        "confidence": pytest.approx(parse.confidence, abs=1e-3)
    }


def test_clients_at_once_get_what_parse_batch_gives(client, parser):
    queries = [example.query for example in toy.dataset().test] + ODD
    wanted = list(map(as_sent, parser.parse_batch(queries)))
    with ThreadPoolExecutor(16) as clients:
        assert list(clients.map(lambda q: client.post("/parse", query=q).body, queries)) == wanted
    assert client.post("/parse/batch", queries=queries).body == wanted
    assert client.post("/parse/batch", queries=[]).body == []


def test_replies_are_as_openapi_describes_them(tutor):
    replies = {
        schemas.Parse: tutor.post("/parse", query="fares to Oslo"),
        schemas.Lesson: tutor.post("/lessons", **LESSON),
        schemas.LessonRefusal: tutor.post("/lessons", text="fares to Oslo", means="meals to Oslo"),
        schemas.Health: tutor.get("/health"),
        schemas.RasaReply: tutor.post("/model/parse", text="fares to Oslo"),
    }
    described = tutor.get("/openapi.json").body["components"]["schemas"]
    for schema, reply in replies.items():
        read = schema.model_validate(reply.body).model_dump(mode="json", exclude_unset=True)
        assert read == reply.body
        described_keys = described[schema.__name__]["properties"].keys() - {"response_selector"}
        assert described_keys == reply.body.keys()


def test_a_refusal_has_a_code_that_the_reference_lists(client):
    parses = client.post("/parse/batch", queries=["fares to Oslo", "", "fares " * 200]).body
    assert [each["refusal"] for each in parses] == [None, "empty", "too_long"]
    page = client.get("/docs").body
    assert '<a href="#Refusal">' in page and all(code in page for code in Refusal)
    assert "<code>Authorization: Bearer TOKEN</code>" in page


def test_the_reference_shows_descriptions_as_text(parser, monkeypatch):
    components = {"schemas": {"<i>": {"properties": {"<b>": {"description": "<script>"}}}}}
    described = {"info": {"description": "<b>"}, "paths": {}, "components": components}
    monkeypatch.setattr(FastAPI, "openapi", lambda _: described)
    with serving(parser) as client:
        page = client.get("/docs").body
    assert "&lt;script&gt;" in page and not re.search("<(i|b|script)>", page)


def test_teach_list_and_forget(tutor, trained, run_copy):
    lesson = tutor.post("/lessons", **LESSON).body
    assert tutor.post("/parse", query="zorps from Lima").body["rewritten"] == "meals from Lima"
    assert tutor.get("/lessons").body == [lesson]
    assert [each.to_json() for each in Parser(trained, run=run_copy).lessons] == [lesson]

    assert tutor.send("DELETE", f"/lessons/{lesson['id']}").body == [lesson]
    assert tutor.post("/parse", query="zorps from Lima").body["rewritten"] is None
    assert Parser(trained, run=run_copy).lessons == ()
    assert tutor.send("DELETE", f"/lessons/{lesson['id']}").status == 404


def test_a_refused_lesson_says_why_and_can_be_forced(tutor):
    harmful = {"text": "fares to Oslo", "means": "meals to Oslo"}
    status, body, _ = tutor.post("/lessons", **harmful)
    assert status == 409 and "with force if" in body["detail"] and body["changes"]
    assert tutor.post("/lessons", text="zorp", logical_form="( (").status == 409
    assert tutor.get("/lessons").body == []
    assert tutor.post("/lessons", **harmful, force=True).body["rules"] == ["fares -> meals"]


def test_a_damaged_lesson_file_stops_teaching_but_not_parsing(tutor, run_copy):
    tutor.post("/lessons", **LESSON)
    (run_copy / "lessons.json").write_text("[{")
    assert tutor.post("/parse", query="zorps to Lima").body["rewritten"] == "meals to Lima"
    assert tutor.post("/lessons", text="blips to Oslo", means="fares to Oslo").status == 503
    health = tutor.get("/health").body
    assert health["lessons"] == 1 and "lessons.json" in health["problem"]
    (run_copy / "lessons.json").unlink()
    assert tutor.get("/health").body == {"status": "ready", "lessons": 0, "problem": None}


def test_a_lesson_that_the_disk_has_no_room_for_is_undone(tutor, monkeypatch):
    write = LessonFile.write

    def write_if_empty(file, lessons):
        if lessons:
            raise OSError(errno.ENOSPC, "No space left on device")
        write(file, lessons)

    monkeypatch.setattr(LessonFile, "write", write_if_empty)
    status, body, _ = tutor.post("/lessons", **LESSON)
    assert status == 503 and "No space" in body["detail"]
    assert tutor.get("/lessons").body == []
    assert tutor.post("/parse", query="zorps to Lima").body["rewritten"] is None


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/parse", "{"),
        ("/parse", b"\xff\xfe\xfd"),
        ("/parse", "[" * 100_000),
        ("/parse", {"query": 5}),
        ("/parse/batch", {"queries": "fares"}),
        ("/model/parse", ""),
        ("/lessons", {"text": "zorps"}),
        ("/lessons", LESSON | {"logical_form": "( x )"}),
        ("/lessons", LESSON | {"froce\ud83d": True}),
    ],
    ids=range(9),
)
def test_a_malformed_request_gets_one_line(client, path, body):
    status, reply, _ = client.send("POST", path, body)
    assert status in (400, 422) and 0 < len(reply["detail"]) < 200


def test_limits(client, parser, monkeypatch):
    assert client.post("/parse", query="x" * limits.BODY_BYTES).status == 413
    in_chunks = iter([b" " * limits.BODY_BYTES, b'{"query": ""}'])
    assert client.send("POST", "/parse", in_chunks).status == 413
    most = [""] * limits.QUERIES_IN_REQUEST
    assert client.post("/parse/batch", queries=most).status == 200
    assert client.post("/parse/batch", queries=[*most, ""]).status == 413
    over_long = ["é " * 600] * (limits.TEXT_BYTES // limits.COUNTED_BYTES)
    assert client.post("/parse/batch", queries=over_long).status == 200
    assert client.post("/parse/batch", queries=[*over_long, "a"]).status == 413
    assert client.post("/parse/batch", queries=["é" * 51] * len(most)).status == 413

    monkeypatch.setattr(limits, "BODY_SECONDS", 0.01)
    assert client.send("POST", "/parse", "{", content_length="2").status == 408
    monkeypatch.undo()

    monkeypatch.setattr(limits, "WAITING_QUERIES", 2)
    with serving(parser) as small:
        status, _, headers = small.post("/parse/batch", queries=[""] * 3)
        assert (status, headers["retry-after"]) == (429, "1")
        assert small.post("/parse/batch", queries=[""] * 2).status == 200
    monkeypatch.setattr(limits, "WAITING_QUERIES", 0)
    with serving(parser) as full:
        assert full.post("/parse", query="").status == 429


def test_the_guide_states_the_limits():
    for name in filter(str.isupper, dir(limits)):
        assert re.search(rf"\b{getattr(limits, name):,}\b", GUIDE), name


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_the_guide_s_requests(house_run, tmp_path):
    requests = re.findall(r"^\$ curl ((?:.*\\\n)*.*)\n((?:[^$`].*\n)*)", GUIDE, re.MULTILINE)
    with serving(oov_jax.load(shutil.copytree(house_run, tmp_path / "run"))) as client:
        for arguments, shown in requests:
            own = arguments.replace("localhost:8000", client.url)
            printed = subprocess.check_output(
                f"curl --noproxy '*' -fsS {own}", shell=True, text=True
            )
            for part in " ".join(shown.split()).split("..."):
                assert part.strip() in printed
    assert len(requests) == 5


def test_a_query_that_fails_spoils_no_other(pupil, monkeypatch):
    parse_batch = pupil.parse_batch
    monkeypatch.setattr(
        pupil,
        "parse_batch",
        lambda queries: [][0] if "odd" in queries else parse_batch(queries),
    )
    with serving(pupil) as client:
        parses = client.post("/parse/batch", queries=["odd", "fares to Oslo"]).body
    assert [each["refusal"] for each in parses] == ["parser_fault", None]


def test_a_conversation_goes_on_by_its_id(tutor):
    first = tutor.post("/conversation", text="fares from Oslo").body
    same = tutor.post(
        "/conversation", text="and Lima", conversation_id=first["conversation_id"]
    ).body
    other = tutor.post("/conversation", text="and Lima").body
    assert [parse["query"] for parse in same["parses"]] == ["fares from Lima"]
    assert (
        other["conversation_id"] != first["conversation_id"] and other["parses"] != same["parses"]
    )
