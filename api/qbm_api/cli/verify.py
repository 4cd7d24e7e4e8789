"""Commands that check answers."""

from __future__ import annotations

import json
import sys
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from qbm.errors import InvalidInputError, UnavailableError
from qbm.messages import say
from qbm.output_files import check_outputs, write_outputs
from qbm_api.cli.common import (
    AsJson,
    console,
    current_snapshot,
    load_settings,
    print_json,
    print_result,
)
from qbm_api.cli.served import home_folder, served

if TYPE_CHECKING:
    from qbm.verifier.comparison.pairs import Pair
    from qbm.verifier.verification import Verifier

commands = typer.Typer()
LlmsTxt = Annotated[
    Path | None, typer.Option(help="Take terms from this llms.txt. The signals then need no graph.")
]
Examples = Annotated[
    list[Path] | None, typer.Option(help="Few-shot answers to judge the format against.")
]
Sent = tuple[str, str]
"""A file's name, and its content in base 64."""
Style = tuple[Sent | None, list[Sent]]
"""The llms.txt and the examples that answers are scored against."""
FailUnder = Annotated[float, typer.Option(min=0, max=5, help="Fail on a lower overall score.")]


@commands.command()
def verify(
    files: Annotated[
        list[Path] | None,
        typer.Argument(help="Text, or CSV, XLSX or JSONL with a text column. - or none: stdin."),
    ] = None,
    fail_under: FailUnder = 0,
    junit: Annotated[Path | None, typer.Option(help="Write a JUnit report here.")] = None,
    llms_txt: LlmsTxt = None,
    examples: Examples = None,
    as_json: AsJson = False,
) -> None:
    """Check answers' quotations, references and claims, and score them.

    Exits 1 on a fault, and 3 if there is none but quoted words could not be confirmed.
    """
    files = files or [Path("-")]
    check_outputs(home_folder(), [junit], [*files, llms_txt, *(examples or ())])
    sent = list(map(_sent, files))
    code, report = _verify(sent, _style(llms_txt, examples), fail_under, as_json)
    if junit:
        write_outputs(home_folder(), {junit: report.encode()})
    raise typer.Exit(code)


@served
def _verify(files: list[Sent], style: Style, fail_under: float, as_json: bool) -> tuple[int, str]:
    """The exit code, and the JUnit report."""
    from qbm.verifier.answers import read_answers
    from qbm.verifier.pipeline import EXIT_CODES, Checked, junit
    from qbm_api.cli.terminal import verify as terminal

    answers = [answer for file in files for answer in read_answers(*_received(file))]
    with _verifier(style, [answer.text for answer in answers]) as (verifier, _):
        checked = [Checked(answer, verifier.verify(answer.text)) for answer in answers]
    if not as_json:
        terminal.answers(console(), checked, fail_under)
    elif [answer.name for answer in answers] == [files[0][0]]:
        print_json(checked[0].report)
    else:
        print_json([{"name": a.name} | report.model_dump(mode="json") for a, report in checked])
    outcomes = {one.outcome(fail_under) for one in checked} or {"pass"}
    return next(code for each, code in EXIT_CODES.items() if each in outcomes), junit(
        checked, fail_under
    )


@commands.command()
def compare(
    file: Annotated[
        Path | None, typer.Argument(help="CSV, XLSX or JSONL: question, baseline, grounded.")
    ] = None,
    live: Annotated[
        Path | None,
        typer.Option(help="Ask the configured model the scenarios, and record to this new JSONL."),
    ] = None,
    written_examples: Annotated[
        bool, typer.Option("--written-examples", help="Use the pairs that come with QBM.")
    ] = False,
    html: Annotated[Path | None, typer.Option(help="Write the report as a page here.")] = None,
    fail_under: FailUnder = 0,
    llms_txt: LlmsTxt = None,
    examples: Examples = None,
    as_json: AsJson = False,
) -> None:
    """Compare answers given without a context to answers given with one."""
    from qbm.verifier.comparison import page, pairs, scoring
    from qbm_api.cli.terminal import verify as terminal

    if sum(map(bool, (file, live, written_examples))) != 1:
        raise InvalidInputError(say("command-compare-what"))
    check_outputs(home_folder(), [html], [file, live, llms_txt, *(examples or ())])
    if file:
        found, origin = pairs.read_pairs(file), f"Recorded answers from {file.name}"
    else:
        found, origin = pairs.written_examples(), "Written examples, not a model's output"
    with _verifier(_style(llms_txt, examples)) as (verifier, context):
        if live:
            found, origin = _ask_model(context(), live)
        comparison = scoring.compare(verifier, found, origin)
    print_result(comparison, as_json, terminal.comparison)
    if html:
        write_outputs(home_folder(), {html: page.html(comparison).encode()})
    if comparison.overall.grounded < fail_under:
        raise typer.Exit(1)


def _sent(path: Path) -> Sent:
    """Files are read here, since the service has neither this folder nor this standard input."""
    from qbm.user_files import read_bytes, within_limit

    if str(path) != "-":
        content = read_bytes(path)
    elif sys.stdin.isatty():
        raise InvalidInputError(say("command-no-input"))
    else:
        content = within_limit(sys.stdin.buffer, "-")
    return str(path).encode(errors="replace").decode(), b64encode(content).decode()


def _received(file: Sent) -> tuple[bytes, str]:
    return b64decode(file[1]), file[0]


def _style(llms_txt: Path | None, examples: list[Path] | None) -> Style:
    return _sent(llms_txt) if llms_txt else None, list(map(_sent, examples or ()))


@contextmanager
def _verifier(
    style: Style, texts: Sequence[str] = ()
) -> Iterator[tuple[Verifier, Callable[[], str]]]:
    """With it, the context for a model.

    With an llms.txt it may go without the graph, unless the ``texts`` hold something to check.
    """
    from qbm.user_files import decode
    from qbm.verifier.answers import read_examples
    from qbm.verifier.context import llms_txt
    from qbm.verifier.verification import Verifier, needs_graph

    given = decode(*_received(style[0])) if style[0] else None
    models = [example for file in style[1] for example in read_examples(*_received(file))]
    with ExitStack() as stack:
        try:
            snapshot = stack.enter_context(current_snapshot())
        except UnavailableError:
            if given is None or any(map(needs_graph, texts)):
                raise
            snapshot = None
        verifier = Verifier(snapshot, llms_txt=given, examples=models)
        yield verifier, lambda: given or (llms_txt(snapshot) if snapshot else "")


def _ask_model(context: str, record: Path) -> tuple[list[Pair], str]:
    from qbm.verifier.comparison.live import ask_model
    from qbm.verifier.comparison.pairs import scenarios

    if record.suffix.lower() != ".jsonl" or (record.exists() and record.stat().st_size):
        raise InvalidInputError(say("command-live-name", name=record))
    settings = load_settings()
    with record.open("w", encoding="utf-8") as file:

        def keep(pair: Pair) -> None:
            line = {"format_version": 1, "model": settings.llm_model} | pair.model_dump()
            print(json.dumps(line, ensure_ascii=False), file=file, flush=True)
            print(f"Recorded {pair.id} in {record}", file=sys.stderr)

        return ask_model(settings, context, scenarios(), keep), f"Answers of {settings.llm_model}"
