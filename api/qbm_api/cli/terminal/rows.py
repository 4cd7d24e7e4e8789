"""The rows of a query as a table, CSV or JSON."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from shutil import get_terminal_size
from textwrap import wrap

from rich.cells import cell_len, set_cell_size

from qbm.lookup.analysis.cookbook import find_recipe, recipes
from qbm.lookup.analysis.running import Table
from qbm.lookup.analysis.values import as_cell
from qbm.output_files import write_outputs
from qbm.spreadsheets import csv_bytes, xlsx_bytes
from qbm_api.cli.served import home_folder
from qbm_api.cli.terminal.lines import one_line


def write(table: Table, form: str, output: Path | None) -> list[str]:
    """Writes to the file, or else to standard output. Returns what the user should be told."""
    cells = ([as_cell(value) for value in row] for row in table.values)
    if form == "json":
        content = json.dumps(table.rows, ensure_ascii=False, indent=2).encode() + b"\n"
    elif form == "csv":
        content = csv_bytes(table.columns, cells)
    elif form == "xlsx":
        content = xlsx_bytes({"rows": (table.columns, cells)})
    else:
        screen = get_terminal_size().columns if output is None and sys.stdout.isatty() else None
        content = "".join(f"{line}\n" for line in _lines(table, screen)).encode()
    if output:
        write_outputs(home_folder(), {output: content})
        return [f"Wrote {_count(table)} to {output}."]
    sys.stdout.buffer.write(content)
    sys.stdout.flush()
    return []


def cookbook() -> Table:
    values = [(recipe.name, recipe.title, recipe.defaults or None) for recipe in recipes().values()]
    return Table(["name", "title", "parameters"], list(values), cut=False, notes=[])


def recipe(name: str) -> str:
    """A recipe as a file to edit and run."""
    found = find_recipe(name)
    comment = [found.title, *wrap(found.description, 96)]
    return "".join(f"// {line}\n" for line in comment) + found.standalone + "\n"


def _lines(table: Table, screen: int | None) -> Iterator[str]:
    """Columns, or where they would overflow the screen, each value on a line of its own."""
    names, *rows = (
        [one_line(str(as_cell(value))) for value in row] for row in (table.columns, *table.values)
    )
    widths = [max(map(cell_len, column)) for column in zip(names, *rows, strict=True)]
    if screen and sum(widths) + 2 * (len(widths) - 1) > screen:
        indent = max(map(cell_len, names))
        for row in rows:
            for name, cell in zip(names, row, strict=True):
                yield f"{set_cell_size(name, indent)}  {cell}".rstrip()
            yield ""
    else:
        for row in (names, ["-" * width for width in widths], *rows):
            yield "  ".join([*map(set_cell_size, row[:-1], widths), *row[-1:]]).rstrip()
    yield _count(table)


def _count(table: Table) -> str:
    count = len(table.values)
    return f"{count:,} row{'s' * (count != 1)}{' (cut)' * table.cut}"
