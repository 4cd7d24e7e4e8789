"""What the graph shows as a whole."""

from typing import Annotated

from fastapi import APIRouter, Query

from qbm.discovery import replies
from qbm.discovery.paths import DEFAULT_PATHS, MAX_HOPS, MAX_PATHS
from qbm.discovery.results import Bridge, Community, Hypothesis, HypothesisType, Motif
from qbm.graph.reply import Page, Reply
from qbm.lookup.chains import CausalPath
from qbm_api.rest.dependencies import Current, Paging

router = APIRouter(prefix="/api/discovery", tags=["discovery"])
Hops = Annotated[int, Query(ge=1, le=MAX_HOPS)]
_END = "Any entity, by id or name."


@router.get("/paths")
def get_paths(
    snapshot: Current,
    source: Annotated[str, Query(alias="from", min_length=1, description=_END, examples=["sawm"])],
    target: Annotated[str, Query(alias="to", min_length=1, description=_END, examples=["jannah"])],
    min_hops: Hops = 1,
    max_hops: Hops = MAX_HOPS,
    limit: Annotated[int, Query(ge=1, le=MAX_PATHS)] = DEFAULT_PATHS,
    offset: Annotated[int, Query(ge=0, lt=MAX_PATHS)] = 0,
) -> Reply[list[CausalPath]]:
    """Chains of stated relations, shortest and strongest first, with evidence on every hop."""
    page = Page(limit=limit, offset=offset)
    return replies.paths(snapshot, source, target, min_hops, max_hops, page)


@router.get("/bridges")
def get_bridges(snapshot: Current, page: Paging) -> Reply[list[Bridge]]:
    """The behaviours that lie on chains between others, by betweenness."""
    return replies.bridges(snapshot, page)


@router.get("/communities")
def get_communities(snapshot: Current) -> Reply[list[Community]]:
    """Behaviours that the Quran speaks of together. Each is in exactly one community."""
    return replies.communities(snapshot)


@router.get("/motifs")
def get_motifs(snapshot: Current, page: Paging) -> Reply[list[Motif]]:
    """Patterns of relations that recur, counted against chance."""
    return replies.motifs(snapshot, page)


@router.get("/hypotheses")
def get_hypotheses(
    snapshot: Current,
    page: Paging,
    type: HypothesisType | None = None,
    min_confidence: Annotated[float, Query(ge=0, le=1)] = 0,
) -> Reply[list[Hypothesis]]:
    """Unconfirmed leads, each with its evidence and a search for what speaks against it."""
    return replies.hypotheses(snapshot, type, min_confidence, page)
