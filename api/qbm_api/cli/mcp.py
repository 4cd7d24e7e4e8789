"""``qbm mcp``."""

from functools import cache
from typing import TYPE_CHECKING, Any

import typer

from qbm_api.cli.common import load_settings
from qbm_api.cli.served import caller, served

if TYPE_CHECKING:
    from qbm.engine import BehaviorMasteryEngine

commands = typer.Typer()


@commands.command()
def mcp() -> None:
    """Serve QBM's tools to a language model, on standard input and output."""
    from qbm_api.mcp.server import create_server

    create_server(_respond).run()


@served
def _respond(tool: str, arguments: dict[str, Any]) -> str:
    from qbm_api.mcp.replies import respond

    settings, engine = load_settings(), afar.engine if (afar := caller.get()) else _own_engine()
    return respond(engine.snapshot(), tool, arguments, settings)


@cache
def _own_engine() -> "BehaviorMasteryEngine":
    """For as long as no service is running."""
    from qbm.engine import BehaviorMasteryEngine

    return BehaviorMasteryEngine.connect(load_settings())
