"""Reviews of manuscripts, as jobs."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import PurePath
from typing import Annotated, Generic, TypeVar
from urllib.parse import quote

from fastapi import APIRouter, Depends, Header, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import Field

from qbm.errors import NotFoundError
from qbm.graph.model import Frozen
from qbm.graph.reply import Provenance
from qbm.review.decisions import Decision
from qbm.review.document import Document
from qbm.review.jobs.records import Job, Review
from qbm.review.jobs.runner import POLL_SECONDS
from qbm.review.jobs.store import JobStore
from qbm.review.output import MEDIA_TYPES, ExportFormat
from qbm_api.rest import problems, uploads
from qbm_api.rest.access import require_private_access
from qbm_api.rest.dependencies import CurrentSettings, Paging

T = TypeVar("T")

router = APIRouter(
    prefix="/api/reviews",
    tags=["review"],
    dependencies=[Depends(require_private_access)],
    responses=problems.documented(
        {
            400: "The form is malformed.",
            401: "The service's token is needed.",
            403: "The request is not direct and local, and the service has no token.",
            409: "The job's status, or an earlier decision, does not allow it.",
            413: "The upload is too large.",
            429: "Too many reviews are waiting.",
        }
    ),
)


class ReviewReply(Frozen, Generic[T]):
    answer: T
    provenance: Provenance | None = Field(None, description="Once the graph has been consulted.")
    limitations: list[str] = []


def _store(settings: CurrentSettings) -> JobStore:
    return JobStore(settings)


Store = Annotated[JobStore, Depends(_store)]


def _job(store: Store, id: str) -> Job:
    return store.job(id)


Known = Annotated[Job, Depends(_job)]


@router.post("", status_code=202, openapi_extra=uploads.OPENAPI)
async def post_review(store: Store, request: Request, response: Response) -> ReviewReply[Job]:
    """Queue a manuscript for review."""
    await run_in_threadpool(store.check_room)
    job = await run_in_threadpool(store.submit, *await uploads.read_upload(request))
    response.headers["Location"] = f"{router.prefix}/{job.id}"
    return ReviewReply(answer=job)


@router.get("")
def get_reviews(store: Store, page: Paging) -> ReviewReply[list[Job]]:
    """The jobs, newest first."""
    jobs, total = store.jobs(page)
    return ReviewReply(answer=jobs, limitations=page.cut(total, "reviews"))


@router.get("/{id}")
def get_review(store: Store, id: str) -> ReviewReply[Review]:
    """A job, with its report and decisions."""
    review = store.review(id)
    limitations = list(review.report.limitations) if review.report else []
    return ReviewReply(answer=review, provenance=review.provenance, limitations=limitations)


@router.get("/{id}/document")
def get_review_document(store: Store, id: str) -> ReviewReply[Document]:
    """The sections, paragraphs and sentences that anchors point into."""
    return ReviewReply(answer=store.document(id))


@router.get("/{id}/events", response_class=EventSourceResponse)
async def get_review_events(
    store: Store, job: Known, last_event_id: Annotated[int, Header()] = 0
) -> AsyncIterator[ServerSentEvent]:
    """Progress as server-sent events, from the start or from `Last-Event-ID`, to the job's end."""
    with suppress(NotFoundError):
        while True:
            events = await run_in_threadpool(store.events, job.id)
            for event in events:
                if event.id > last_event_id:
                    last_event_id, kind = event.id, "agent" if event.agent else "job"
                    yield ServerSentEvent(data=event, event=kind, id=str(event.id))
            if events[-1].is_last:
                return
            await asyncio.sleep(POLL_SECONDS)


@router.post("/{id}/cancel")
def post_review_cancel(store: Store, id: str) -> ReviewReply[Job]:
    """Stop a job that is queued or running."""
    return ReviewReply(answer=store.cancel(id))


@router.put("/{id}/decisions/{finding_id}")
def put_decision(store: Store, id: str, finding_id: str, body: Decision) -> ReviewReply[Decision]:
    """Accept or reject a finding, or make it pending again."""
    store.decide(id, finding_id, body)
    return ReviewReply(answer=body)


@router.get(
    "/{id}/export",
    response_class=Response,
    responses={200: {"content": {media_type: {} for media_type in MEDIA_TYPES.values()}}},
)
def get_review_export(
    store: Store, job: Known, format: ExportFormat = "docx", only_accepted: bool = False
) -> Response:
    """The review as a file, without the findings that were rejected."""
    name = quote(f"{PurePath(job.name).stem}.reviewed.{format}", safe="")
    return Response(
        store.export(job.id, format, only_accepted=only_accepted),
        media_type=MEDIA_TYPES[format],
        headers={
            "Content-Disposition": f"attachment; filename*=UTF-8''{name}",
            "Cache-Control": "no-store",
        },
    )


@router.delete("/{id}", status_code=204)
def delete_review(store: Store, id: str) -> None:
    """Erase the manuscript, its report and its decisions."""
    store.delete(id)
