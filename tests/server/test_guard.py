import socket
from contextlib import closing
from http.client import HTTPConnection

import pytest

from oov_jax.server import limits
from oov_jax.sockets import is_loopback
from tests.support.serving import serving

LESSON = {"text": "zorps to Oslo", "means": "meals to Oslo"}
REQUESTS = [
    ("POST", "/lessons", LESSON),
    ("GET", "/lessons", None),
    ("DELETE", "/lessons/zorps", None),
    ("POST", "/parse", {"query": "fares"}),
    ("POST", "/model/parse", {"text": "fares"}),
    ("POST", "/page/explanation", {"query": "fares"}),
    ("GET", "/health", None),
    ("OPTIONS", "/lessons", None),
]


def statuses(client, **headers):
    return {client.send(*request, **headers).status for request in REQUESTS}


def test_another_site_can_neither_teach_nor_read(tutor, pupil):
    rebound = f"site.example:{tutor.port}"
    for headers in [
        {"origin": "https://site.example"},
        {"origin": "null"},
        {"origin": f"http://127.0.0.1:{tutor.port + 1}"},
        {"sec_fetch_site": "cross-site"},
        {"sec_fetch_site": "same-site"},
        {"host": rebound, "origin": f"http://{rebound}", "sec_fetch_site": "same-origin"},
        {"host": "localhost.site.example"},
        {"host": "127.0.0.1:80@site.example"},
        {"host": ""},
    ]:
        assert statuses(tutor, **headers) == {403}, headers
    for kind in ("text/plain; application/json", "application/x-www-form-urlencoded", ""):
        assert tutor.send("POST", "/lessons", LESSON, content_type=kind).status == 415
    assert pupil.lessons == ()


@pytest.mark.parametrize("host", ["localhost:9000", "127.0.0.1", "[::1]:8000"])
def test_the_server_s_own_page_may_ask(client, host):
    own = {"host": host, "origin": f"http://{host}", "sec_fetch_site": "same-origin"}
    json = "Application/JSON; charset=utf-8"
    status, _, headers = client.send("POST", "/parse", {"query": ""}, content_type=json, **own)
    assert status == 200 and "access-control-allow-origin" not in headers


def test_a_link_opens_the_page_but_no_frame_may_hold_it(client):
    status, _, headers = client.get("/", sec_fetch_site="cross-site")
    assert status == 200 and "frame-ancestors 'none'" in headers["content-security-policy"]


def test_headers_without_an_end_are_refused(client):
    with socket.create_connection(("127.0.0.1", client.port), timeout=60) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nLong: ".ljust(limits.HEAD_BYTES + 1, b"x"))
        assert connection.recv(99).startswith(b"HTTP/1.1 400")


def test_the_bound_on_headers_is_for_each_request(client):
    with closing(HTTPConnection("127.0.0.1", client.port, timeout=60)) as connection:
        for _ in range(3):
            connection.request("GET", "/version", headers={"Long": "x" * (limits.HEAD_BYTES // 2)})
            assert b"oov_jax" in connection.getresponse().read()


def test_a_token_guards_all_but_the_page(pupil):
    with serving(pupil, token="secret") as client:
        for wrong in ("", "Bearer", "Bearer secre", "Bearer sécret", "Basic secret"):
            assert statuses(client, authorization=wrong) == {401}
        assert client.get("/lessons?token=secret").status == 401
        assert statuses(client, authorization="Bearer secret", origin="http://site.example") == {
            403
        }
        assert pupil.lessons == ()
        assert (
            client.get("/health", authorization="bearer secret", host="hub.example").status == 200
        )
        assert client.post("/model/parse?token=secret", text="").status == 200
        assert client.get("/").status == 200


@pytest.mark.parametrize("host", ["", "0.0.0.0", "::", "0", "hub.example", "127.0.0.1.example"])
def test_what_is_not_loopback(host):
    assert not is_loopback(host)
