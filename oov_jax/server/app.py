"""The routes."""

from collections.abc import Callable
from importlib.metadata import version
from importlib.resources import files
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse

from oov_jax.errors import OovJaxError
from oov_jax.lessons.export import export
from oov_jax.lessons.lesson import FORCE, Lesson, LessonRefused, answers_to
from oov_jax.parser import Parser
from oov_jax.server import limits, schemas
from oov_jax.server.batching import QueueFull
from oov_jax.server.guard import Guard
from oov_jax.server.metrics import Timed
from oov_jax.server.page_routes import add_page_routes
from oov_jax.server.rasa_routes import add_rasa
from oov_jax.server.reference import reference
from oov_jax.server.replies import Reply, refusal
from oov_jax.server.service import Service

_FILES = {
    "/": ("index.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    "/icon.svg": ("icon.svg", "image/svg+xml"),
    **{
        f"/{name}.js": (f"{name}.js", "text/javascript")
        for name in ("page", "common", "result", "teaching", "lessons", "inbox")
    },
}


class _NoSuchLesson(OovJaxError):
    pass


def create_app(
    parser: Parser,
    token: str | None = None,
    batch_size: int = limits.SEARCH_BATCH,
    inbox_size: int = 0,
) -> FastAPI:
    """With an `inbox_size`, it stores up to so many refused and unsure queries in the run."""
    app = FastAPI(
        title="oov-jax",
        version=version("oov-jax"),
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": schemas.Refusal, "description": "Refused"}},
    )
    service = Service(parser, batch_size, inbox_size)
    _add_parsing(app, service)
    add_rasa(app, service)
    _add_lessons(app, service)
    add_page_routes(app, service)
    _add_pages(app)
    for kind in (RequestValidationError, QueueFull, OovJaxError):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(Guard, token=token, public={*_FILES, "/docs", "/openapi.json", "/version"})
    app.add_middleware(Timed, metrics=service.metrics)
    return app


def _add_parsing(app: FastAPI, service: Service) -> None:
    @app.post("/parse", response_model=schemas.Parse)
    async def parse(body: schemas.Query) -> Reply:
        """Parse one query."""
        [parse] = await service.parse_each([body.query])
        return Reply(parse.to_json(body.now))

    @app.post("/parse/batch", response_model=list[schemas.Parse])
    async def parse_batch(body: schemas.Queries) -> Reply:
        """Parse many queries, in order."""
        if len(body.queries) > limits.QUERIES_IN_REQUEST:
            return refusal(413, f"send at most {limits.QUERIES_IN_REQUEST} queries at a time")
        parses = await service.parse_each(body.queries)
        return Reply([parse.to_json(body.now) for parse in parses])

    @app.get("/health", response_model=schemas.Health)
    def health() -> Reply:
        """Tell that the server is ready."""
        count = len(service.caught_up().lessons)
        return Reply({"status": "ready", "lessons": count, "problem": service.problem})

    @app.get("/metrics", response_class=PlainTextResponse)
    async def metrics() -> Response:
        """Give counts and latencies, in Prometheus's format."""
        return service.metrics.reply()


def _add_lessons(app: FastAPI, service: Service) -> None:
    refused: Any = {409: {"model": schemas.LessonRefusal, "description": "Nothing was learned"}}

    @app.post("/lessons", response_model=schemas.Lesson, responses=refused)
    async def teach(body: schemas.Correction) -> Reply:
        """Learn from one correction. The lesson is on the disk before the reply is sent."""
        return Reply((await service.teach(**dict(body))).to_json())

    @app.get("/lessons", response_model=list[schemas.Lesson])
    def lessons() -> Reply:
        """List the lessons, oldest first."""
        return Reply([lesson.to_json() for lesson in service.caught_up().lessons])

    @app.get("/export", response_class=PlainTextResponse)
    def export_lessons() -> Response:
        """Give the lessons as examples, in the format of the training file."""
        parser = service.caught_up()
        text, suffix = export(parser.lessons, parser.model.lexicon, parser.model.dataset())
        headers = {"Content-Disposition": f'attachment; filename="lessons.{suffix}"'}
        return PlainTextResponse(text.encode(errors="replace"), headers=headers)

    @app.delete("/lessons/{name:path}", response_model=list[schemas.Lesson])
    async def forget(name: str) -> Reply:
        """Undo the lessons with this id, wording or taught phrase, and list them."""

        def undo(parser: Parser) -> list[Lesson]:
            if not any(answers_to(lesson, name) for lesson in parser.lessons):
                raise _NoSuchLesson(f"there is no lesson {name[:80]!r}: GET /lessons lists them")
            return parser.forget(name)

        forgotten = await service.edit_lessons(undo)
        service.forgotten += forgotten
        return Reply([lesson.to_json() for lesson in forgotten])


def _add_pages(app: FastAPI) -> None:
    def sender(content: str, media_type: str) -> Callable[[Request], Response]:
        return lambda _: Response(content, media_type=media_type)

    for path, (name, media_type) in _FILES.items():
        content = (files("oov_jax.server") / "page" / name).read_text("utf-8")
        app.add_route(path, sender(content, media_type))
    app.add_route("/docs", sender(reference(app.openapi()), "text/html"))


async def _refuse(_: Request, error: Exception) -> Reply:
    match error:
        case RequestValidationError():
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"]))[:80]
            return refusal(422, f"{place}: {first['msg'].removeprefix('Value error, ')}")
        case QueueFull():
            return refusal(429, "too many requests are waiting: try again", {"Retry-After": "1"})
        case LessonRefused():
            changes = [change._asdict() for change in error.changes]
            return refusal(409, error.reason.replace(FORCE, "teach it with force"), changes=changes)
        case _NoSuchLesson():
            return refusal(404, str(error))
    return refusal(503, str(error))
