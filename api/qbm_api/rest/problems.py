"""Every error leaves as an RFC 9457 problem document."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from qbm.errors import BusyError, ConflictError, InvalidInputError, NotFoundError, QbmError
from qbm.messages import say
from qbm.validation import refusal

MEDIA_TYPE = "application/problem+json"


class Problem(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    detail: str
    suggestions: list[str] | None = None


def documented(meanings: Mapping[int, str]) -> dict[int | str, dict[str, Any]]:
    content = {MEDIA_TYPE: {"schema": Problem.model_json_schema()}}
    return {status: {"description": said, "content": content} for status, said in meanings.items()}


RESPONSES = documented(
    {
        404: "The id names nothing. `suggestions` has the nearest.",
        422: "The request is malformed, or past a limit.",
        503: "Neo4j is away, or a build is loading. Try again.",
    }
)


def problem(
    status: int,
    detail: str,
    suggestions: list[str] | None = None,
    headers: Mapping[str, str] | None = None,
) -> JSONResponse:
    body = Problem(
        title=HTTPStatus(status).phrase,
        status=status,
        detail=detail.encode(errors="replace").decode(),
        suggestions=suggestions,
    )
    return JSONResponse(body.model_dump(exclude_none=True), status, headers, MEDIA_TYPE)


def describe(error: Exception) -> JSONResponse:
    match error:
        case NotFoundError():
            return problem(404, str(error), error.suggestions)
        case InvalidInputError():
            return problem(422, str(error))
        case ConflictError():
            return problem(409, str(error))
        case BusyError():
            return problem(429, str(error), headers={"Retry-After": "30"})
        case QbmError():
            return problem(503, str(error), headers={"Retry-After": "5"})
        case RequestValidationError():
            return describe(refusal(error.errors()))
        case HTTPException(status_code=400 | 404 | 405 as status):
            return problem(status, say(f"service-status-{status}"), headers=error.headers)
        case HTTPException():
            return problem(error.status_code, error.detail, headers=error.headers)
    return problem(500, say("service-status-500"))


def handle_errors(app: FastAPI) -> None:
    async def handler(_: Request, error: Exception) -> JSONResponse:
        return describe(error)

    for kind in (QbmError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, handler)
