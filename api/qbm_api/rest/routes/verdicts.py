"""A person's corrections."""

from typing import Annotated

from fastapi import APIRouter, Depends

from qbm.graph.reply import Reply
from qbm_api.rest.access import require_token
from qbm_api.rest.dependencies import CurrentSettings, Engine, Paging
from qbm_loaders.curation.curator import Curator, ListedVerdict, VerdictState
from qbm_loaders.curation.request import Signature, VerdictRequest

router = APIRouter(prefix="/api/verdicts", tags=["corrections"])


async def _curator(settings: CurrentSettings, engine: Engine) -> Curator:
    return Curator(settings, engine)


Curating = Annotated[Curator, Depends(_curator)]


@router.post("", status_code=201, dependencies=[Depends(require_token)])
def record_verdict(curator: Curating, body: VerdictRequest) -> Reply[ListedVerdict]:
    """Accept, reject or add a link or an evidence. It returns once the graph is corrected.

    The same verdict sent again is recorded once.
    """
    return _only(curator.record([body]))


@router.post("/{id}/undo", dependencies=[Depends(require_token)])
def undo_verdict(curator: Curating, id: str, body: Signature) -> Reply[ListedVerdict]:
    """Undo a verdict. The ledger keeps both."""
    return _only(curator.undo([id], body))


@router.get("")
def list_verdicts(
    curator: Curating, page: Paging, state: VerdictState | None = None
) -> Reply[list[ListedVerdict]]:
    """The ledger, newest first, with what has become of each verdict."""
    return curator.verdicts(page, state)


@router.get("/{id}")
def get_verdict(curator: Curating, id: str) -> Reply[ListedVerdict]:
    """One verdict."""
    return _only(curator.verdict(id))


def _only(listed: Reply[list[ListedVerdict]]) -> Reply[ListedVerdict]:
    return Reply(**dict(listed) | {"answer": listed.answer[0]})
