"""Works out, in the background, what a service's first requests would otherwise wait for."""

import gc
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from threading import Event, Thread

from fastapi import FastAPI

from qbm.engine import BehaviorMasteryEngine
from qbm.errors import QbmError
from qbm.lookup.assembly import dossier
from qbm.registry import behaviors
from qbm.verifier.verification import Verifier

_QUESTIONS = ("What does patience lead to?", "ما ثمرة الصيام؟")
_ANSWERS = (
    'Fasting leads to taqwa: "لعلكم تتقون" (2:183).',
    "الصبر سبب للفلاح. قال تعالى: ﴿إن الله دائما مع الصابرين﴾ [البقرة: 154]",
    'The Quran says: "Seek help in patience and prayer" (2:46).',
)


def warming(app: FastAPI) -> FastAPI:
    """Warming ends before the service does, since a connection in use cannot be closed."""
    serving, ending = app.router.lifespan_context, Event()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with serving(app):
            thread = Thread(target=_warm, args=[app.state.engine, ending], daemon=True)
            thread.start()
            yield
            ending.set()
            thread.join()

    app.router.lifespan_context = lifespan
    return app


def _warm(engine: BehaviorMasteryEngine, ending: Event) -> None:
    with suppress(QbmError):
        for _ in _steps(engine):
            if ending.is_set():
                return
    # What is alive now stays so, and the collector would stall requests by visiting it.
    gc.collect()
    gc.freeze()


def _steps(engine: BehaviorMasteryEngine) -> Iterator[object]:
    yield from map(engine.answer, _QUESTIONS)
    yield from map(Verifier(engine).verify, _ANSWERS)
    snapshot = engine.snapshot()
    for behavior in behaviors():
        yield dossier(snapshot, behavior.id).hash
