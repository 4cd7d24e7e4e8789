"""The reading pages: HTML in Arabic and English, from the functions that the API calls."""

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from qbm_api.pages import errors
from qbm_api.pages.language import in_readers_language
from qbm_api.pages.rendering import STATIC
from qbm_api.pages.views import corrections, discovery, entities, inquiries, reviews, texts


def add_pages(app: FastAPI) -> None:
    """Call it after the API's error handlers are set: errors that are no page's go on to them."""
    for view in (entities, texts, discovery, inquiries, reviews, corrections):
        app.include_router(view.router, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=STATIC), name="static")
    errors.show_as_pages(app)
    app.add_middleware(in_readers_language)
