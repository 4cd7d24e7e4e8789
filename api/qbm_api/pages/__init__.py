"""The reading pages: HTML in Arabic and English, from the functions that the API calls."""

from fastapi import FastAPI, Request, Response
from fastapi.staticfiles import StaticFiles

from qbm_api.pages.language import in_readers_language, is_page
from qbm_api.pages.rendering import STATIC, Screen
from qbm_api.pages.views import (
    corrections,
    desk,
    discovery,
    entities,
    inquiries,
    reviews,
    studies,
    texts,
)
from qbm_api.rest.problems import describe


def add_pages(app: FastAPI) -> None:
    """Call it after the API's error handlers are set: an error at a page's address is a page."""
    for view in (entities, texts, discovery, inquiries, reviews, corrections, desk, studies):
        app.include_router(view.router, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=STATIC), name="static")
    app.exception_handlers.update(dict.fromkeys(app.exception_handlers, _refusal))
    app.add_middleware(in_readers_language)


async def _refusal(request: Request, error: Exception) -> Response:
    return Screen(request).refuse("error", error) if is_page(request.scope) else describe(error)
