"""What the commands share: options, settings, the engine and the way in which they print."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from qbm.errors import InvalidInputError

if TYPE_CHECKING:
    from rich.console import Console

    from qbm.graph.reply import Reply
    from qbm.graph.snapshot import Snapshot
    from qbm.settings import Settings

T = TypeVar("T")

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Limit = Annotated[int, typer.Option(min=1, max=1000, help="How many to show.")]
Offset = Annotated[int, typer.Option(min=0, max=1_000_000, help="How many to pass over.")]


def load_settings(**overrides: Any) -> Settings:
    from pydantic import ValidationError

    from qbm.settings import Settings

    try:
        return Settings(**{name: value for name, value in overrides.items() if value is not None})
    except ValidationError as error:
        fault = error.errors()[0]
        raise InvalidInputError(f"QBM_{str(fault['loc'][0]).upper()}: {fault['msg']}.") from error


@contextmanager
def current_snapshot() -> Iterator[Snapshot]:
    from qbm.engine import BehaviorMasteryEngine

    with BehaviorMasteryEngine.connect(load_settings()) as engine:
        yield engine.snapshot()


def console(*, stderr: bool = False) -> Console:
    """A console that takes no text for markup, and leaves wrapping to the terminal."""
    from rich.console import Console

    return Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=stderr)


def print_reply(reply: Reply[T], as_json: bool, render: Callable[[Console, T], None]) -> None:
    if as_json:
        sys.stdout.buffer.write(reply.model_dump_json(indent=2).encode() + b"\n")
        return
    out = console()
    render(out, reply.answer)
    if reply.limitations:
        out.print()
    for limitation in reply.limitations:
        out.print(f"Note: {limitation}", style="dim")
