"""Who may ask, and how much: checked before a request reaches a route."""

import asyncio
import hmac
import json
import re
from collections.abc import Collection

from starlette.datastructures import Headers, QueryParams
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from oov_jax.server import limits
from oov_jax.server.replies import Reply, refusal
from oov_jax.sockets import is_loopback

RASA_PATH = "/model/parse"

_HOST = re.compile(r"(?:\[([^\]]+)\]|([^:]+))(?::\d+)?")
_JSON = (b"content-type", b"application/json")
_TOO_LARGE = f"the body is over {limits.BODY_BYTES} bytes: send less at a time"
_PROTECTIONS = [
    (b"content-security-policy", b"default-src 'self'; base-uri 'none'; frame-ancestors 'none'"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
    (b"cache-control", b"no-store"),
]


class Guard:
    """`public` are the paths that tell nothing of the run: they need no token."""

    def __init__(self, app: ASGIApp, token: str | None, public: Collection[str]) -> None:
        self._app, self._token, self._public = app, token, public

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_protected(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_PROTECTIONS]
            await send(message)

        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        body = self._objection(scope, headers) or await _read(receive)
        if scope["path"] == RASA_PATH and isinstance(body, bytes):
            body = self._without_token(scope, headers, body) or body
        if isinstance(body, Reply):
            return await body(scope, receive, send_protected)
        unread = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        if scope["path"] == RASA_PATH:  # Rasa's clients often don't say that they send JSON
            scope["headers"] = [_JSON, *scope["headers"]]
        return await self._app(scope, receive_again, send_protected)

    def _objection(self, scope: Scope, headers: Headers) -> Reply | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        address = _HOST.fullmatch(host)
        if not (self._token or (address and is_loopback(address[1] or address[2]))):
            return refusal(403, "without a token, the Host must be localhost or a loopback address")
        if scope["method"] == "GET" and scope["path"] in self._public:
            return None
        is_foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        if is_foreign or origin not in (None, f"http://{host}", f"https://{host}"):
            return refusal(403, "a page from another site may not use this server")
        # Rasa's clients may have the token in the body, which is then read first.
        if scope["path"] != RASA_PATH and (refused := self._without_token(scope, headers, b"")):
            return refused
        length = headers.get("content-length", "")
        if length.isdecimal() and float(length) > limits.BODY_BYTES:
            return refusal(413, _TOO_LARGE)
        # Another site can post a form or plain text without the browser asking us first.
        is_json = headers.get("content-type", "").split(";")[0].strip().lower() == _JSON[1].decode()
        if scope["method"] == "POST" and scope["path"] != RASA_PATH and not is_json:
            return refusal(415, "send JSON, with `Content-Type: application/json`")
        return None

    def _without_token(self, scope: Scope, headers: Headers, body: bytes) -> Reply | None:
        if not self._token:
            return None
        token = _token(scope, headers, body).encode(errors="replace")
        if hmac.compare_digest(token, self._token.encode()):
            return None
        challenge = {"WWW-Authenticate": "Bearer"}
        return refusal(401, "send the token, as `Authorization: Bearer TOKEN`", challenge)


def _token(scope: Scope, headers: Headers, body: bytes) -> str:
    scheme, _, token = headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token.strip()
    if scope["path"] not in (RASA_PATH, "/status"):
        return ""
    try:
        return QueryParams(scope["query_string"]).get("token") or str(json.loads(body)["token"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return ""


async def _read(receive: Receive) -> bytes | Reply:
    body = bytearray()
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > limits.BODY_BYTES:
                    return refusal(413, _TOO_LARGE)
                if not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        return refusal(408, f"the body took over {limits.BODY_SECONDS} seconds to arrive")
    return refusal(400, "the client left before its body was complete")
