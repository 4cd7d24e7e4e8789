"""Probes and metrics."""

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse

from qbm_api.rest.dependencies import Current

router = APIRouter(tags=["health"])


@router.head("/health", include_in_schema=False)
@router.get("/health")
async def health() -> dict[str, str]:
    """The process is alive, whether or not Neo4j is."""
    return {"status": "ok"}


@router.head("/ready", include_in_schema=False)
@router.get("/ready")
def ready(snapshot: Current) -> dict[str, str | list[str]]:
    """Neo4j answers, and holds a whole graph. `loading` names the sources that are on their way."""
    build = snapshot.build
    loading = {"loading": list(build.loading)} if build.loading else {}
    return {
        "status": "ready",
        "build_hash": build.hash,
        "dataset_mode": build.dataset_mode,
        **loading,
    }


@router.get("/metrics", response_class=PlainTextResponse)
def metrics(request: Request) -> PlainTextResponse:
    """Counts, latencies and memory, for Prometheus."""
    return PlainTextResponse(
        request.app.state.metrics.text(), media_type="text/plain; version=0.0.4"
    )
