"""A person's corrections: the ledger, and what the forms on an edge and a verse send."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse

from qbm.graph.claim import LINK
from qbm.messages import say
from qbm.validation import validating
from qbm_api.pages.admission import require_typed_token
from qbm_api.pages.paging import CurrentLeaf
from qbm_api.pages.rendering import OnScreen
from qbm_api.rest.dependencies import CurrentSettings
from qbm_api.rest.routes.verdicts import Curating
from qbm_loaders.curation.request import Signature, VerdictRequest

router = APIRouter(prefix="/corrections")


async def _filled_in(request: Request, settings: CurrentSettings) -> dict[str, Any]:
    """The fields that are not empty, once the token among them has been checked."""
    async with request.form(max_files=0, max_fields=20) as form:
        fields: dict[str, Any] = {name: value for name, value in form.items() if value}
    await require_typed_token(settings, fields.pop("token", ""))
    if linked := fields.get("id", "").partition("link:")[2]:
        fields["source"], _, fields["verse"] = linked.partition(":")
        del fields["id"]
    if "jointly_with" in fields:
        fields["jointly_with"] = [fields["jointly_with"]]
    return fields


def field_label(field: str) -> str:
    return say("page-corrections-by") if field == "by" else say("page-errors-field", name=field)


Fields = Annotated[dict[str, Any], Depends(_filled_in)]


@router.get("")
def corrections_page(screen: OnScreen, curator: Curating, leaf: CurrentLeaf) -> Response:
    verdicts = curator.verdicts(leaf)
    return screen.show("corrections", reply=verdicts, total=curator.count(), link=LINK, leaf=leaf)


@router.post("")
def correct_page(curator: Curating, fields: Fields) -> Response:
    with validating(field_label):
        verdict = VerdictRequest.model_validate(fields)
    recorded = curator.record([verdict])
    return RedirectResponse(f"{router.prefix}#{recorded.answer[0].id}", 303)


@router.post("/{id}/undo")
def undo_page(curator: Curating, id: str, fields: Fields) -> Response:
    with validating(field_label):
        signature = Signature.model_validate(fields)
    undone = curator.undo([id], signature)
    return RedirectResponse(f"{router.prefix}#{undone.answer[0].id}", 303)
