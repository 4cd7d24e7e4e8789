"""The HTTP service."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from qbm.engine import BehaviorMasteryEngine
from qbm.settings import Settings
from qbm_api import problems
from qbm_api.routes import behaviors, browser, discovery, health, query, texts, verify

ROUTERS = [
    behaviors.router,
    texts.router,
    query.router,
    discovery.router,
    verify.router,
    browser.router,
    health.router,
]


def create_app(
    settings: Settings | None = None, engine: BehaviorMasteryEngine | None = None
) -> FastAPI:
    """The service. It starts even while Neo4j is away, and answers 503 until it is back."""
    settings = settings or Settings()
    serving = engine or BehaviorMasteryEngine.connect(settings)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        if engine is None:
            serving.close()

    app = FastAPI(
        title="QBM",
        summary="What the Quran and seven commentaries state about 87 human behaviours.",
        version=version("qbm"),
        lifespan=lifespan,
        redoc_url=None,
    )
    app.state.settings, app.state.engine = settings, serving
    problems.handle_errors(app)
    for router in ROUTERS:
        app.include_router(router, responses=problems.RESPONSES)
    return app
