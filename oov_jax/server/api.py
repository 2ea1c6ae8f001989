"""The routes of the API. Their docstrings are its reference."""

import asyncio
import hashlib
import secrets
from functools import lru_cache
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, HTTPException
from fastapi.responses import PlainTextResponse, Response

from oov_jax.lessons.export import export
from oov_jax.server import limits, schemas
from oov_jax.server.guard import RASA_PATH
from oov_jax.server.rasa import Project, has_runners_up, payload_reply, rasa_reply
from oov_jax.server.schemas import Reply
from oov_jax.server.service import Service

_RASA_VERSIONS = {"version": "3.6.0", "minimum_compatible_version": "3.0.0"}


def add_parsing(app: FastAPI, service: Service) -> None:
    @app.post("/parse", response_model=schemas.Parse)
    async def parse(body: schemas.Query) -> Reply:
        """Parse one query."""
        [parse] = await service.parse_each([body.query])
        return Reply(parse.to_json(body.now))

    @app.post("/parse/batch", response_model=list[schemas.Parse])
    async def parse_batch(body: schemas.Queries) -> Reply:
        """Parse many queries, in order."""
        if len(body.queries) > limits.QUERIES_IN_REQUEST:
            raise HTTPException(413, f"send at most {limits.QUERIES_IN_REQUEST} queries at a time")
        if sum(map(_counted_bytes, body.queries)) > limits.TEXT_BYTES:
            raise HTTPException(413, f"send at most {limits.TEXT_BYTES} bytes of queries at a time")
        parses = await service.parse_each(body.queries)
        # Reading the values of so many parses would hold up all other clients.
        return await asyncio.to_thread(lambda: Reply([parse.to_json(body.now) for parse in parses]))

    @app.post("/conversation", response_model=schemas.Turn)
    async def converse(body: schemas.Said) -> Reply:
        """Answer one turn of a conversation, which asks where a parse alone would refuse."""
        id_ = body.conversation_id or secrets.token_urlsafe(16)
        turn = await service.say(id_, body.text)
        return Reply({"conversation_id": id_} | turn.to_json())

    @app.get("/health", response_model=schemas.Health)
    def health() -> Reply:
        """Tell that the server is ready."""
        count = len(service.caught_up().lessons)
        return Reply({"status": "ready", "lessons": count, "problem": service.live.problem})

    @app.get("/metrics", response_class=PlainTextResponse)
    async def metrics() -> Response:
        """Give counts and latencies, in Prometheus's format."""
        return service.metrics.reply()


def add_rasa(app: FastAPI, service: Service) -> None:
    """Add the routes of Rasa's HTTP API that its NLU clients use."""
    project_of = lru_cache(1)(Project.of)

    @app.post(RASA_PATH, response_model=schemas.RasaReply)
    async def parse_as_rasa(body: schemas.RasaMessage) -> Reply:
        """Parse one message, and answer as Rasa does."""
        project = await asyncio.to_thread(project_of, service.live.value)
        if reply := payload_reply(body.text, project):
            return Reply(reply)
        [parse] = await service.parse_each([body.text])
        candidates = await service.candidates(body.text) if has_runners_up(parse) else []
        return Reply(rasa_reply(parse, candidates, body.now, project))

    @app.get("/status", response_model=schemas.RasaStatus)
    def status() -> Reply:
        """Tell which model is loaded, as Rasa does."""
        source = service.caught_up().source
        name, stamp = (source.run.path.name, source.stamp) if source else ("", None)
        model_id = hashlib.sha256(repr(stamp).encode()).hexdigest()[:32]
        return Reply({"model_file": name, "model_id": model_id, "num_active_training_jobs": 0})

    @app.get("/version", response_model=schemas.RasaVersion)
    async def rasa_version() -> Reply:
        """Tell which version of Rasa's API this is."""
        return Reply(_RASA_VERSIONS | {"oov_jax": version("oov-jax")})


def add_lessons(app: FastAPI, service: Service) -> None:
    refused: Any = {409: {"model": schemas.LessonRefusal, "description": "Nothing was learned"}}

    @app.post("/lessons", response_model=schemas.Lesson, responses=refused)
    async def teach(body: schemas.Correction) -> Reply:
        """Learn from one correction. The lesson is on the disk before the reply is sent."""
        lesson = await service.teach(lambda parser: parser.teach(**dict(body)))
        return Reply(lesson.to_json())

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
        if not (forgotten := await service.forget(name)):
            raise HTTPException(404, f"there is no lesson {name[:80]!r}: GET /lessons lists them")
        return Reply([lesson.to_json() for lesson in forgotten])


def _counted_bytes(query: str) -> int:
    """Count no more than the parser can read, so that an over-long query spoils no request."""
    return min(len(query.encode(errors="replace")), limits.COUNTED_BYTES)
