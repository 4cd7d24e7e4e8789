"""The scholar's desk: one claim at a time, to accept, reject or amend in one step."""

from typing import Annotated, Any
from urllib.parse import quote, unquote

from fastapi import APIRouter, Depends, Form, HTTPException, Query, Request, Response
from fastapi.responses import RedirectResponse

from qbm.graph.model import EvidenceRef
from qbm.graph.reply import MAX_OFFSET, reply
from qbm.messages import say
from qbm.registry.names import resolve
from qbm.validation import validating
from qbm_api.pages.admission import admit, is_admitted, require_typed_token
from qbm_api.pages.context import Context
from qbm_api.pages.rendering import OnScreen
from qbm_api.pages.views.corrections import field_label
from qbm_api.rest.dependencies import Current, CurrentSettings
from qbm_api.rest.routes.verdicts import Curating
from qbm_loaders.curation.ledger import ledger, standing
from qbm_loaders.curation.queue import review_queue
from qbm_loaders.curation.request import Signature, VerdictRequest

router = APIRouter(prefix="/desk")
_NAME = "qbm_reviewer"


def _reviewer(request: Request, settings: CurrentSettings) -> str:
    return unquote(request.cookies.get(_NAME, "")) if is_admitted(request, settings, "desk") else ""


async def _filled_in(request: Request) -> dict[str, Any]:
    async with request.form(max_files=0, max_fields=20) as form:
        return {name: value for name, value in form.items() if value}


Reviewer = Annotated[str, Depends(_reviewer)]


@router.get("")
def desk_page(
    screen: OnScreen,
    snapshot: Current,
    settings: CurrentSettings,
    reviewer: Reviewer,
    topic: str = "",
    skip: Annotated[int, Query(ge=0, le=MAX_OFFSET)] = 0,
) -> Response:
    about = resolve(topic).id if topic else None
    queue = review_queue(snapshot, standing(ledger(settings).read().records), about)
    item = queue.waiting[skip % len(queue.waiting)] if queue.waiting else None
    context = None
    if item and item.edge and isinstance(item.words, EvidenceRef):
        context = Context(snapshot, item.edge, [item.words])
    response = screen.show(
        "desk",
        reply=reply(snapshot, queue),
        item=item,
        context=context,
        verses=snapshot.verses,
        reviewer=reviewer,
        topic=about,
        skip=skip,
    )
    response.headers["Content-Security-Policy"] += "; script-src 'self'"
    return response


@router.post("/enter")
async def enter_page(
    request: Request,
    settings: CurrentSettings,
    by: Annotated[str, Form()] = "",
    token: Annotated[str, Form()] = "",
) -> Response:
    await require_typed_token(settings, token)
    with validating(field_label):
        name = Signature(by=by).by
    response = _back(request)
    admit(request, response, settings, "desk")
    response.set_cookie(_NAME, quote(name), path=router.prefix, httponly=True, samesite="strict")
    return response


@router.post("/leave")
def leave_page(request: Request) -> Response:
    response = _back(request)
    response.delete_cookie("qbm_desk", router.prefix)
    return response


@router.post("")
def judge_page(
    request: Request,
    curator: Curating,
    reviewer: Reviewer,
    fields: Annotated[dict[str, Any], Depends(_filled_in)],
) -> Response:
    """Whatever details were changed amend what is accepted."""
    if not reviewer:
        raise HTTPException(401, say("service-token-needed"))
    if fields.get("action") == "reject":
        fields = {name: fields[name] for name in ("id", "action", "note") if name in fields}
    with validating(field_label):
        verdict = VerdictRequest.model_validate(fields | {"by": reviewer})
    curator.record([verdict])
    return _back(request)


def _back(request: Request) -> RedirectResponse:
    return RedirectResponse(f"{router.prefix}?{request.url.query}".removesuffix("?"), 303)
