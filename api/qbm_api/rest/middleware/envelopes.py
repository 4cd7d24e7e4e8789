"""Reads each reply's envelope on its way out: for the request's trace, and for its ETag."""

import hashlib
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from qbm.graph.reply import Provenance
from qbm.registry import type_of
from qbm_api.rest.middleware.cache import build_of
from qbm_api.rest.middleware.observation import trace_of
from qbm_api.rest.traces import RequestTrace

_LONGEST_QUERY = 2000


class _Understanding(BaseModel):
    intent: str = ""
    entities: list[str] = []


class _Envelope(BaseModel):
    behavior_id: str | None = None
    answer: Annotated[_Understanding | object, Field(union_mode="left_to_right")]
    provenance: Provenance


class Envelopes:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        held: list[Message] = []

        async def reading(message: Message) -> None:
            if message["type"] == "http.response.start" and _is_whole(message):
                held.append(message)
                return
            if held:
                start = held.pop()
                if not message.get("more_body"):
                    _read(scope, MutableHeaders(scope=start), message.get("body", b""))
                await send(start)
            await send(message)

        await self.app(scope, receive, reading)


def _is_whole(start: Message) -> bool:
    return start["status"] == 200 and "content-length" in MutableHeaders(scope=start)


def _read(scope: Scope, headers: MutableHeaders, body: bytes) -> None:
    trace = trace_of(scope)
    if build_of(scope):
        trace.query = scope["query_string"][:_LONGEST_QUERY].decode("latin-1")
        # Weak, since it stands for the compressed form as well.
        headers["etag"] = f'W/"{hashlib.sha256(body).hexdigest()[:32]}"'
        headers["cache-control"] = "no-cache"
    elif scope["path"].startswith("/api/"):
        headers["cache-control"] = "no-store"
    if headers.get("content-type") == "application/json":
        try:
            envelope = _Envelope.model_validate_json(body)
        except ValidationError:
            return
        _note(trace, envelope)


def _note(trace: RequestTrace, envelope: _Envelope) -> None:
    provenance = envelope.provenance
    trace.evidence_refs_accessed = provenance.evidence_chunks_used
    trace.derivation_rules_fired = provenance.derivation_rules_triggered
    trace.dataset_mode = provenance.dataset_mode
    trace.mastery_version = provenance.dossier_version
    trace.build_hash = provenance.build_hash
    named = [envelope.behavior_id] if envelope.behavior_id else []
    if envelope.behavior_id and provenance.dossier_hash:
        trace.dossier_versions_used = {envelope.behavior_id: provenance.dossier_hash}
    if isinstance(envelope.answer, _Understanding):
        trace.intent_detected = envelope.answer.intent
        named += envelope.answer.entities
    trace.behavior_ids_resolved = [id for id in dict.fromkeys(named) if type_of(id) == "BEHAVIOR"]
