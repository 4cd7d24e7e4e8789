"""``qbm trace``."""

from typing import Annotated

import typer

from qbm_api.cli.common import AsJson, load_settings, print_json

commands = typer.Typer()
RequestId = Annotated[str, typer.Argument(metavar="ID", help="A reply's X-Request-ID header.")]


@commands.command()
def trace(request_id: RequestId, as_json: AsJson = False) -> None:
    """Show what a request was answered from."""
    from qbm_api.rest.traces import TraceLog

    found = TraceLog(load_settings()).find(request_id)
    if as_json:
        print_json(found)
        return
    for name, value in found:
        if isinstance(value, dict):
            value = [f"{key}={item}" for key, item in value.items()]
        shown = " ".join(value) if isinstance(value, list) else str(value)
        print(f"{name:<24}{shown if shown.isprintable() else repr(shown)}")
