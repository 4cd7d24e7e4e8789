"""Writes the generated pages of docs/reference.

Usage: python -m scripts.write_references
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from typer.main import get_command

from qbm import Settings
from qbm_api import cli
from qbm_api.app import create_app
from scripts import schema_page

FOLDER = Path(__file__).parent.parent / "docs" / "reference"
_NOTE = "`python -m scripts.write_references` writes this page."


def pages() -> dict[Path, str]:
    routes = ["# Routes\n", f"{_NOTE} `/docs` has every field.\n", *_routes()]
    commands = ["# Commands\n", f"{_NOTE} Each command has `--help`.\n"]
    commands += ["| Command | Options | Does |", "|---|---|---|"]
    commands += _commands(get_command(cli.app), "qbm")
    return {
        FOLDER / "schema.md": schema_page.page(),
        FOLDER / "routes.md": "\n".join(routes) + "\n",
        FOLDER / "commands.md": "\n".join(commands) + "\n",
    }


def _routes() -> Iterator[str]:
    yield "| Route | Query | Gives |\n|---|---|---|"
    paths = create_app(Settings(neo4j_uri="bolt://127.0.0.1:1")).openapi()["paths"]
    for path, methods in paths.items():
        for method, route in methods.items():
            query = (f"`{p['name']}`" for p in route.get("parameters", ()) if p["in"] == "query")
            cells = f"`{method.upper()} {path}`", ", ".join(query), _first(route["description"])
            yield f"| {' | '.join(cells)} |"


def _commands(group: Any, prefix: str) -> Iterator[str]:
    for name, command in group.commands.items():
        names = (max(parameter.opts, key=len) for parameter in command.params)
        options = ", ".join(f"`{each}`" for each in names if each.startswith("-"))
        yield f"| `{prefix} {name}` | {options} | {_first(command.help or '')} |"
        if hasattr(command, "commands"):
            yield from _commands(command, f"{prefix} {name}")


def _first(description: str) -> str:
    return " ".join(description.partition("\n\n")[0].split())


if __name__ == "__main__":
    for file, content in pages().items():
        file.write_text(content, encoding="utf-8")
