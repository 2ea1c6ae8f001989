"""The server as a whole: its routes, the page's files, its errors and its loop."""

import json
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import jinja2
import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from fastapi.routing import APIRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from oov_jax.errors import OovJaxError
from oov_jax.lessons.lesson import FORCE, LessonRefused
from oov_jax.parser import Parser
from oov_jax.server import api, limits, schemas
from oov_jax.server.batching import QueueFull
from oov_jax.server.guard import BoundedHttp, Guard
from oov_jax.server.metrics import Timed
from oov_jax.server.page_routes import add_page_routes
from oov_jax.server.schemas import Reply
from oov_jax.server.service import Service

_PAGE = Path(__file__).with_name("page")
# Windows may register another type for scripts, so `mimetypes` can't be asked.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_TEMPLATES = jinja2.Environment(loader=jinja2.FileSystemLoader(_PAGE), autoescape=True)
_ACCESS = (
    "If the server was started with a token in OOV_JAX_TOKEN, send it with each request, as the "
    "header `Authorization: Bearer TOKEN`, or get 401. Rasa's routes also take `?token=TOKEN`. "
    "Only /version and this description are open. A POST needs `Content-Type: application/json`."
)


def create_app(
    parser: Parser,
    token: str | None = None,
    batch_size: int = limits.SEARCH_BATCH,
    inbox_size: int = 0,
) -> ASGIApp:
    """Return the app, which keeps up to `inbox_size` refused and unsure queries in the run."""
    app = FastAPI(
        title="oov-jax",
        version=version("oov-jax"),
        description=_ACCESS,
        docs_url=None,  # FastAPI's own pages would load their scripts from another site
        redoc_url=None,
        responses={"4XX": {"model": schemas.Error, "description": "Refused"}},
    )
    service = Service(parser, batch_size, inbox_size)
    for add_routes in (api.add_parsing, api.add_rasa, api.add_lessons, add_page_routes):
        add_routes(app, service)
    described = app.openapi()  # the app keeps this very dictionary
    described["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    described["security"] = [{"token": []}] if token else []
    files: dict[str, Response] = {
        "/": HTMLResponse((_PAGE / "index.html").read_bytes()),
        "/docs": HTMLResponse(_TEMPLATES.get_template("reference.html").render(described)),
    }
    for suffix, media_type in _MEDIA_TYPES.items():
        for file in _PAGE.glob(f"*{suffix}"):
            files[f"/{file.name}"] = Response(file.read_bytes(), media_type=media_type)
    for path, response in files.items():
        app.add_route(path, response, ["GET"])  # type: ignore[arg-type]
    for kind in (RequestValidationError, QueueFull, OovJaxError):
        app.add_exception_handler(kind, _error_reply)
    guarded = Guard(_with_shortcut(app), token, public={*files, "/openapi.json", "/version"})
    return Timed(guarded, service.metrics)


def _with_shortcut(app: FastAPI) -> ASGIApp:
    """Take a well-formed `POST /parse` straight to its route, past FastAPI's costly layers."""
    [route] = (each for each in app.routes if isinstance(each, APIRoute) and each.path == "/parse")

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        query = None
        if (scope.get("method"), scope.get("path")) == ("POST", route.path):
            with suppress(ValueError, RecursionError):  # FastAPI then says what is wrong
                query = schemas.Query.model_validate(json.loads(scope["body"]))
        if query is None:
            return await app(scope, receive, send)
        scope["route"] = route
        try:
            reply = await route.endpoint(query)
        except (QueueFull, OovJaxError) as error:
            reply = await _error_reply(Request(scope), error)
        return await reply(scope, receive, send)

    return answer


def server_of(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        http=BoundedHttp,
        ws="none",
        proxy_headers=False,
        access_log=False,  # it would hold the tokens in Rasa's addresses
        log_level="warning",
    )
    return uvicorn.Server(config)


async def _error_reply(request: Request, error: Exception) -> Reply:
    match error:
        case RequestValidationError():
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"]))[:80]
            return Reply({"detail": f"{place}: {first['msg'].removeprefix('Value error, ')}"}, 422)
        case QueueFull():
            detail = "too many requests are waiting: try again"
            return Reply({"detail": detail}, 429, {"Retry-After": "1"})
        case LessonRefused():
            changes = [change._asdict() for change in error.changes]
            reply: dict[str, object] = {
                "detail": error.reason.replace(FORCE, "teach it with force"),
                "changes": changes,
            }
            if request.scope["path"].startswith("/page/"):
                detail = error.reason.replace(FORCE, "teach it anyway")
                reply |= {"detail": detail, "may_force": FORCE in error.reason}
            return Reply(reply, 409)
    return Reply({"detail": str(error)}, 503)
