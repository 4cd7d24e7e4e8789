"""Verses, commentary, search and credits."""

from typing import Annotated

from fastapi import APIRouter, Path, Query

from qbm.graph.hadith import Hadith
from qbm.graph.reply import Reply
from qbm.lookup import texts
from qbm.lookup.differences import Difference, differences
from qbm.lookup.search.results import MAX_QUERY_LENGTH, By, Scope, SearchResults, search
from qbm_api.rest.dependencies import Current, Paging, Translated

router = APIRouter(prefix="/api", tags=["texts"])
VerseInPath = Annotated[
    str, Path(description="A reference in any usual style.", examples=["2:183"])
]


@router.get("/verses/{key}", dependencies=[Translated])
def get_verse(snapshot: Current, key: VerseInPath) -> Reply[texts.VerseText | texts.VerseRun]:
    """A verse, or a range. Offsets point into `text`, which is Tanzil's Uthmani."""
    return texts.verses(snapshot, key)


@router.get("/verses/{key}/differences")
def get_differences(snapshot: Current, key: VerseInPath) -> Reply[list[Difference]]:
    """Where al-Tabari or al-Qurtubi says that views on a verse differ."""
    return differences(snapshot, key)


@router.get("/verses/{key}/commentary")
def get_commentary(
    snapshot: Current, key: VerseInPath, page: Paging, source: str | None = None
) -> Reply[list[texts.ChunkText]]:
    """What the commentators say on a verse."""
    return texts.comments(snapshot, key, source, page)


@router.get("/chunks/{id}")
def get_chunk(
    snapshot: Current, id: Annotated[str, Path(examples=["muyassar:2:183:1"])]
) -> Reply[texts.ChunkText]:
    """A passage of commentary. Offsets point into `text`."""
    return texts.chunk(snapshot, id)


@router.get("/hadith/{id}")
def get_hadith(
    snapshot: Current, id: Annotated[str, Path(examples=["bukhari:1:1"])]
) -> Reply[Hadith]:
    """A hadith of the six books, in full mode."""
    return texts.hadith(snapshot, id)


@router.get("/search", dependencies=[Translated])
def get_search(
    snapshot: Current,
    q: Annotated[str, Query(max_length=MAX_QUERY_LENGTH, examples=["الصبر"])],
    page: Paging,
    by: By = "auto",
    scope: Scope = "all",
    source: str | None = None,
) -> Reply[SearchResults]:
    """Search by phrase, word, root, name or reference, in Arabic or English."""
    return search(snapshot, q, by, scope, source, page)


@router.get("/sources")
def get_sources(snapshot: Current) -> Reply[list[texts.SourceCredit]]:
    """The credit, licence and notice of each source."""
    return texts.sources(snapshot)
