"""What the commands share: options, settings, the engine and the way in which they print."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from qbm_api.cli.served import caller

if TYPE_CHECKING:
    from rich.console import Console

    from qbm.engine import BehaviorMasteryEngine
    from qbm.graph.reply import Reply
    from qbm.graph.snapshot import Snapshot
    from qbm.settings import Settings

T = TypeVar("T")

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Limit = Annotated[int, typer.Option(min=1, max=1000, help="How many to show.")]
Offset = Annotated[int, typer.Option(min=0, max=1_000_000, help="How many to pass over.")]
TranslationOption = Annotated[
    str | None, typer.Option(help="An English translation, such as sahih. See `qbm sources`.")
]


def load_settings(**overrides: Any) -> Settings:
    from qbm.settings import Settings
    from qbm.validation import validating

    given = (afar.settings if (afar := caller.get()) else {}) | overrides
    with validating(lambda field: f"QBM_{field.upper()}"):
        return Settings(
            **{k: v for k, v in given.items() if k in Settings.model_fields and v is not None}
        )


@contextmanager
def current_engine() -> Iterator[BehaviorMasteryEngine]:
    from qbm.engine import BehaviorMasteryEngine

    settings = load_settings()
    if afar := caller.get():
        yield afar.engine
    else:
        with BehaviorMasteryEngine.connect(settings) as engine:
            yield engine


@contextmanager
def current_snapshot(translation: str | None = None) -> Iterator[Snapshot]:
    from qbm.registry.translations import translating

    with translating(translation or load_settings().translation), current_engine() as engine:
        yield engine.snapshot()


def console(*, stderr: bool = False) -> Console:
    """A console that takes no text for markup, and leaves wrapping to the terminal."""
    from rich.console import Console

    screen = {"file": afar.stdout, **afar.screen} if (afar := caller.get()) else {"stderr": stderr}
    return Console(markup=False, highlight=False, emoji=False, soft_wrap=True, **screen)


def print_json(value: Any) -> None:
    """A model or a plain value, in UTF-8 whatever the terminal's encoding."""
    if hasattr(value, "model_dump_json"):
        text = value.model_dump_json(indent=2)
    else:
        text = json.dumps(value, ensure_ascii=False, indent=2)
    print_text(text + "\n")


def print_text(text: str) -> None:
    """Just as it is, tabs too, in UTF-8."""
    stdout = afar.stdout if (afar := caller.get()) else sys.stdout
    stdout.buffer.write(text.encode(errors="backslashreplace"))


def print_result(result: T, as_json: bool, render: Callable[[Console, T], None]) -> None:
    if as_json:
        print_json(result)
    else:
        render(console(), result)


def print_reply(reply: Reply[T], as_json: bool, render: Callable[[Console, T], None]) -> None:
    if as_json:
        print_json(reply)
        return
    out = console()
    render(out, reply.answer)
    if reply.limitations:
        out.print()
    for limitation in reply.limitations:
        out.print(f"Note: {limitation}", style="dim")
