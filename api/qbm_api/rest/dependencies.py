"""What the routes are handed."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Query, Request

from qbm.engine import BehaviorMasteryEngine
from qbm.graph.reply import MAX_LIMIT, MAX_OFFSET, Page
from qbm.graph.snapshot import Snapshot
from qbm.registry.translations import translating
from qbm.settings import Settings


async def _engine(request: Request) -> BehaviorMasteryEngine:
    engine: BehaviorMasteryEngine = request.app.state.engine
    return engine


async def _settings(request: Request) -> Settings:
    settings: Settings = request.app.state.settings
    return settings


Engine = Annotated[BehaviorMasteryEngine, Depends(_engine)]
CurrentSettings = Annotated[Settings, Depends(_settings)]


def _snapshot(engine: Engine) -> Snapshot:
    return engine.snapshot()


async def _page(
    limit: Annotated[int, Query(ge=1, le=MAX_LIMIT)] = Page().limit,
    offset: Annotated[int, Query(ge=0, le=MAX_OFFSET)] = 0,
) -> Page:
    return Page(limit=limit, offset=offset)


async def translation(
    translation: Annotated[
        str | None, Query(description="Such as sahih. See /api/sources.")
    ] = None,
) -> AsyncIterator[None]:
    with translating(translation):
        yield


Translated = Depends(translation)
Current = Annotated[Snapshot, Depends(_snapshot)]
Paging = Annotated[Page, Depends(_page)]
