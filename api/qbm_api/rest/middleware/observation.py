"""Gives each request an id, a line in the log, a trace and a count."""

import re
import sys
import traceback
from datetime import UTC, datetime
from time import perf_counter
from uuid import uuid4

import structlog
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from qbm_api.rest.metrics import Metrics
from qbm_api.rest.traces import RequestTrace, TraceLog

HEADER = "x-request-id"
_CALLERS_ID = re.compile(r"[0-9a-z_-]{8,64}")
_LOGGED = {"request_id", "timestamp", "method", "path", "status", "cached", "latency_ms"}
_LONGEST_PATH = 200


def trace_of(scope: Scope) -> RequestTrace:
    trace: RequestTrace = scope["qbm.trace"]
    return trace


class Observation:
    def __init__(self, app: ASGIApp, traces: TraceLog, metrics: Metrics) -> None:
        self.app = app
        self._traces = traces
        self._metrics = metrics
        self._log = structlog.wrap_logger(
            structlog.WriteLogger(sys.stderr),
            processors=[structlog.processors.add_log_level, structlog.processors.JSONRenderer()],
        ).bind()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        started = perf_counter()
        trace = scope["qbm.trace"] = _begun(scope)

        async def send_with_id(message: Message) -> None:
            if message["type"] == "http.response.start":
                trace.status = message["status"]
                headers = [*message["headers"], (HEADER.encode(), trace.request_id.encode())]
                message = {**message, "headers": headers}
            await send(message)

        try:
            await self.app(scope, receive, send_with_id)
        except Exception as error:
            self._write("error", "failure", request_id=trace.request_id, **_cause(scope, error))
            if not trace.status:
                refusal = await scope["app"].exception_handlers[Exception](Request(scope), error)
                await refusal(scope, receive, send_with_id)
        finally:
            trace.latency_ms = round((perf_counter() - started) * 1000, 3)
            self._record(scope, trace)

    def _record(self, scope: Scope, trace: RequestTrace) -> None:
        route = getattr(scope.get("route"), "name", None) or "none"
        trace.intent_detected = trace.intent_detected or route
        trace.memory_mb = self._metrics.memory_mb()
        self._metrics.count(route, trace)
        self._write("info", "request", **trace.model_dump(include=_LOGGED))
        try:
            self._traces.append(trace)
        except OSError:
            self._metrics.lost.labels("trace").inc()

    def _write(self, level: str, event: str, **fields: object) -> None:
        try:
            getattr(self._log, level)(event, **fields)
        except (OSError, ValueError):
            self._metrics.lost.labels("log").inc()


def _begun(scope: Scope) -> RequestTrace:
    given = Headers(scope=scope).get(HEADER, "").lower()
    return RequestTrace(
        request_id=given if _CALLERS_ID.fullmatch(given) else str(uuid4()),
        timestamp=datetime.now(UTC).isoformat(timespec="milliseconds"),
        method=scope["method"],
        path=scope["path"][:_LONGEST_PATH],
    )


def _cause(scope: Scope, error: Exception) -> dict[str, object]:
    """An error's message may quote a user's text, so it is logged only for a public reply."""
    return {
        "error": repr(error) if "qbm.build" in scope else type(error).__name__,
        "stack": traceback.format_tb(error.__traceback__),
    }
