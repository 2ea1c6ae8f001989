"""The routes of Rasa's HTTP API that its NLU clients use."""

import asyncio
import hashlib
from functools import lru_cache
from importlib.metadata import version

from fastapi import FastAPI

from oov_jax.errors import OovJaxError
from oov_jax.parser import Parser
from oov_jax.server import schemas
from oov_jax.server.guard import RASA_PATH
from oov_jax.server.rasa import Project, has_runners_up, payload_reply, rasa_reply
from oov_jax.server.replies import Reply
from oov_jax.server.service import Service

_RASA = {"version": "3.6.0", "minimum_compatible_version": "3.0.0"}


def add_rasa(app: FastAPI, service: Service) -> None:
    @lru_cache(1)
    def project_of(parser: Parser) -> Project:
        try:
            return Project.of(parser.model.dataset())
        except OovJaxError:  # a run parses without its data.json
            return Project()

    @app.post(RASA_PATH, response_model=schemas.RasaReply)
    async def parse_as_rasa(body: schemas.RasaMessage) -> Reply:
        """Parse one message, and answer as Rasa does."""
        if reply := payload_reply(body.text):
            return Reply(reply)
        [parse] = await service.parse_each([body.text])
        candidates = await service.candidates(body.text) if has_runners_up(parse) else []
        project = await asyncio.to_thread(project_of, service.parser)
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
        return Reply(_RASA | {"oov_jax": version("oov-jax")})
