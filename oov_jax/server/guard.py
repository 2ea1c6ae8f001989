"""Who may ask, and how much: checked before a request reaches a route."""

import asyncio
import hmac
import json
import re
from collections.abc import Collection

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from oov_jax.server import limits
from oov_jax.server.schemas import Reply
from oov_jax.sockets import is_loopback

RASA_PATH = "/model/parse"

_HOST = re.compile(r"(?:\[([^\]]+)\]|([^:]+))(?::\d+)?")
_PROTECTIONS = [
    (b"content-security-policy", b"default-src 'self'; base-uri 'none'; frame-ancestors 'none'"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
    (b"cache-control", b"no-store"),
]


class BoundedHttp(HttpToolsProtocol):
    """Uvicorn's fast reader of HTTP, with the bound on a request's headers that it lacks."""

    _outside_a_body = 0

    def data_received(self, data: bytes) -> None:
        self._outside_a_body += len(data)
        super().data_received(data)
        if self._outside_a_body > limits.HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response(f"the headers are over {limits.HEAD_BYTES} bytes: send fewer")

    def on_body(self, body: bytes) -> None:
        self._outside_a_body = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._outside_a_body = 0
        super().on_message_complete()


class Guard:
    """Middleware that turns requests away. `public` paths tell nothing of the run, and are open."""

    def __init__(self, app: ASGIApp, token: str | None, public: Collection[str]) -> None:
        self._app, self._token, self._public = app, token, public

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_protected(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_PROTECTIONS]
            await send(message)

        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        try:
            scope["body"] = await self._admit(Request(scope, receive))
        except HTTPException as error:
            reply = Reply({"detail": error.detail}, error.status_code, error.headers)
            return await reply(scope, receive, send_protected)

        unread = [{"type": "http.request", "body": scope["body"]}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        if scope["path"] == RASA_PATH:  # Rasa's clients often don't say that they send JSON
            scope["headers"] = [(b"content-type", b"application/json"), *scope["headers"]]
        return await self._app(scope, receive_again, send_protected)

    async def _admit(self, request: Request) -> bytes:
        """Return the request's body, or raise the `HTTPException` that turns it away."""
        path, headers = request.scope["path"], request.headers
        if not (self._token or _names_loopback(headers)):
            detail = "without a token, the Host must be localhost or a loopback address"
            raise HTTPException(403, detail)
        if request.method == "GET" and path in self._public:
            return await _read_body(request)
        if _is_from_another_site(headers):
            raise HTTPException(403, "a page from another site may not use this server")
        if path == RASA_PATH:  # its clients may have the token in the body
            self._check_token(request, body := await _read_body(request))
            return body
        self._check_token(request)
        # Another site can post a form or plain text without the browser asking us first.
        media_type = headers.get("content-type", "").split(";")[0].strip().lower()
        if request.method == "POST" and media_type != "application/json":
            raise HTTPException(415, "send JSON, with `Content-Type: application/json`")
        return await _read_body(request)

    def _check_token(self, request: Request, body: bytes = b"") -> None:
        if not self._token:
            return
        sent = _sent_token(request, body).encode(errors="replace")
        if not hmac.compare_digest(sent, self._token.encode()):
            detail = "send the token, as `Authorization: Bearer TOKEN`"
            raise HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})


def _names_loopback(headers: Headers) -> bool:
    address = _HOST.fullmatch(headers.get("host", ""))
    return address is not None and is_loopback(address[1] or address[2])


def _is_from_another_site(headers: Headers) -> bool:
    host, site = headers.get("host", ""), headers.get("sec-fetch-site", "none")
    own_origins = (None, f"http://{host}", f"https://{host}")
    return site not in ("none", "same-origin") or headers.get("origin") not in own_origins


def _sent_token(request: Request, body: bytes) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token.strip()
    if request.scope["path"] not in (RASA_PATH, "/status"):
        return ""
    try:
        return request.query_params.get("token") or str(json.loads(body)["token"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return ""


async def _read_body(request: Request) -> bytes:
    too_large = f"the body is over {limits.BODY_BYTES} bytes: send less at a time"
    length, body = request.headers.get("content-length", ""), bytearray()
    if length.isdecimal() and float(length) > limits.BODY_BYTES:
        raise HTTPException(413, too_large)
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limits.BODY_BYTES:
                    raise HTTPException(413, too_large)
    except TimeoutError:
        detail = f"the body took over {limits.BODY_SECONDS} seconds to arrive"
        raise HTTPException(408, detail) from None
    except ClientDisconnect:
        raise HTTPException(400, "the client left before its body was complete") from None
    return bytes(body)
