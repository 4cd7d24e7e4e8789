"""The service's token in a browser, whose forms cannot send an Authorization header."""

import hmac
from urllib.parse import urlsplit

from fastapi import Request, Response
from fastapi.security import HTTPAuthorizationCredentials

from qbm.settings import Settings
from qbm_api.rest.access import Bearer, require_private_access, require_token
from qbm_api.rest.dependencies import CurrentSettings

_COOKIE = "qbm_reviews"


async def require_typed_token(settings: Settings, token: str) -> None:
    typed = HTTPAuthorizationCredentials(scheme="Bearer", credentials=token.strip())
    await require_token(settings, typed)


def admit(request: Request, response: Response, settings: Settings) -> None:
    """Let this browser see the reviews until it closes. The cookie opens nothing else."""
    secure = request.url.scheme == "https"
    response.set_cookie(
        _COOKIE, _pass(settings), path="/reviews", secure=secure, httponly=True, samesite="strict"
    )


async def require_admission(request: Request, settings: CurrentSettings, bearer: Bearer) -> None:
    origin = request.headers.get("origin")
    from_here = origin is None or urlsplit(origin).netloc == request.url.netloc
    held = request.cookies.get(_COOKIE, "").encode()
    if not (held and from_here and hmac.compare_digest(held, _pass(settings).encode())):
        await require_private_access(request, settings, bearer)


def _pass(settings: Settings) -> str:
    if settings.token is None:
        return ""
    return hmac.new(settings.token.get_secret_value().encode(), b"reviews", "sha256").hexdigest()
