"""Who may write, or spend money, over HTTP."""

from secrets import compare_digest
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from qbm_api.rest.dependencies import CurrentSettings

LOOPBACK = ("127.0.0.1", "::1", "localhost")
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def require_token(settings: CurrentSettings, bearer: Bearer) -> None:
    """For what changes the graph: refused without the token, and off if none is set."""
    if settings.token is None:
        raise HTTPException(403, "This is off. Set QBM_TOKEN on the service to turn it on.")
    given = bearer.credentials if bearer else ""
    if not compare_digest(given.encode(), settings.token.get_secret_value().encode()):
        raise HTTPException(
            401, "Send the service's token: Authorization: Bearer …", {"WWW-Authenticate": "Bearer"}
        )


async def require_token_unless_local(
    request: Request, settings: CurrentSettings, bearer: Bearer
) -> None:
    """For what stores files or calls a model: free only on loopback, and not to other sites."""
    own_origin = f"{request.url.scheme}://{request.url.netloc}"
    local = (
        settings.host in LOOPBACK
        and request.url.hostname in LOOPBACK
        and request.headers.get("origin", own_origin) == own_origin
    )
    if not local:
        await require_token(settings, bearer)
