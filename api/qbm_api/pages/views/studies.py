"""The form for a thematic study, and citations to copy."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from qbm.lookup.citing import citations
from qbm.lookup.studies import Format
from qbm.messages import Language, current_language
from qbm_api.pages.rendering import OnScreen
from qbm_api.rest.dependencies import Current
from qbm_api.rest.routes.studies import get_study

router = APIRouter()
Topics = Annotated[list[str], Query(default_factory=list)]


@router.get("/studies")
def studies_page(screen: OnScreen, topic: Topics) -> Response:
    return screen.show("studies", chosen=topic)


@router.get("/studies/file")
def study_file_page(
    snapshot: Current,
    topic: Topics,
    format: Format = "docx",
    language: Language | None = None,
    short: bool = False,
) -> Response:
    return get_study(snapshot, ",".join(topic), format, language or current_language(), short)


@router.get("/cite/{name}")
def cite_page(screen: OnScreen, snapshot: Current, name: str) -> Response:
    return screen.show("cite", reply=citations(snapshot, name, str(screen.request.base_url)))
