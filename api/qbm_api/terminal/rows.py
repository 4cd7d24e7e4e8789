"""The rows of a query as a table, CSV or JSON."""

import io
import json
import os
import re
import stat
import sys
from pathlib import Path
from shutil import get_terminal_size
from textwrap import wrap

from rich import box
from rich.console import Console
from rich.table import Table as Grid

from qbm.analysis.cookbook import find_recipe, recipes
from qbm.analysis.running import Table
from qbm.analysis.values import as_cell
from qbm.export.spreadsheet import csv_bytes

_UNWRAPPED = 10_000
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def write(table: Table, form: str, output: Path | None) -> list[str]:
    """Writes to the file, or else to standard output. Returns what the user should be told."""
    cells = ([as_cell(value) for value in row] for row in table.values)
    if form == "json":
        content = json.dumps(table.rows, ensure_ascii=False, indent=2).encode() + b"\n"
    elif form == "csv":
        content = csv_bytes(table.columns, cells, excel=output is not None)
    else:
        on_screen = output is None and sys.stdout.isatty()
        content = _grid(table, get_terminal_size().columns if on_screen else _UNWRAPPED).encode()
    if output:
        output.write_bytes(content)
        return [f"Wrote {_count(table)} to {output}."]
    sys.stdout.buffer.write(content)
    sys.stdout.flush()
    if form == "csv" and stat.S_ISREG(os.fstat(sys.stdout.fileno()).st_mode):
        return ["This CSV is for programs. For one that Excel reads rightly, use --output."]
    return []


def cookbook() -> Table:
    values = [(recipe.name, recipe.title, recipe.defaults or None) for recipe in recipes().values()]
    return Table(["name", "title", "parameters"], list(values), cut=False, notes=[])


def recipe(name: str) -> str:
    """A recipe as a file to edit and run."""
    found = find_recipe(name)
    comment = [found.title, *wrap(found.description, 96)]
    return "".join(f"// {line}\n" for line in comment) + found.standalone + "\n"


def _grid(table: Table, width: int) -> str:
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in table.columns:
        grid.add_column(column, overflow="fold")
    for row in table.values:
        grid.add_row(*(_CONTROLS.sub(" ", str(as_cell(value))) for value in row))
    out = io.StringIO()
    Console(file=out, width=width, markup=False, emoji=False, color_system=None).print(grid)
    return "".join(f"{line.rstrip()}\n" for line in [*out.getvalue().splitlines(), _count(table)])


def _count(table: Table) -> str:
    count = len(table.values)
    return f"{'the first ' * table.cut}{count:,} row{'s' * (count != 1)}"
