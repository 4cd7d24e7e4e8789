"""The ``qbm`` command. Commands import what they need when they run, so that help is instant."""

import gc
import os
import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from qbm.errors import QbmError

_MODULES = (
    "lifecycle reading study mcp audit bench discovery verify cypher curate exchange review "
    "trace release"
)


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        """Typer checks options with pydantic, and would pass on its words."""
        try:
            return super().invoke(ctx)
        except typer.BadParameter as error:
            if error.param and (faults := getattr(error.__cause__, "errors", None)):
                from qbm.validation import refusal

                raise refusal(
                    [{**fault, "loc": error.param.opts[:1]} for fault in faults()]
                ) from None
            raise


app = typer.Typer(
    cls=_Commands,
    help="What the Quran and seven commentaries state about 87 human behaviours.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for module in _MODULES.split():
    app.add_typer(import_module(f"{__name__}.{module}").commands)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"qbm {version('qbm')}")
        raise typer.Exit


Version = Annotated[
    bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
]


@app.callback()
def options(version: Version = False) -> None:
    pass


def main() -> None:
    # Most of what QBM makes stays alive, so frequent collections would only slow it.
    gc.set_threshold(20_000)
    for stream in (sys.stdout, sys.stderr):
        # Output that is redirected on Windows gets a code page that has no Arabic.
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (QbmError, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
