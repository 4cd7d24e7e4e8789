"""The service's token in a browser, whose forms cannot send an Authorization header."""

import hmac
from typing import Literal
from urllib.parse import urlsplit

from fastapi import Request, Response
from fastapi.security import HTTPAuthorizationCredentials

from qbm.settings import Settings
from qbm_api.rest.access import Bearer, require_private_access, require_token
from qbm_api.rest.dependencies import CurrentSettings

Door = Literal["reviews", "desk"]


async def require_typed_token(settings: Settings, token: str) -> None:
    typed = HTTPAuthorizationCredentials(scheme="Bearer", credentials=token.strip())
    await require_token(settings, typed)


def admit(request: Request, response: Response, settings: Settings, door: Door) -> None:
    """Let this browser in at one address until it closes. The cookie opens nothing else."""
    secure, held = request.url.scheme == "https", _pass(settings, door)
    response.set_cookie(
        f"qbm_{door}", held, path=f"/{door}", secure=secure, httponly=True, samesite="strict"
    )


def is_admitted(request: Request, settings: Settings, door: Door) -> bool:
    origin = request.headers.get("origin")
    from_here = origin is None or urlsplit(origin).netloc == request.url.netloc
    held = request.cookies.get(f"qbm_{door}", "").encode()
    return bool(held) and from_here and hmac.compare_digest(held, _pass(settings, door).encode())


async def require_admission(request: Request, settings: CurrentSettings, bearer: Bearer) -> None:
    if not is_admitted(request, settings, "reviews"):
        await require_private_access(request, settings, bearer)


def _pass(settings: Settings, door: Door) -> str:
    if settings.token is None:
        return ""
    return hmac.new(settings.token.get_secret_value().encode(), door.encode(), "sha256").hexdigest()
