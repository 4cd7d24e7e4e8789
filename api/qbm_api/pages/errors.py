"""An error at a page's address is a page."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from qbm.errors import QbmError
from qbm_api.pages.language import is_page
from qbm_api.pages.rendering import Screen
from qbm_api.rest.problems import describe


def show_as_pages(app: FastAPI) -> None:
    for kind in (QbmError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _handle)


async def _handle(request: Request, error: Exception) -> Response:
    return Screen(request).refuse("error", error) if is_page(request.scope) else describe(error)
