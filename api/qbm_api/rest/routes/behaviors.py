"""Behaviours and their relations."""

from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query, Response

from qbm.graph.model import Counsel, EdgeV3
from qbm.graph.reply import MAX_LIMIT, MAX_OFFSET, Page, Reply
from qbm.graph.vocabulary import EdgeType
from qbm.lookup import behaviors
from qbm.lookup.dossier import BehaviorDossier, NamedEntity
from qbm.lookup.sections import Section
from qbm.lookup.verse_lists import AS_TYPED, Selection, VerseList, list_records, verse_list
from qbm.spreadsheets import CSV, XLSX, csv_bytes, table_of, xlsx_bytes
from qbm_api.rest.dependencies import Current, Paging, Translated

router = APIRouter(prefix="/api", tags=["behaviors"])
Id = Annotated[str, Path(description="An id, or any name.", examples=["BEH_SPI_FASTING", "sabr"])]
Sections = Annotated[
    list[Section],
    Query(default_factory=list, description="Only these. Repeat it, or part them by commas."),
    AS_TYPED,
]
Selected = Annotated[Selection, Query()]
Size = Annotated[int | None, Query(ge=1, le=MAX_LIMIT, description="The best of each list.")]


@router.get("/behaviors")
def list_behaviors(snapshot: Current) -> Reply[list[NamedEntity]]:
    """The 87 behaviours."""
    return behaviors.entity_list(snapshot, "BEHAVIOR")


@router.get("/acts")
def list_acts(snapshot: Current) -> Reply[list[NamedEntity]]:
    """The specific acts, under the behaviours or beside them."""
    return behaviors.entity_list(snapshot, "ACT")


@router.get("/situations")
def list_situations(snapshot: Current) -> Reply[list[NamedEntity]]:
    """What befalls people."""
    return behaviors.entity_list(snapshot, "SITUATION")


@router.get("/entities/{id}")
def get_entity(
    snapshot: Current, id: Id, sections: Sections, limit: Size = None
) -> Reply[BehaviorDossier]:
    """The dossier of any entity."""
    return behaviors.mastery(snapshot, id, sections, limit)


@router.get("/entities/{id}/verses")
def list_verses(snapshot: Current, id: Id, selection: Selected, page: Paging) -> Reply[VerseList]:
    """Its verses, sorted and filtered."""
    return verse_list(snapshot, id, selection, page)


@router.get(
    "/entities/{id}/verses.{format}",
    dependencies=[Translated],
    response_class=Response,
    responses={200: {"content": {"text/csv": {}, XLSX: {}}}},
)
def download_verses(
    snapshot: Current, id: Id, format: Literal["csv", "xlsx"], selection: Selected
) -> Response:
    """The same list, whole, as a table."""
    found = verse_list(snapshot, id, selection)
    table = table_of(list_records(snapshot, found.answer))
    content = csv_bytes(*table) if format == "csv" else xlsx_bytes({"verses": table})
    headers = {"Content-Disposition": f'attachment; filename="{found.behavior_id}.{format}"'}
    return Response(content, 200, headers, CSV if format == "csv" else XLSX)


@router.get("/behaviors/{id}")
def get_behavior(snapshot: Current, id: Id) -> Reply[behaviors.BehaviorSummary]:
    """A behaviour's definition, vocabulary, key verses and counts."""
    return behaviors.summary(snapshot, id)


@router.get("/behaviors/{id}/mastery")
def get_dossier(
    snapshot: Current, id: Id, sections: Sections, limit: Size = None
) -> Reply[BehaviorDossier]:
    """The dossier. It is whole, unless `sections` or `limit` is given."""
    return behaviors.mastery(snapshot, id, sections, limit)


@router.get("/behaviors/{id}/relationships")
def get_relationships(
    snapshot: Current,
    id: Id,
    type: EdgeType | None = None,
    limit: Annotated[int, Query(ge=1, le=MAX_LIMIT)] = MAX_LIMIT,
    offset: Annotated[int, Query(ge=0, le=MAX_OFFSET)] = 0,
) -> Reply[behaviors.Relationships]:
    """What it leads to and what leads to it, each with the words that say so."""
    return behaviors.relationships(snapshot, id, type, Page(limit=limit, offset=offset))


@router.get("/behaviors/{id}/evidence")
def get_evidence(snapshot: Current, id: Id, page: Paging) -> Reply[behaviors.EvidenceBundle]:
    """The verses that speak of it, and each commentator's passages, best first."""
    return behaviors.evidence(snapshot, id, page)


@router.get("/edges/{id}")
def get_edge(snapshot: Current, id: str) -> Reply[EdgeV3 | Counsel]:
    """One relation or counsel, with all its evidence."""
    return behaviors.edge(snapshot, id)
