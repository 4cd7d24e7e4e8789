"""Who may change the graph, or see what users have stored, over HTTP."""

import os
import re
from pathlib import Path
from secrets import compare_digest
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from qbm.messages import say
from qbm_api.rest.dependencies import CurrentSettings

LOOPBACK = ("127.0.0.1", "::1", "localhost")
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
_PROXY_HEADER = re.compile(r"forwarded|^via$|-ip$|^x-original-|^x-envoy-")


async def require_token(settings: CurrentSettings, bearer: Bearer) -> None:
    """For what changes the graph: refused without the token, and off if none is set."""
    if settings.token is None:
        raise HTTPException(403, say("service-off"))
    given = bearer.credentials if bearer else ""
    if not compare_digest(given.encode(), settings.token.get_secret_value().encode()):
        raise HTTPException(401, say("service-token-needed"), {"WWW-Authenticate": "Bearer"})


async def require_private_access(
    request: Request, settings: CurrentSettings, bearer: Bearer
) -> None:
    """For users' own files: the token if one is set, and otherwise a direct local request."""
    if settings.token is not None:
        await require_token(settings, bearer)
    elif settings.host not in LOOPBACK or not _is_direct(request):
        raise HTTPException(403, say("service-not-direct"))


def _is_direct(request: Request) -> bool:
    """Whether it came neither through a proxy nor from another site's page.

    A proxy need add no header: nginx's bare `proxy_pass` adds none, and names this very host.
    It does speak HTTP/1.0 unless it is recent, and its workers have an account of their own.
    """
    url, (_, port) = request.url, request.scope["server"]
    origin = f"{url.scheme}://{url.netloc}"
    return (
        request.scope["http_version"] != "1.0"
        and not any(map(_PROXY_HEADER.search, request.headers))
        and url.hostname in LOOPBACK
        and (url.port or 80) == port
        and request.headers.get("origin", origin) == origin
        and request.client is not None
        and not _is_another_account(request.client.port, port)
    )


def _is_another_account(client_port: int, port: int) -> bool:
    """Whether neither this user nor root owns the other end of a connection. Only Linux tells."""
    entry = re.compile(rf":{client_port:04X} \w+:{port:04X} (?:\S+ ){{4}} *(\d+)")
    tables = Path("/proc/net").glob("tcp*")
    owners = (int(uid) for table in tables for uid in entry.findall(table.read_text("ascii")))
    return any(owner not in (0, os.geteuid()) for owner in owners)
