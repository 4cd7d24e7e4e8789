"""The HTTP service."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import Depends, FastAPI
from fastapi.middleware import Middleware
from fastapi.middleware.gzip import GZipMiddleware
from fastapi_offline import FastAPIOffline
from starlette.routing import Route

from qbm.discovery.following import following
from qbm.engine import BehaviorMasteryEngine
from qbm.review.jobs.runner import Runner
from qbm.review.jobs.store import JobStore
from qbm.settings import Settings
from qbm_api.mcp.endpoint import McpEndpoint
from qbm_api.pages import add_pages
from qbm_api.rest import problems
from qbm_api.rest.metrics import Metrics
from qbm_api.rest.middleware.cache import ReplyCache, cacheable
from qbm_api.rest.middleware.envelopes import Envelopes
from qbm_api.rest.middleware.limits import BodyLimit
from qbm_api.rest.middleware.observation import Observation
from qbm_api.rest.routes import (
    behaviors,
    browser,
    commands,
    discovery,
    exchange,
    health,
    query,
    reviews,
    studies,
    texts,
    verdicts,
    verify,
)
from qbm_api.rest.traces import TraceLog

# What these answer depends on nothing but the address and the build.
CACHEABLE_ROUTERS = [behaviors.router, texts.router, discovery.router]
ROUTERS = [
    query.router,
    verify.router,
    reviews.router,
    studies.router,
    verdicts.router,
    exchange.router,
    browser.router,
    health.router,
    commands.router,
]


def create_app(
    settings: Settings | None = None, engine: BehaviorMasteryEngine | None = None
) -> FastAPI:
    """The service. It starts even while Neo4j is away, and answers 503 until it is back."""
    settings = settings or Settings()
    serving = engine or BehaviorMasteryEngine.connect(settings)
    traces, metrics = TraceLog(settings), Metrics()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with (
            Runner(JobStore(settings), serving.snapshot),
            following(serving.store, serving.snapshot),
        ):
            yield
        traces.close()
        if engine is None:
            serving.close()

    app: FastAPI = FastAPIOffline(
        title="QBM",
        summary="What the Quran and seven commentaries state about 87 human behaviours.",
        version=version("qbm"),
        lifespan=lifespan,
        redoc_url=None,
        static_url="/docs/static",
        swagger_ui_parameters={"validatorUrl": None},
        generate_unique_id_function=lambda route: route.name,
        middleware=[
            Middleware(Observation, traces, metrics),
            Middleware(ReplyCache, serving.store),
            Middleware(GZipMiddleware, minimum_size=1024, compresslevel=3),
            Middleware(Envelopes),
            Middleware(BodyLimit),
        ],
    )
    app.state.settings, app.state.engine, app.state.metrics = settings, serving, metrics
    problems.handle_errors(app)
    for router in CACHEABLE_ROUTERS:
        app.include_router(router, responses=problems.RESPONSES, dependencies=[Depends(cacheable)])
    for router in ROUTERS:
        app.include_router(router, responses=problems.RESPONSES)
    app.routes.append(Route("/mcp", McpEndpoint(serving, settings), methods=["POST"]))
    add_pages(app)
    return app
