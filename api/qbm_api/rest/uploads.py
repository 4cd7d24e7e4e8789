"""A manuscript sent as a form. It is read here, so that a request is refused before its body."""

from collections.abc import Callable
from typing import Any, NamedTuple

from fastapi import Request
from starlette.datastructures import UploadFile

from qbm.errors import InvalidInputError
from qbm.messages import say
from qbm.review.options import Options
from qbm.user_files import MAX_FILE_BYTES
from qbm.validation import validating
from qbm_api.rest.middleware.limits import allow_body

_FORM = {
    "type": "object",
    "required": ["file"],
    "properties": {
        "file": {"type": "string", "format": "binary", "description": ".docx, .pdf, .md or .txt"},
        **Options.model_json_schema()["properties"],
    },
}
OPENAPI: dict[str, Any] = {
    "requestBody": {"required": True, "content": {"multipart/form-data": {"schema": _FORM}}}
}


class Upload(NamedTuple):
    content: bytes
    name: str
    options: Options


async def read_upload(request: Request, named: Callable[[str], str] = str) -> Upload:
    """Options are fields of the form, or of the query."""
    allow_body(request.scope, MAX_FILE_BYTES // 1_000_000)
    async with request.form(max_files=1, max_fields=20) as form:
        fields = {**request.query_params, **form}
        if not isinstance(file := fields.pop("file", None), UploadFile):
            raise InvalidInputError(say("service-no-file"))
        with validating(named):
            options = Options.model_validate({k: v for k, v in fields.items() if v != ""})
        return Upload(await file.read(), file.filename or "", options)
