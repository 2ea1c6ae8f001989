"""What only the page asks for. These routes are no part of the API."""

import asyncio
from functools import lru_cache

from fastapi import FastAPI, HTTPException

from oov_jax.lessons.lesson import successors
from oov_jax.server import schemas
from oov_jax.server.catalogue import Catalogue
from oov_jax.server.explanation import explanation
from oov_jax.server.inbox import is_unsure
from oov_jax.server.schemas import Reply
from oov_jax.server.service import Service

_GROUPS_SHOWN, _QUERIES_SHOWN = 30, 8


def add_page_routes(app: FastAPI, service: Service) -> None:
    catalogue_of = lru_cache(1)(Catalogue)

    @app.post("/page/explanation", include_in_schema=False)
    async def explain(body: schemas.Query) -> Reply:
        parse = await service.parse(body.query)
        candidates = await service.candidates(parse.rewritten or body.query)
        return Reply(explanation(parse, candidates, body.now))

    @app.get("/page/catalogue", include_in_schema=False)
    def catalogue() -> Reply:
        return Reply(catalogue_of(service.caught_up()).to_json())

    @app.get("/page/state", include_in_schema=False)
    def state() -> Reply:
        learning, parser = list(service.learning), service.caught_up()
        replaced, learned = successors(parser.lessons), parser.in_weights(parser.lessons)
        lessons = [
            each.to_json() | {"replaced": each.id in replaced, "in_weights": each in learned}
            for each in parser.lessons
        ]
        status = {
            "problem": service.live.problem,
            "are_lessons_readable": not service.live.problems.get("lessons"),
            "has_inbox": service.inbox is not None,
        }
        return Reply({"lessons": lessons, "learning": learning, **status})

    @app.post("/page/lessons", include_in_schema=False)
    async def teach(body: schemas.PageCorrection) -> Reply:
        meaning = await asyncio.to_thread(lambda: catalogue_of(service.live.value).meaning(body))
        return Reply((await service.teach(body.text, force=body.force, **meaning)).to_json())

    @app.post("/page/restore/{id_}", include_in_schema=False)
    async def restore(id_: str) -> Reply:
        if not (lesson := {each.id: each for each in service.forgotten}.get(id_)):
            raise HTTPException(404, "the server no longer has that lesson: teach it again")
        await service.edit_lessons(lambda parser: parser.restore(lesson))
        return Reply(lesson.to_json())

    @app.get("/page/inbox", include_in_schema=False)
    def inbox() -> Reply:
        parser = service.caught_up()
        groups = service.inbox.groups(parser) if service.inbox else []
        shown = []
        for group in groups[:_GROUPS_SHOWN]:
            parses = parser.parse_batch(text for text, _ in group[:_QUERIES_SHOWN])
            queries = [
                {
                    "text": text,
                    "count": count,
                    "reason": parse.reason,
                    "is_unsure": is_unsure(parse),
                }
                for (text, count), parse in zip(group, parses, strict=False)
            ]
            shown.append({"queries": queries, "texts": [text for text, _ in group]})
        return Reply({"groups": shown, "size": sum(map(len, groups))})

    @app.post("/page/inbox/dismiss", include_in_schema=False)
    def dismiss(body: schemas.Queries) -> Reply:
        if service.inbox:
            service.inbox.remove(body.queries)
        return Reply({})
