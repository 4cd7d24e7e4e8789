"""A manuscript's review: the upload, its progress, the findings, decisions and downloads."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Form, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse

from qbm.language_model import is_configured
from qbm.lookup.texts import Span
from qbm.review.decisions import MAX_WORDING, Decision
from qbm.review.findings import AGENTS
from qbm.review.jobs.records import UNDER_WAY
from qbm_api.pages.admission import admit, require_admission, require_typed_token
from qbm_api.pages.paging import CurrentLeaf
from qbm_api.pages.rendering import OnScreen
from qbm_api.rest import uploads
from qbm_api.rest.dependencies import CurrentSettings
from qbm_api.rest.routes.reviews import Store, get_review_export

router = APIRouter(prefix="/reviews")
_ADMITTED = [Depends(require_admission)]
Wording = Annotated[str, Form(max_length=MAX_WORDING)]


@router.post("/token")
async def token_page(
    request: Request, settings: CurrentSettings, token: Annotated[str, Form()] = ""
) -> Response:
    await require_typed_token(settings, token)
    response = _see()
    admit(request, response, settings)
    return response


@router.get("", dependencies=_ADMITTED)
def reviews_page(
    screen: OnScreen, settings: CurrentSettings, store: Store, leaf: CurrentLeaf
) -> Response:
    jobs, total = store.jobs(leaf)
    return screen.show(
        "reviews",
        jobs=jobs,
        total=total,
        leaf=leaf,
        has_model=is_configured(settings),
        has_web=settings.perplexity_api_key is not None,
    )


@router.post("", dependencies=_ADMITTED)
async def upload_page(request: Request, store: Store) -> Response:
    await run_in_threadpool(store.check_room)
    job = await run_in_threadpool(store.submit, *await uploads.read_upload(request), once=True)
    return _see(f"/{job.id}")


@router.get("/{id}", dependencies=_ADMITTED)
def review_page(screen: OnScreen, store: Store, id: str, leaf: CurrentLeaf) -> Response:
    review = store.review(id)
    if review.report:
        return screen.show(
            "review", review=review, document=store.document(id), span=Span, leaf=leaf
        )
    progress = dict.fromkeys(AGENTS, "queued")
    progress |= {event.agent: event.status for event in store.events(id) if event.agent}
    return screen.show(
        "review_progress", review=review, progress=progress, under_way=review.status in UNDER_WAY
    )


@router.post("/{id}/decisions/{finding_id}", dependencies=_ADMITTED)
def decision_page(
    store: Store,
    id: str,
    finding_id: str,
    leaf: CurrentLeaf,
    status: Annotated[Literal["accepted", "rejected", "pending"], Form()],
    new_text: Wording = "",
    note: Wording = "",
) -> Response:
    wording = new_text if status == "accepted" and new_text.strip() else None
    store.decide(id, finding_id, Decision(status=status, new_text=wording, note=note or None))
    return _see(f"/{id}?page={leaf.number}#{finding_id}")


@router.get("/{id}/export", dependencies=_ADMITTED)
def export_page(file: Annotated[Response, Depends(get_review_export)]) -> Response:
    return file


@router.post("/{id}/cancel", dependencies=_ADMITTED)
def cancel_page(store: Store, id: str) -> Response:
    return _see(f"/{store.cancel(id).id}")


@router.post("/{id}/delete", dependencies=_ADMITTED)
def delete_page(store: Store, id: str) -> Response:
    store.delete(id)
    return _see()


def _see(rest: str = "") -> RedirectResponse:
    return RedirectResponse(router.prefix + rest, 303)
