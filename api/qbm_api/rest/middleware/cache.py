"""Keeps the replies that depend on nothing but their address and the build."""

from collections import OrderedDict
from time import monotonic
from typing import Any, NamedTuple

from fastapi import Request
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from qbm.errors import QbmError
from qbm.graph.build import Build, read_build
from qbm.graph.store import GraphStore
from qbm_api.rest.dependencies import Current
from qbm_api.rest.middleware.observation import trace_of

CAPACITY_BYTES = 64 * 2**20
TRUST_SECONDS = 0.05
"""How long Neo4j's word on which build it holds is trusted. Asking costs more than replying."""

_ENTRY_OVERHEAD = 4096
_OF_THE_REQUEST = {"request_id", "timestamp"}
_Key = tuple[str, bytes, bool]


async def cacheable(request: Request, snapshot: Current) -> None:
    """A dependency of those routes whose GET replies may be kept."""
    if request.method == "GET":
        request.scope["qbm.build"] = snapshot.build


def build_of(scope: Scope) -> Build | None:
    """The build that a cacheable route has answered from."""
    return scope.get("qbm.build")


class _Kept(NamedTuple):
    build: Build
    route: object
    traced: dict[str, Any]
    headers: list[tuple[bytes, bytes]]
    body: bytes
    size: int


class ReplyCache:
    def __init__(self, app: ASGIApp, store: GraphStore) -> None:
        self.app = app
        self._store = store
        self._kept: OrderedDict[_Key, _Kept] = OrderedDict()
        self._size = 0
        self._build: Build | None = None
        self._trusted_until = 0.0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        key = scope["path"], scope["query_string"], "gzip" in headers.get("accept-encoding", "")
        kept = self._kept.get(key) if scope["method"] == "GET" else None
        if kept and kept.build == await self._current_build():
            if key in self._kept:
                self._kept.move_to_end(key)
            scope["route"] = kept.route
            vars(trace_of(scope)).update(kept.traced, cached=True)
            await _reply(kept, headers, send)
            return
        await self._pass_on(key, scope, receive, send)

    async def _current_build(self) -> Build | None:
        if monotonic() >= self._trusted_until:
            asked = monotonic()
            try:
                self._build = await run_in_threadpool(read_build, self._store)
            except QbmError:
                self._build = None
            self._trusted_until = asked + TRUST_SECONDS
        return self._build

    async def _pass_on(self, key: _Key, scope: Scope, receive: Receive, send: Send) -> None:
        held: list[Message] = []

        async def keeping(message: Message) -> None:
            build = build_of(scope)
            if message["type"] == "http.response.start":
                if build and message["status"] == 200 and "etag" in Headers(raw=message["headers"]):
                    held.append(message)
                    return
                # It may have changed the graph, or met a failure: neither must be hidden.
                if scope["method"] != "GET" or message["status"] >= 500:
                    self._trusted_until = 0
            if build and held:
                if build != self._build:
                    self._trusted_until = 0
                kept = self._keep(key, scope, build, held.pop()["headers"], message["body"])
                await _reply(kept, Headers(scope=scope), send)
                return
            await send(message)

        await self.app(scope, receive, keeping)

    def _keep(
        self, key: _Key, scope: Scope, build: Build, headers: list[tuple[bytes, bytes]], body: bytes
    ) -> _Kept:
        trace = trace_of(scope)
        size = _ENTRY_OVERHEAD + len(key[1]) + len(body) + 64 * len(trace.evidence_refs_accessed)
        traced = trace.model_dump(exclude=_OF_THE_REQUEST)
        if replaced := self._kept.pop(key, None):
            self._size -= replaced.size
        kept = self._kept[key] = _Kept(build, scope.get("route"), traced, headers, body, size)
        self._size += size
        while self._size > CAPACITY_BYTES:
            self._size -= self._kept.popitem(last=False)[1].size
        return kept


async def _reply(kept: _Kept, asked: Headers, send: Send) -> None:
    status, headers, body = 200, kept.headers, kept.body
    known = asked.get("if-none-match")
    if known and (known == "*" or Headers(raw=headers)["etag"].removeprefix("W/") in known):
        headers = [(name, value) for name, value in headers if not name.startswith(b"content-")]
        status, body = 304, b""
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
