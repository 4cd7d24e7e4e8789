"""The style and the guide that Neo4j Browser fetches at login."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse, PlainTextResponse, Response

from qbm.lookup.analysis import browser

router = APIRouter(prefix="/browser", tags=["browser"])

# Browser runs on another port. Both files are the same for everyone, so any origin may read them.
_HEADERS = {"Access-Control-Allow-Origin": "*", "Cache-Control": "no-cache"}


@router.get("/style.grass", response_class=PlainTextResponse)
def style() -> PlainTextResponse:
    """Colours and captions, for Browser's `:style`."""
    return PlainTextResponse(browser.style(), headers=_HEADERS)


@router.get("/guide.html", response_class=HTMLResponse)
def guide() -> HTMLResponse:
    """The cookbook as runnable slides, for Browser's `:play`."""
    return HTMLResponse(browser.guide(), headers=_HEADERS)


@router.options("/guide.html", include_in_schema=False)
@router.options("/style.grass", include_in_schema=False)
def preflight() -> Response:
    """Browser sends no-cache headers, for which a web browser first asks leave."""
    return Response(status_code=204, headers=_HEADERS | {"Access-Control-Allow-Headers": "*"})
