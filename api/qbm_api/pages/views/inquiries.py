"""The boxes to search, ask and verify."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from qbm.lookup.search.results import By, Scope, search
from qbm.questions.ask import ask
from qbm.verifier.verification import Verifier
from qbm_api.pages.language import asked_for
from qbm_api.pages.paging import CurrentLeaf
from qbm_api.pages.rendering import OnScreen
from qbm_api.rest.dependencies import Current, CurrentSettings, Engine

router = APIRouter()


@router.get("/search")
def search_page(
    screen: OnScreen,
    snapshot: Current,
    leaf: CurrentLeaf,
    q: str = "",
    by: By = "auto",
    scope: Scope = "all",
    source: str = "",
) -> Response:
    return screen.attempt(
        "search",
        lambda: q.strip() and search(snapshot, q, by, scope, source, leaf),
        query=q,
        by=by,
        scope=scope,
        source=source,
        sources=snapshot.build.sources,
        leaf=leaf,
    )


@router.get("/ask")
def ask_page(
    screen: OnScreen, snapshot: Current, settings: CurrentSettings, q: str = ""
) -> Response:
    return screen.attempt(
        "ask",
        lambda: q.strip() and ask(snapshot, q, settings.helpline),
        question=q,
        edges=snapshot.statements,
    )


@router.get("/verify")
def verify_page(screen: OnScreen) -> Response:
    return screen.show("verify", reply=None, text="")


@router.post("/verify")
def verified_page(screen: OnScreen, engine: Engine, text: Annotated[str, Form()] = "") -> Response:
    text = text.replace("\r\n", "\n")
    if not text.strip() and asked_for(screen.request):
        return verify_page(screen)
    return screen.attempt("verify", lambda: Verifier(engine).verify(text), text=text)
