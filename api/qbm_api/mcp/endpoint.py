"""The tools over streamable HTTP. Like the rest of what only reads, they need no token."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from starlette.types import Receive, Scope, Send

from qbm.engine import BehaviorMasteryEngine
from qbm.settings import Settings
from qbm_api.mcp.replies import respond

if TYPE_CHECKING:
    from mcp.server import MCPServer


class McpEndpoint:
    """Keeps no session, so that any worker can answer any request."""

    def __init__(self, engine: BehaviorMasteryEngine, settings: Settings) -> None:
        self._engine, self._settings = engine, settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        server, url = await run_in_threadpool(lambda: self._server), Request(scope).url
        from mcp.server.transport_security import TransportSecuritySettings

        origins = [f"{scheme}://{url.netloc}" for scheme in ("http", "https")]
        security = TransportSecuritySettings(validate_host=False, allowed_origins=origins)
        app = server.streamable_http_app(
            json_response=True, stateless_http=True, transport_security=security
        )
        async with app.router.lifespan_context(app):
            await app(scope, receive, send)

    @cached_property
    def _server(self) -> "MCPServer":
        # The SDK takes a second to import, which no start should wait for.
        from qbm_api.mcp.server import create_server

        return create_server(self._respond)

    def _respond(self, tool: str, arguments: dict[str, Any]) -> str:
        return respond(self._engine.snapshot(), tool, arguments, self._settings)
