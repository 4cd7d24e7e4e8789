"""The analyst's command."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from qbm.errors import InvalidInputError
from qbm.messages import say
from qbm_api.cli.common import AsJson, console, load_settings

commands = typer.Typer()
TableFormat = Literal["table", "csv", "xlsx", "json"]
_BY_SUFFIX: dict[str, TableFormat] = {".csv": "csv", ".xlsx": "xlsx", ".json": "json"}


@commands.command()
def cypher(
    query: Annotated[
        str | None,
        typer.Argument(help="Cypher, a file, a name from --list, or - for standard input."),
    ] = None,
    param: Annotated[
        list[str] | None, typer.Option("--param", "-p", help="name=value. May be repeated.")
    ] = None,
    form: Annotated[TableFormat | None, typer.Option("--format", help="By default, table.")] = None,
    as_json: AsJson = False,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", dir_okay=False, help="A file: .csv, .xlsx or .json."),
    ] = None,
    limit: Annotated[int, typer.Option(min=1, max=1_000_000, help="The most rows.")] = 10_000,
    timeout: Annotated[int, typer.Option(min=1, max=3600, help="The most seconds.")] = 30,
    listing: Annotated[bool, typer.Option("--list", help="List the cookbook.")] = False,
    show: Annotated[bool, typer.Option("--show", help="Print a cookbook query's text.")] = False,
) -> None:
    """Run Cypher on the graph, read-only."""
    from qbm.graph.store import GraphStore
    from qbm.lookup.analysis.request import prepare, read_query
    from qbm.lookup.analysis.running import run_cypher
    from qbm_api.cli.terminal import rows

    if as_json and form not in (None, "json"):
        raise InvalidInputError(say("command-one-format", format=form))
    form = "json" if as_json else form or _BY_SUFFIX.get(output.suffix.lower() if output else "")
    if listing:
        table = rows.cookbook()
    elif query is None:
        raise InvalidInputError(say("command-no-query"))
    elif show:
        sys.stdout.buffer.write(rows.recipe(query).encode())
        return
    else:
        text, parameters = prepare(
            read_query(sys.stdin.buffer) if query == "-" else query, param or ()
        )
        with GraphStore.connect(load_settings()) as store:
            table = run_cypher(store, text, parameters, limit=limit, seconds=timeout)
    notes = table.notes + rows.write(table, form or "table", output)
    for note in notes:
        console(stderr=True).print(f"Note: {note}", style="dim")
