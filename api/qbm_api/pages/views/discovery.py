"""What is derived from the graph: communities, paths and hypotheses."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from qbm.discovery import replies
from qbm.discovery.paths import MAX_HOPS
from qbm.discovery.results import HypothesisType
from qbm.discovery.ties import Grounds
from qbm.graph.reply import MAX_LIMIT
from qbm.registry.names import named
from qbm_api.pages.drawings.communities import community_map
from qbm_api.pages.paging import CurrentLeaf, Leaf
from qbm_api.pages.rendering import OnScreen
from qbm_api.rest.dependencies import Current

router = APIRouter()
_PATHS = Leaf(limit=10)


@router.get("/communities")
def communities_page(screen: OnScreen, snapshot: Current) -> Response:
    found = replies.communities(snapshot)
    drawing = snapshot.memo(
        "community_map", lambda: community_map(found.answer, Grounds.of(snapshot).ties())
    )
    return screen.show("communities", reply=found, drawing=drawing)


@router.get("/paths")
def paths_page(
    screen: OnScreen,
    snapshot: Current,
    source: Annotated[str, Query(alias="from")] = "",
    target: Annotated[str, Query(alias="to")] = "",
    max_hops: int = 3,
) -> Response:
    return screen.attempt(
        "paths",
        lambda: source and target and replies.paths(snapshot, source, target, 1, max_hops, _PATHS),
        source=[entity.id for entity in named(source)[:1]],
        target=[entity.id for entity in named(target)[:1]],
        max_hops=max_hops,
        most_hops=MAX_HOPS,
    )


@router.get("/hypotheses")
def hypotheses_page(
    screen: OnScreen, snapshot: Current, leaf: CurrentLeaf, type: HypothesisType | Literal[""] = ""
) -> Response:
    found = replies.hypotheses(snapshot, type or None, 0, Leaf(limit=MAX_LIMIT))
    return screen.show(
        "hypotheses", sources=snapshot.build.sources, reply=found, type=type, leaf=leaf
    )
