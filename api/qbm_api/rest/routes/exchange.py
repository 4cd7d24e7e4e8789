"""Bringing a graph, and taking QBM's away."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from qbm.errors import NotFoundError
from qbm.export.formats import FILES
from qbm.graph.reply import Reply, reply
from qbm.messages import say
from qbm.user_files import MAX_FILE_BYTES
from qbm_api.rest.access import require_private_access, require_token
from qbm_api.rest.dependencies import Current, CurrentSettings, Paging
from qbm_api.rest.middleware.limits import allow_body
from qbm_loaders.curation.imports.importer import Importer
from qbm_loaders.curation.imports.reading import read_claims
from qbm_loaders.curation.imports.report import ClaimState, ImportReport, ListedClaim

router = APIRouter(prefix="/api", tags=["import and export"])
_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


@router.post(
    "/imports",
    dependencies=[Depends(require_token)],
    openapi_extra={"requestBody": {"required": True, "content": _FILE}},
)
async def import_file(
    request: Request,
    settings: CurrentSettings,
    snapshot: Current,
    name: Annotated[str, Query(max_length=255, description="The file's name.")] = "upload",
) -> Reply[ImportReport]:
    """Read a graph or a spreadsheet, sent as the body or as a form's `file`. Its claims wait."""
    allow_body(request.scope, MAX_FILE_BYTES // 2**20)
    if request.headers.get("content-type", "").startswith("multipart/form-data"):
        async with request.form(max_files=1) as form:
            file = form.get("file", "")
            content = file.encode() if isinstance(file, str) else await file.read()
            name = (getattr(file, "filename", None) or name)[:255]
    else:
        content = await request.body()
    claims = await run_in_threadpool(read_claims, content, name)
    report = await run_in_threadpool(lambda: Importer(settings, snapshot).add(claims, name))
    return reply(snapshot, report, limitations=report.notes)


@router.get("/imports", dependencies=[Depends(require_private_access)])
def list_imported(
    settings: CurrentSettings, snapshot: Current, page: Paging, state: ClaimState | None = None
) -> Reply[list[ListedClaim]]:
    """Imported claims. None of them is in the graph until a person accepts it."""
    return Importer(settings, snapshot).claims(page, state)


@router.get("/export/{name}", response_class=Response)
def export_file(
    snapshot: Current, name: Annotated[str, Path(description=", ".join(FILES))]
) -> Response:
    """The graph as a download, with the build's hash and the credits."""
    if name not in FILES:
        raise NotFoundError(say("service-no-export", name=name[:100]), list(FILES))
    disposition = f'attachment; filename="qbm-{snapshot.build.hash[:12]}-{name}"'
    file = FILES[name]
    return Response(
        file.content(snapshot), 200, {"Content-Disposition": disposition}, file.media_type
    )
