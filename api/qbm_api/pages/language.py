"""Which language and which translation a reader gets."""

import re
from typing import get_args

from fastapi import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from qbm.messages import Language, speaking
from qbm.registry.sources import TRANSLATIONS
from qbm.registry.translations import MODERN, translating

COOKIE, TRANSLATION_COOKIE = "qbm_lang", "qbm_translation"
LANGUAGES: dict[str, Language] = {language: language for language in get_args(Language)}
_WISH = re.compile(r"\s*([a-z]+)[\w-]*\s*(?:;\s*q=([01](?:\.\d*)?))?\s*", re.ASCII)
_FOR_PROGRAMS = {
    "api",
    "browser",
    "command",
    "docs",
    "health",
    "mcp",
    "metrics",
    "openapi.json",
    "ready",
}


def is_page(scope: Scope) -> bool:
    return scope["type"] == "http" and scope["path"][1:].partition("/")[0] not in _FOR_PROGRAMS


def in_readers_language(app: ASGIApp) -> ASGIApp:
    """All that is said while a page is made, errors included, is in its reader's language."""

    async def respond(scope: Scope, receive: Receive, send: Send) -> None:
        if not is_page(scope):
            return await app(scope, receive, send)
        request = Request(scope)
        with speaking(language_of(request)), translating(translation_of(request)):
            return await app(scope, receive, send)

    return respond


def asked_for(request: Request) -> Language | None:
    return LANGUAGES.get(request.query_params.get("lang", "").lower())


def language_of(request: Request) -> Language:
    """That of the address, or else the one last asked for, or else the browser's."""
    remembered = LANGUAGES.get(request.cookies.get(COOKIE, ""))
    return asked_for(request) or remembered or preferred(request.headers.get("accept-language", ""))


def translation_of(request: Request) -> str:
    """That of the address, or else the one last asked for, or else a modern one."""
    wishes = request.query_params.get("translation"), request.cookies.get(TRANSLATION_COOKIE)
    return next((wish for wish in wishes if wish and wish in TRANSLATIONS), MODERN)


def preferred(accept_language: str) -> Language:
    wishes = filter(None, map(_WISH.fullmatch, accept_language.lower().split(",")))
    weighed = [(float(wish[2] or 1), LANGUAGES[wish[1]]) for wish in wishes if wish[1] in LANGUAGES]
    weight, language = max(weighed, key=lambda pair: pair[0], default=(0, LANGUAGES["en"]))
    return language if weight else "en"
