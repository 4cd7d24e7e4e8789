"""An edge with its evidence, a verse with its commentators, and the credits."""

from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Response
from fastapi.responses import RedirectResponse

from qbm.errors import NotFoundError
from qbm.graph.claim import LINK
from qbm.graph.commentary import chunks_on
from qbm.graph.ranking import distinct_relations, rank_edges
from qbm.graph.snapshot import Snapshot
from qbm.lookup import behaviors, texts
from qbm.lookup.differences import read_differences
from qbm.messages import current_language, say
from qbm.registry.relations import PROMOTING
from qbm.registry.sources import COMMENTARIES
from qbm_api.pages import links
from qbm_api.pages.context import Context
from qbm_api.pages.paging import PAGE_SIZE, CurrentLeaf
from qbm_api.pages.rendering import OnScreen
from qbm_api.rest.dependencies import Current
from qbm_api.rest.routes.verdicts import Curating

router = APIRouter()


@router.get("/edges/{id}")
def edge_page(
    screen: OnScreen, snapshot: Current, curator: Curating, id: str, leaf: CurrentLeaf
) -> Response:
    if id not in snapshot.statements and (verdicts := curator.verdicts_on(id)).answer:
        return screen.show("corrections", reply=verdicts, gone=True, link=LINK, leaf=leaf)
    found = behaviors.edge(snapshot, id)
    edge = found.answer
    alike = [e for e in snapshot.edges_from(edge.source) if e.target == edge.target and e != edge]
    shown = leaf.of(edge.evidence_refs)
    return screen.show(
        "edge",
        reply=found,
        alike=[e for e in alike if e.edge_type in PROMOTING and edge.edge_type in PROMOTING],
        shown=shown,
        context=Context(snapshot, edge, shown),
        sources=snapshot.build.sources,
        leaf=leaf,
    )


@router.get("/evidence/{id}")
def evidence_page(snapshot: Current, id: str) -> Response:
    for edge in snapshot.graph.statements:
        for at in (at for at, ref in enumerate(edge.evidence_refs) if ref.id == id):
            return RedirectResponse(f"{links.edge(edge.id)}?page={at // PAGE_SIZE + 1}#{id}")
    raise NotFoundError(say("lookup-no-edge"))


@router.get("/verses/{key}")
def verse_page(
    screen: OnScreen,
    snapshot: Current,
    key: str,
    source: Annotated[list[str] | None, Query()] = None,
) -> Response:
    if (wanted := texts.verse_range(key)).first != wanted.last:
        return RedirectResponse(f"/search?q={wanted}")
    found = texts.verse(snapshot, key)
    if key != found.answer.verse_key:
        return links.moved(screen.request, links.verse(found.answer.verse_key))
    keys = list(snapshot.verses)
    at = keys.index(key)
    chosen = {texts.check_source(name) for name in source or _usual(snapshot)}
    offered = [each for each in COMMENTARIES if snapshot.build.loaded(each)]
    chunks = chunks_on(snapshot.store, key, [each for each in offered if each in chosen])
    return screen.show(
        "verse",
        reply=found,
        edges=distinct_relations(snapshot.edges[id] for id in found.answer.edge_ids)
        + rank_edges(snapshot.statements[id] for id in found.answer.counsel_ids),
        chunks=list(map(texts.chunk_text, chunks)),
        differences=read_differences(key, chunks),
        offered=offered,
        kept=urlencode([("source", name) for name in source or ()]),
        sources=snapshot.build.sources,
        chosen=chosen,
        before=keys[at - 1] if at else None,
        after=keys[at + 1] if at + 1 < len(keys) else None,
    )


def _usual(snapshot: Snapshot) -> list[str]:
    """An English reader also gets the English texts."""
    english = [each for each in COMMENTARIES if each in snapshot.build.texts]
    return [*snapshot.build.sources, *english * (current_language() == "en")]


@router.get("/hadith/{id}")
def hadith_page(screen: OnScreen, snapshot: Current, id: str) -> Response:
    return screen.show("hadith", reply=texts.hadith(snapshot, id))


@router.get("/sources")
def sources_page(screen: OnScreen, snapshot: Current) -> Response:
    return screen.show("sources", reply=texts.sources(snapshot))
