"""Refuses a body that is too large, before it is read where its length is declared."""

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from qbm.messages import say

MAX_BODY_MEGABYTES = 16


def allow_body(scope: Scope, megabytes: int) -> None:
    """Give this request another limit. It must be called before the body is read."""
    scope["qbm.body_megabytes"] = megabytes


class BodyLimit:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        received = 0

        def check(size: int) -> None:
            limit = scope.get("qbm.body_megabytes", MAX_BODY_MEGABYTES)
            if size > limit * 2**20:
                raise HTTPException(413, say("service-body-too-large", megabytes=limit))

        async def counting() -> Message:
            nonlocal received
            if not received:
                check(int(Headers(scope=scope).get("content-length", 0)))
            message = await receive()
            received += len(message.get("body", b""))
            check(received)
            return message

        await self.app(scope, counting, send)
