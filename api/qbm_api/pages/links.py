"""The permanent addresses of things."""

from urllib.parse import quote

from fastapi import Request
from fastapi.responses import RedirectResponse

from qbm.registry import entities


def entity(entity_id: str) -> str:
    is_behavior = entities()[entity_id].node_type == "BEHAVIOR"
    return f"/{'behaviors' if is_behavior else 'entities'}/{entity_id}"


def edge(edge_id: str) -> str:
    return f"/edges/{edge_id}"


def verse(key: str, chunk_id: str | None = None) -> str:
    """A range leads to its first verse."""
    return f"/verses/{key.partition('-')[0]}" + (
        f"#{quote(chunk_id, safe=':')}" if chunk_id else ""
    )


def changed(request: Request, **parameters: object) -> str:
    """This page, with some of its query changed."""
    return f"?{request.url.include_query_params(**parameters).query}"


def moved(request: Request, path: str) -> RedirectResponse:
    """From a name that a reader typed to the permanent address."""
    return RedirectResponse(f"{path}?{request.url.query}".removesuffix("?"))
