"""Where the home's own commands call the service."""

import json

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool

from qbm_api.cli.served import ROUTE, carry_out
from qbm_api.rest.dependencies import CurrentSettings, Engine

router = APIRouter(include_in_schema=False)


@router.post(ROUTE)
async def run_command(request: Request, engine: Engine, settings: CurrentSettings) -> Response:
    """Only on the socket in the home, which alone has no port."""
    if request.scope["server"][1] is not None:
        raise HTTPException(404)
    call = json.loads(await request.body())
    return Response(await run_in_threadpool(carry_out, call, engine, settings.home))
