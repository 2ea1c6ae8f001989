"""Counts and latencies for Prometheus. No label holds a user's text."""

import time
from collections.abc import Callable, Sequence

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from oov_jax.parsing.results import Parse

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60)


class Metrics:
    def __init__(self, waiting: Callable[[], int], lessons: Callable[[], int]) -> None:
        self._registry = own = CollectorRegistry()
        self.requests = Counter(
            "oov_jax_requests", "Requests that were answered", ["route", "status"], registry=own
        )
        self.seconds = Histogram(
            "oov_jax_request_seconds", "Time to answer", ["route"], registry=own, buckets=_SECONDS
        )
        self._parses = Counter("oov_jax_parses", "Queries parsed", ["accepted"], registry=own)
        Gauge("oov_jax_waiting_queries", "Queries in the queue", registry=own).set_function(waiting)
        Gauge("oov_jax_lessons", "Lessons that the run has", registry=own).set_function(lessons)

    def count(self, parses: Sequence[Parse]) -> None:
        accepted = sum(parse.accepted for parse in parses)
        self._parses.labels("true").inc(accepted)
        self._parses.labels("false").inc(len(parses) - accepted)

    def reply(self) -> Response:
        return Response(generate_latest(self._registry), media_type="text/plain; version=0.0.4")


class Timed:
    """Middleware that counts and times the requests of each route."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = time.perf_counter()

        async def send_timed(message: Message) -> None:
            if message["type"] == "http.response.start":
                route = getattr(scope.get("route"), "path", "other")
                self._metrics.requests.labels(route, message["status"]).inc()
                self._metrics.seconds.labels(route).observe(time.perf_counter() - began)
            await send(message)

        await self._app(scope, receive, send_timed)
