"""An edge with its evidence, a verse with its commentators, and the credits."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from qbm.graph.ranking import rank_edges
from qbm.graph.reply import MAX_LIMIT, Page
from qbm.lookup import behaviors, texts
from qbm_api.pages import links
from qbm_api.pages.paging import CurrentLeaf
from qbm_api.pages.rendering import OnScreen
from qbm_api.rest.dependencies import Current

router = APIRouter()


@router.get("/edges/{id}")
def edge_page(screen: OnScreen, snapshot: Current, id: str, leaf: CurrentLeaf) -> Response:
    found = behaviors.edge(snapshot, id)
    shown = leaf.of(found.answer.evidence_refs)
    chunk_ids = [p.chunk_id for ref in shown for p in ref.passage or (ref,) if p.chunk_id]
    return screen.show(
        "edge",
        reply=found,
        shown=shown,
        verses=snapshot.verses,
        chunks=texts.read_chunks(snapshot, chunk_ids),
        sources=snapshot.build.sources,
        leaf=leaf,
    )


@router.get("/verses/{key}")
def verse_page(
    screen: OnScreen,
    snapshot: Current,
    key: str,
    source: Annotated[list[str] | None, Query()] = None,
) -> Response:
    found = texts.verse(snapshot, key)
    if key != found.answer.verse_key:
        return links.moved(screen.request, links.verse(found.answer.verse_key))
    keys = list(snapshot.verses)
    at = keys.index(key)
    chosen = {texts.check_source(name) for name in source or snapshot.build.sources}
    return screen.show(
        "verse",
        reply=found,
        edges=rank_edges(
            snapshot.statements[id] for id in (*found.answer.edge_ids, *found.answer.counsel_ids)
        ),
        chunks=texts.comments(snapshot, key, None, Page(limit=MAX_LIMIT)).answer,
        sources=snapshot.build.sources,
        chosen=chosen,
        before=keys[at - 1] if at else None,
        after=keys[at + 1] if at + 1 < len(keys) else None,
    )


@router.get("/hadith/{id}")
def hadith_page(screen: OnScreen, snapshot: Current, id: str) -> Response:
    return screen.show("hadith", reply=texts.hadith(snapshot, id))


@router.get("/sources")
def sources_page(screen: OnScreen, snapshot: Current) -> Response:
    return screen.show("sources", reply=texts.sources(snapshot))
