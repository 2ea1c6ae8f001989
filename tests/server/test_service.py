"""A server that runs for a week: its metrics, its inbox, and a run that changes under it."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from prometheus_client.parser import text_string_to_metric_families

import oov_jax
from oov_jax.cli.main import main
from oov_jax.server.inbox import Inbox
from tests.support.serving import serving


def test_metrics_count_and_hold_no_text(tutor):
    tutor.post("/parse/batch", queries=["meals to Oslo", "fares to Lima", ""])
    tutor.send("DELETE", "/lessons/a-secret")
    tutor.post("/parse", query="")
    text = tutor.get("/metrics").body
    samples = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert [samples["oov_jax_parses_total", each] for each in ("true", "false")] == [2, 2]
    assert samples["oov_jax_requests_total", "/parse", "200"] == 1
    assert samples["oov_jax_requests_total", "/parse/batch", "200"] == 1
    assert samples["oov_jax_request_seconds_sum", "/parse/batch"] > 0 and "secret" not in text


def test_the_inbox_keeps_refused_queries_and_needs_its_flag(own_bot, tagger_run_copy):
    said = ["sdfkj wqerty", "don't unlock the gate", "Don't unlock the gate", ""]
    with serving(own_bot) as client:
        client.post("/parse/batch", queries=said)
    assert not (tagger_run_copy / "inbox.jsonl").exists()
    with serving(own_bot, inbox_size=9) as client:
        client.post("/parse/batch", queries=said)
    with serving(own_bot, inbox_size=9) as client:
        messages = client.get("/page/inbox").body["messages"]
    assert {each["text"]: each["count"] for each in messages} == {said[0]: 1, said[1]: 2}


def test_a_dismissal_is_written_or_fails_and_a_killed_one_leaves_nothing(own_bot, tagger_run_copy):
    path, draft = tagger_run_copy / "inbox.jsonl", tagger_run_copy / ".inbox.jsonl.123"
    draft.write_text('{"text": "a secret", "count": 1}')
    with serving(own_bot, inbox_size=9) as client:
        client.post("/parse", query="sdfkj wqerty")
        path.unlink()
        path.mkdir()
        assert client.post("/page/inbox/dismiss", query="sdfkj wqerty").status == 503
        assert client.get("/page/inbox").body["size"] == 1
        path.rmdir()
        assert client.post("/page/inbox/dismiss", query="sdfkj wqerty").status == 200
    assert path.read_text() == "" and not [*tagger_run_copy.glob(".inbox*")]


@pytest.mark.parametrize("kind", ["tagger", "paper_parser"])
def test_the_inbox_groups_like_queries(request, kind, tmp_path):
    said = ["lock the gate", "order a pizza with ham", "please lock the gate"]
    inbox = Inbox(tmp_path, 9)
    inbox.add([*said, said[2]])
    groups = inbox.groups(request.getfixturevalue(kind))
    assert groups == [[(said[2], 2), (said[0], 1)], [(said[1], 1)]]


def test_the_model_reads_only_the_commonest_and_others_join_by_wording(
    tagger, tmp_path, monkeypatch
):
    common, rare = ["lock the gate", "order a pizza with ham"], ["the gate, lock", "sdfkj"]
    inbox, read, vectors = Inbox(tmp_path, 9), [], tagger.model.sentence_vectors
    monkeypatch.setattr("oov_jax.server.inbox._COMPARED", 2)
    monkeypatch.setattr(tagger.model, "sentence_vectors", lambda t: read.extend(t) or vectors(t))
    inbox.add([*rare, *common, *common])
    groups = [[text for text, _ in group] for group in inbox.groups(tagger)]
    assert groups == [[common[0], rare[0]], [common[1]], [rare[1]]] and read == common


def test_the_inbox_is_bounded_private_and_outlives_a_cut_line(tmp_path, parser):
    inbox, path = Inbox(tmp_path, 3), tmp_path / "inbox.jsonl"
    for number in range(50):
        inbox.add([f"query {number}"])
        assert len(path.read_text().splitlines()) <= 6
    path.write_text(path.read_text() + '{"text": "que')
    kept = {text for group in Inbox(tmp_path, 3).groups(parser) for text, _ in group}
    assert kept == {"query 47", "query 48", "query 49"} and path.stat().st_mode & 0o077 == 0


def test_new_names_and_a_retrained_run_are_taken_up_with_no_request_lost(run_copy):
    is_over = threading.Event()

    def ask_on():
        statuses = set()
        while not is_over.wait(0.05):
            statuses.add(client.post("/parse", query="meals to Oslo").status)
        return statuses

    def wait_until(condition):
        assert any(condition() or is_over.wait(0.1) for _ in range(1200))

    def constants():
        arguments = client.post("/parse", query="meals to Bergen").body["arguments"]
        return [each["constant"] for each in arguments.values()]

    with serving(oov_jax.load(run_copy)) as client, ThreadPoolExecutor(1) as pool:
        asked = pool.submit(ask_on)
        try:
            (run_copy / "names.tsv").write_text("phrase\ttype\tconstant\nBergen\tci\tbgo:ci\n")
            wait_until(lambda: constants() == ["bgo:ci"])
            before = client.get("/status").body["model_id"]
            assert main(["retrain", str(run_copy), "--yes", "--config.epochs=1"]) == 0
            wait_until(lambda: client.get("/status").body["model_id"] != before)
            assert constants() == ["bgo:ci"]
        finally:
            is_over.set()
        assert asked.result() == {200}
