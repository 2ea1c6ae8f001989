"""A server on loopback in a thread of the test's process, and a plain client for it."""

import json
import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from typing import Any, NamedTuple

from oov_jax.server.app import create_app, server_of
from oov_jax.sockets import reserve


class Answer(NamedTuple):
    status: int
    body: Any
    headers: Any


class Client(NamedTuple):
    port: int

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def send(self, method, path, body=None, **headers):
        """A dict goes as JSON; other bodies go as they are."""
        content = json.dumps(body) if isinstance(body, dict) else body
        headers = {"content_type": "application/json"} | headers
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=240)) as connection:
            connection.request(
                method, path, content, {k.replace("_", "-"): v for k, v in headers.items()}
            )
            reply = connection.getresponse()
            text, is_json = reply.read().decode(), "json" in reply.headers["content-type"]
        return Answer(reply.status, json.loads(text) if is_json else text, reply.headers)

    def get(self, path, **headers):
        return self.send("GET", path, **headers)

    def post(self, path, **body):
        return self.send("POST", path, body)


@contextmanager
def serving(parser, **options):
    server = server_of(create_app(parser, **options))
    with reserve("127.0.0.1", 0) as reserved:
        reserved.listen()
        thread = threading.Thread(target=server.run, args=([reserved],), daemon=True)
        client = Client(reserved.getsockname()[1])
        thread.start()
        try:
            yield client
        finally:
            server.should_exit = True
            thread.join()
