"""Thematic studies, and citations to copy."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response

from qbm.graph.reply import Reply
from qbm.lookup.citing import Citations, citations
from qbm.lookup.studies import MEDIA_TYPES, Format, study_file
from qbm.messages import Language
from qbm_api.rest.dependencies import Current, Translated

router = APIRouter(prefix="/api", tags=["studies"])
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src 'self'"


@router.get(
    "/studies/{id}",
    dependencies=[Translated],
    response_class=Response,
    responses={200: {"content": {kind.partition(";")[0]: {} for kind in MEDIA_TYPES.values()}}},
)
def get_study(
    snapshot: Current,
    id: Annotated[str, Path(description="Ids or names, parted by commas.", examples=["patience"])],
    format: Format = "docx",
    lang: Language = "en",
    short: Annotated[bool, Query(description="Two pages, for a sermon or a lesson.")] = False,
) -> Response:
    """A study of one or more topics, with footnotes, as a file."""
    name, content = study_file(snapshot, [id], format, lang, short)
    shown = "inline" if format == "html" else "attachment"
    headers = {
        "Content-Disposition": f'{shown}; filename="{name}"',
        "Content-Security-Policy": _POLICY,
    }
    return Response(content, 200, headers, MEDIA_TYPES[format])


@router.get("/citations/{id}")
def get_citations(
    request: Request,
    snapshot: Current,
    id: Annotated[str, Path(description="A reference, or an id.", examples=["2:153"])],
) -> Reply[Citations]:
    """How to cite a verse, a passage of commentary, an evidence or a relation, in four styles."""
    return citations(snapshot, id, str(request.base_url))
