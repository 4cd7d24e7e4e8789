"""The graph's schema, as ``schema/graph.toml`` declares it."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from qbm_cypher import FOLDER


@dataclass(frozen=True)
class Properties:
    """Those that share a type and a meaning."""

    names: list[str]
    type: str
    optional: bool
    meaning: str


@dataclass(frozen=True)
class Element:
    """A label or a relationship type. It has the properties of its ``parent`` too."""

    meaning: str
    parent: str | None
    properties: list[Properties]
    ends: list[tuple[str, str]]


@cache
def declared(kind: Literal["nodes", "relationships"]) -> dict[str, Element]:
    tables = tomllib.loads((FOLDER / "schema" / "graph.toml").read_text(encoding="utf-8"))[kind]
    return {name: _element(table, tables[table.get("is", name)]) for name, table in tables.items()}


def _element(table: dict[str, Any], base: dict[str, Any]) -> Element:
    properties = []
    for names, text in table.get("properties", {}).items():
        kind, _, meaning = text.partition(": ")
        properties.append(Properties(names.split(), kind.rstrip("?"), "?" in kind, meaning))
    ends = [(base["from"], end) for end in base.get("to", ())]
    return Element(table["meaning"], table.get("is"), properties, ends)
