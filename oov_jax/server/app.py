"""The routes."""

from collections.abc import Callable
from importlib.metadata import version
from importlib.resources import files
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError

from oov_jax.errors import OovJaxError
from oov_jax.lessons.lesson import FORCE, Lesson, LessonRefused, answers_to
from oov_jax.parser import Parser
from oov_jax.server import limits, schemas
from oov_jax.server.batching import QueueFull
from oov_jax.server.explanation import explanation
from oov_jax.server.guard import RASA_PATH, Guard
from oov_jax.server.rasa import has_runners_up, rasa_reply
from oov_jax.server.reference import reference
from oov_jax.server.replies import Reply, refusal
from oov_jax.server.service import Service

_FILES = {
    "/": ("index.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    "/page.js": ("page.js", "text/javascript"),
    "/icon.svg": ("icon.svg", "image/svg+xml"),
}


class _NoSuchLesson(OovJaxError):
    pass


def create_app(
    parser: Parser, token: str | None = None, batch_size: int = limits.SEARCH_BATCH
) -> FastAPI:
    app = FastAPI(
        title="oov-jax",
        version=version("oov-jax"),
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": schemas.Refusal, "description": "Refused"}},
    )
    service = Service(parser, batch_size)
    _add_parsing(app, service)
    _add_lessons(app, service)
    _add_pages(app)
    for kind in (RequestValidationError, QueueFull, OovJaxError):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(Guard, token=token, public={*_FILES, "/docs", "/openapi.json"})
    return app


def _add_parsing(app: FastAPI, service: Service) -> None:
    @app.post("/parse", response_model=schemas.Parse)
    async def parse(body: schemas.Query) -> Reply:
        """Parse one query."""
        [parse] = await service.parse_each([body.query])
        return Reply(parse.to_json(body.now))

    @app.post(RASA_PATH, response_model=schemas.RasaReply)
    async def parse_as_rasa(body: schemas.RasaMessage) -> Reply:
        """Parse one message, and answer as Rasa does."""
        [parse] = await service.parse_each([body.text])
        candidates = await service.candidates(body.text) if has_runners_up(parse) else []
        return Reply(rasa_reply(parse, candidates, body.now))

    @app.post("/parse/batch", response_model=list[schemas.Parse])
    async def parse_batch(body: schemas.Queries) -> Reply:
        """Parse many queries, in order."""
        if len(body.queries) > limits.QUERIES_IN_REQUEST:
            return refusal(413, f"send at most {limits.QUERIES_IN_REQUEST} queries at a time")
        parses = await service.parse_each(body.queries)
        return Reply([parse.to_json(body.now) for parse in parses])

    @app.post("/page/explanation", include_in_schema=False)
    async def explain(body: schemas.Query) -> Reply:
        parse = await service.parse(body.query)
        candidates = await service.candidates(parse.rewritten or body.query)
        return Reply(explanation(parse, candidates, body.now))


def _add_lessons(app: FastAPI, service: Service) -> None:
    parser = service.parser
    refused: Any = {409: {"model": schemas.LessonRefusal, "description": "Nothing was learned"}}

    @app.post("/lessons", response_model=schemas.Lesson, responses=refused)
    async def teach(body: schemas.Correction) -> Reply:
        """Learn from one correction. The lesson is on the disk before the reply is sent."""
        lesson = await service.edit_lessons(lambda: parser.teach(**dict(body)))
        return Reply(lesson.to_json())

    @app.get("/lessons", response_model=list[schemas.Lesson])
    def lessons() -> Reply:
        """List the lessons, oldest first."""
        service.catch_up()
        return Reply([lesson.to_json() for lesson in parser.lessons])

    @app.delete("/lessons/{name:path}", response_model=list[schemas.Lesson])
    async def forget(name: str) -> Reply:
        """Undo the lessons with this id, wording or taught phrase, and list them."""

        def undo() -> list[Lesson]:
            if not any(answers_to(lesson, name) for lesson in parser.lessons):
                raise _NoSuchLesson(f"there is no lesson {name[:80]!r}: GET /lessons lists them")
            return parser.forget(name)

        return Reply([lesson.to_json() for lesson in await service.edit_lessons(undo)])

    @app.get("/health", response_model=schemas.Health)
    def health() -> Reply:
        """Tell that the server is ready."""
        service.catch_up()
        count = len(parser.lessons)
        return Reply({"status": "ready", "lessons": count, "problem": service.problem})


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
