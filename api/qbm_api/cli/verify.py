"""Commands that check answers."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from qbm.errors import InvalidInputError, UnavailableError
from qbm_api.cli.common import AsJson, console, current_snapshot, load_settings

if TYPE_CHECKING:
    from qbm.graph.snapshot import Snapshot
    from qbm.verifier.answers import Answer
    from qbm.verifier.comparison.pairs import Pair
    from qbm.verifier.verification import Verifier

commands = typer.Typer()
LlmsTxt = Annotated[
    Path | None, typer.Option(help="Take terms from this llms.txt. The signals then need no graph.")
]
Examples = Annotated[
    list[Path] | None, typer.Option(help="Few-shot answers to judge the format against.")
]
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
    """Check answers' quotations, references and claims, and score them. Exits 1 on a fault."""
    from qbm.verifier import pipeline
    from qbm.verifier.answers import read_answers
    from qbm_api.cli.terminal import verify as terminal

    files = files or [Path("-")]
    _keep_inputs([junit], [*files, llms_txt, *(examples or ())])
    answers = [
        answer
        for file in files
        for answer in (_stdin() if str(file) == "-" else read_answers(file))
    ]
    verifier, _, _ = _verifier(llms_txt, examples)
    checked = [pipeline.Checked(answer, verifier.verify(answer.text)) for answer in answers]
    if not as_json:
        terminal.answers(console(), checked, fail_under)
    elif [answer.name for answer in answers] == [str(files[0])]:
        _print_json(checked[0].report.model_dump(mode="json"))
    else:
        _print_json([{"name": a.name} | report.model_dump(mode="json") for a, report in checked])
    if junit:
        junit.parent.mkdir(parents=True, exist_ok=True)
        junit.write_bytes(pipeline.junit(checked, fail_under))
    if any(one.failures(fail_under) for one in checked):
        raise typer.Exit(1)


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
    from qbm.verifier import context
    from qbm.verifier.comparison import page, pairs, scoring
    from qbm_api.cli.terminal import verify as terminal

    if sum(map(bool, (file, live, written_examples))) != 1:
        raise InvalidInputError("Give one of: a file of answers, --live FILE, --written-examples.")
    _keep_inputs([html], [file, live, llms_txt, *(examples or ())])
    if file:
        found, origin = pairs.read_pairs(file), f"Recorded answers from {file.name}"
    else:
        found, origin = pairs.written_examples(), "Written examples, not a model's output"
    verifier, snapshot, given = _verifier(llms_txt, examples)
    if live:
        own = context.llms_txt(snapshot) if snapshot else ""
        found, origin = _ask_model(given or own, live)
    comparison = scoring.compare(verifier, found, origin)
    if as_json:
        _print_json(comparison.model_dump(mode="json"))
    else:
        terminal.comparison(console(), comparison)
    if html:
        html.parent.mkdir(parents=True, exist_ok=True)
        html.write_text(page.html(comparison), encoding="utf-8")
    if comparison.overall.grounded < fail_under:
        raise typer.Exit(1)


def _verifier(
    llms_txt: Path | None, examples: list[Path] | None
) -> tuple[Verifier, Snapshot | None, str | None]:
    """With it, the graph and the llms.txt that it uses. It has at least one of the two."""
    from qbm.user_files import read_text
    from qbm.verifier.answers import read_examples
    from qbm.verifier.verification import Verifier

    given = read_text(llms_txt) if llms_txt else None
    models = [example for path in examples or () for example in read_examples(path)]
    try:
        with current_snapshot() as snapshot:
            return Verifier(snapshot, llms_txt=given, examples=models), snapshot, given
    except UnavailableError:
        if given is None:
            raise
        return Verifier(llms_txt=given, examples=models), None, given


def _ask_model(context: str, record: Path) -> tuple[list[Pair], str]:
    from qbm.verifier.comparison.live import ask_model
    from qbm.verifier.comparison.pairs import scenarios

    if record.suffix.lower() != ".jsonl" or (record.exists() and record.stat().st_size):
        raise InvalidInputError(f"--live needs the name of a new .jsonl file, not {record}.")
    settings = load_settings()
    with record.open("w", encoding="utf-8") as file:

        def keep(pair: Pair) -> None:
            line = {"format_version": 1, "model": settings.llm_model} | pair.model_dump()
            print(json.dumps(line, ensure_ascii=False), file=file, flush=True)
            print(f"Recorded {pair.id} in {record}", file=sys.stderr)

        return ask_model(settings, context, scenarios(), keep), f"Answers of {settings.llm_model}"


def _stdin() -> list[Answer]:
    from qbm.user_files import decode
    from qbm.verifier.answers import MAX_TEXT_BYTES, Answer
    from qbm.verifier.verification import check_length

    if sys.stdin.isatty():
        raise InvalidInputError("Name a file to check, or pipe a text in.")
    content = sys.stdin.buffer.read(MAX_TEXT_BYTES + 1)
    if len(content) > MAX_TEXT_BYTES:
        raise InvalidInputError(f"The input is over the limit of {MAX_TEXT_BYTES:,} bytes.")
    text = decode(content, "The input")
    check_length(text, "The input")
    return [Answer("-", text)]


def _keep_inputs(outputs: list[Path | None], inputs: list[Path | None]) -> None:
    read = {path.resolve() for path in inputs if path}
    for path in outputs:
        if path and path.resolve() in read:
            raise InvalidInputError(f"The report would overwrite {path}. Give it another name.")


def _print_json(value: object) -> None:
    sys.stdout.buffer.write(json.dumps(value, ensure_ascii=False, indent=2).encode() + b"\n")
