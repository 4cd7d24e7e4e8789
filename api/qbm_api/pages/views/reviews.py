"""A manuscript's review: the upload, its progress, the findings, decisions and downloads."""

from contextlib import suppress
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Form, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse
from pydantic import ValidationError

from qbm.errors import ConflictError, NotFoundError, QbmError
from qbm.language_model import is_configured
from qbm.lookup.texts import Span
from qbm.messages import say
from qbm.review.decisions import MAX_WORDING
from qbm.review.findings import AGENTS, finding_number
from qbm.review.jobs.records import UNDER_WAY
from qbm_api.pages.admission import admit, require_admission, require_typed_token
from qbm_api.pages.paging import CurrentLeaf
from qbm_api.pages.rendering import OnScreen, Screen
from qbm_api.pages.report_form import changed_decisions
from qbm_api.rest import uploads
from qbm_api.rest.dependencies import CurrentSettings
from qbm_api.rest.routes.reviews import Store, get_review_export

router = APIRouter(prefix="/reviews")
_FILTERS = ("severity", "decision")
_ADMITTED = [Depends(require_admission)]


@router.post("/token")
async def token_page(
    request: Request, settings: CurrentSettings, token: Annotated[str, Form()] = ""
) -> Response:
    await require_typed_token(settings, token)
    response = _see()
    admit(request, response, settings, "reviews")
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
    job = await run_in_threadpool(
        store.submit,
        *await uploads.read_upload(request, lambda name: say("page-errors-field", name=name)),
        once=True,
    )
    return _see(f"/{job.id}")


@router.get("/{id}", dependencies=_ADMITTED)
def review_page(screen: OnScreen, store: Store, id: str, leaf: CurrentLeaf) -> Response:
    review = store.review(id)
    if review.report:
        return screen.show("review", **_report(screen, store, id), leaf=leaf, typed={})
    progress = dict.fromkeys(AGENTS, "queued")
    progress |= {event.agent: event.status for event in store.events(id) if event.agent}
    return screen.show(
        "review_progress", review=review, progress=progress, under_way=review.status in UNDER_WAY
    )


async def _typed(request: Request) -> dict[str, str]:
    async with request.form(max_files=0) as form:
        return {name: str(value).replace("\r\n", "\n") for name, value in form.items()}


@router.post("/{id}/decisions", dependencies=_ADMITTED)
def decisions_page(
    screen: OnScreen,
    store: Store,
    id: str,
    leaf: CurrentLeaf,
    typed: Annotated[dict[str, str], Depends(_typed)],
) -> Response:
    """Save every card, and go where the button that was pressed leads."""
    try:
        for finding_id, decision in changed_decisions(typed, store.review(id).decisions):
            store.decide(id, finding_id, decision)
    except (QbmError, ValidationError) as error:
        return screen.refuse("review", error, **_report(screen, store, id), leaf=leaf, typed=typed)
    if "download" in typed:
        wanted = {name: text for name, text in typed.items() if name in ("format", "only_accepted")}
        return _see(f"/{id}/export?{urlencode(wanted)}")
    decided = "".join(name.removeprefix("status:") for name in typed if name.startswith("status:"))
    filters = {name: typed.get(name, "") for name in _FILTERS if typed.get(name)}
    page = 1 if "filter" in typed else typed.get("turn", leaf.number)
    return _see(f"/{id}?{urlencode({'page': page} | filters)}#{decided}")


def _report(screen: Screen, store: Store, id: str) -> dict[str, object]:
    review, asked = store.review(id), screen.request.query_params
    severity, decision = (asked.get(name, "").lower() for name in _FILTERS)
    statuses = {finding_id: each.status for finding_id, each in review.decisions.items()}
    findings = [
        finding
        for finding in (review.report.findings if review.report else ())
        if severity in ("", finding.severity)
        and decision in ("", statuses.get(finding.id, "pending"))
    ]
    shown = {"review": review, "document": store.document(id), "findings": findings}
    shown |= {"severity": severity, "status": decision}
    return shown | {"span": Span, "most_wording": MAX_WORDING, "finding_number": finding_number}


@router.get("/{id}/export", dependencies=_ADMITTED)
def export_page(file: Annotated[Response, Depends(get_review_export)]) -> Response:
    return file


@router.post("/{id}/cancel", dependencies=_ADMITTED)
def cancel_page(store: Store, id: str) -> Response:
    with suppress(ConflictError):  # It ended meanwhile, as its page will show.
        store.cancel(id)
    return _see(f"/{id}")


@router.post("/{id}/delete", dependencies=_ADMITTED)
def delete_page(store: Store, id: str) -> Response:
    with suppress(NotFoundError):  # A second click.
        store.delete(id)
    return _see()


def _see(rest: str = "") -> RedirectResponse:
    return RedirectResponse(router.prefix + rest, 303)
