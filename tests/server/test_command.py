import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from itertools import product

import pytest

from oov_jax.cli.main import main
from oov_jax.lessons.store import LessonFile
from oov_jax.sockets import reserve
from tests.support import commands
from tests.support.serving import Client

WORDS = [f"zor{a}{b}p" for a, b in product("aeiou", "bdgklm")]


@pytest.fixture(autouse=True)
def no_token(monkeypatch):
    monkeypatch.delenv("OOV_JAX_TOKEN", raising=False)


def test_lessons_from_both_sides_are_all_kept_through_a_kill(run_copy, monkeypatch, tmp_path):
    monkeypatch.setenv("JAX_LOG_COMPILES", "1")
    with (
        commands.start("serve", run_copy, "--port", 0) as server,
        ThreadPoolExecutor(6) as pool,
    ):
        try:
            ready = next(line for line in server.stderr if line.startswith("Ready"))
            client = Client(int(ready.rpartition(":")[2]))
            assert ready == f"Ready at {client.url}\n"
            early = pool.submit(client.post, "/parse/batch", queries=["meals to Oslo"] * 40)
            assert any("Compiled for" in line for line in server.stderr)
            log, acknowledged = pool.submit(server.stderr.read), []
            assert all(parse["accepted"] for parse in early.result().body)

            def by_server(word):
                with suppress(OSError, HTTPException):
                    reply = client.post("/lessons", text=f"{word} to Oslo", means="meals to Oslo")
                    acknowledged.append((word, reply.status))

            def by_command(word):
                arguments = [
                    "teach",
                    str(run_copy),
                    f"{word} to Oslo",
                    "--means",
                    "meals to Oslo",
                ]
                acknowledged.append((word, 200 if main(arguments) == 0 else None))

            typed = [pool.submit(by_command, word) for word in ("blips", "quabs")]
            while not all(each.done() for each in typed):
                list(pool.map(by_server, WORDS[:12]))
            queries = [f"{word} to Lima" for word in ("blips", "quabs", *WORDS[:12])]
            parses = client.post("/parse/batch", queries=queries).body
            assert {parse["rewritten"] for parse in parses} == {"meals to Lima"}
            for query in ("journeys to Oslo", "please " * 100, ""):
                assert client.post("/parse", query=query).status == 200

            under_way = [pool.submit(by_server, word) for word in WORDS[12:]]
            under_way[3].result()
        finally:
            server.kill()
        assert [line for line in log.result().splitlines() if "Compiling" in line] == []
    stored = {lesson.text.split()[0] for lesson in LessonFile(run_copy).read()}
    assert {(word, 200) for word in stored} >= set(acknowledged)
    assert stored >= {"blips", "quabs", *WORDS[:12], WORDS[15]}


def test_another_address_needs_a_token(refusal, tmp_path):
    # There is no run either, so nothing could listen even if this check were broken.
    assert "OOV_JAX_TOKEN" in refusal("serve", tmp_path, "--host", "0.0.0.0")


def test_mistakes(refusal, tmp_path, monkeypatch):
    with reserve("127.0.0.1", 0) as taken:
        taken.listen()
        assert "another --host or --port" in refusal(
            "serve", tmp_path, "--port", taken.getsockname()[1]
        )
    assert "another --host or --port" in refusal("serve", tmp_path, "--port", 70_000)
    assert "--batch-size" in refusal("serve", tmp_path, "--batch-size", 0)
    assert str(tmp_path) in refusal("serve", tmp_path, "--port", 0)
    monkeypatch.setenv("OOV_JAX_TOKEN", "two words")
    assert "without spaces" in refusal("serve", tmp_path)
    monkeypatch.delenv("OOV_JAX_TOKEN")
    monkeypatch.delitem(sys.modules, "oov_jax.server.app")
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert "pip install '.[serve]'" in refusal("serve", tmp_path)
