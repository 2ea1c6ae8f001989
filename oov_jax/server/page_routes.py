"""What only the page asks for. These routes are no part of the API."""

import asyncio
from functools import lru_cache
from typing import Annotated, Any

from fastapi import APIRouter, FastAPI, HTTPException, Query

from oov_jax.lessons.lesson import Lesson, in_force, successors
from oov_jax.parser import Parser
from oov_jax.parsing.results import Parse
from oov_jax.server import limits, schemas
from oov_jax.server.catalogue import Catalogue
from oov_jax.server.corrections import meaning_of
from oov_jax.server.explanation import explanation
from oov_jax.server.inbox import Inbox, is_unsure
from oov_jax.server.schemas import Reply
from oov_jax.server.service import Service

_MESSAGES_TRIED = 300
"""A lesson's effects are looked for among this many of the inbox's commonest messages."""


def add_page_routes(app: FastAPI, service: Service) -> None:
    router, catalogue_of = (
        APIRouter(prefix="/page", include_in_schema=False),
        lru_cache(1)(Catalogue),
    )

    @router.post("/explanation")
    async def explain(body: schemas.Query) -> Reply:
        parser = await asyncio.to_thread(service.caught_up)
        candidates = await service.candidates(body.query)
        parse, lexicon = await asyncio.to_thread(parser.parse, body.query), parser.model.lexicon
        return Reply(await asyncio.to_thread(explanation, parse, candidates, lexicon, body.now))

    @router.get("/catalogue")
    def catalogue() -> Reply:
        return Reply(catalogue_of(service.caught_up()).to_json())

    @router.get("/state")
    def state() -> Reply:
        parser = service.caught_up()
        replaced, learned = successors(parser.lessons), {*parser.in_weights(parser.lessons)}
        lessons = [
            _shown(each) | {"replaced": each.id in replaced, "in_weights": each in learned}
            for each in parser.lessons
        ]
        status = {
            "problem": service.live.problem,
            "are_lessons_readable": not service.live.problems.get("lessons"),
            "has_inbox": service.inbox is not None,
        }
        return Reply({"lessons": lessons, **status})

    @router.post("/proposal")
    async def propose(body: schemas.PageCorrection) -> Reply:
        """Do the slow part of teaching. Nothing is learned yet, so the page can still cancel."""

        def proposed(parser: Parser) -> Reply:
            meaning = meaning_of(body, catalogue_of(parser))
            proposal = parser.propose(body.text, force=body.force, **meaning)
            lesson, waiting = proposal.lesson, service.inbox.commonest() if service.inbox else []
            service.restorable.append(lesson)
            effects = proposal.effects(text for text, _ in waiting[:_MESSAGES_TRIED])
            replaced = [each for each in in_force(parser.lessons) if each.id in lesson.replaces]
            about = {
                "effects": [change._asdict() for change in effects],
                "replaced": list(map(_shown, replaced)),
                "is_new": all(each.id != lesson.id for each in parser.lessons),
            }
            return Reply(_shown(lesson) | about)

        return await service.in_turn(proposed)

    @router.post("/lessons/{id_}")
    async def learn(id_: str) -> Reply:
        """Learn a lesson that was just proposed or forgotten."""
        if not (lesson := {each.id: each for each in list(service.restorable)}.get(id_)):
            raise HTTPException(404, "the server no longer has that lesson: teach it again")
        await service.teach(lambda parser: parser.restore(lesson))
        return Reply({})

    if service.inbox:
        _add_inbox(router, service, service.inbox)
    app.include_router(router)


def _add_inbox(router: APIRouter, service: Service, inbox: Inbox) -> None:
    @router.get("/inbox")
    def messages(count: Annotated[int, Query(ge=0)] = limits.INBOX_QUERIES) -> Reply:
        parser = service.caught_up()
        rows = [(at, *row) for at, group in enumerate(inbox.groups(parser)) for row in group]
        parses = parser.parse_batch(text for _, text, _ in rows[:count])
        shown = [
            {"text": text, "count": times, "group": group, "why": _why(parse)}
            for (group, text, times), parse in zip(rows, parses, strict=False)
        ]
        return Reply({"messages": shown, "size": len(rows)})

    @router.post("/inbox/dismiss")
    def dismiss(body: schemas.Query) -> Reply:
        inbox.remove(body.query)
        return Reply({})

    @router.post("/inbox/restore")
    def restore(body: schemas.Query) -> Reply:
        if not inbox.restore(body.query):
            raise HTTPException(404, "the server no longer has that message")
        return Reply({})


def _why(parse: Parse) -> str:
    return (parse.reason or "unsure") if is_unsure(parse) else "understood now"


def _shown(lesson: Lesson) -> dict[str, Any]:
    learned = lesson.logical_form if lesson.is_fine_tuned else str(lesson)
    return {"id": lesson.id, "text": lesson.text, "learned": learned}
