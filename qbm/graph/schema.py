"""The graph's schema, as ``schema/graph.toml`` declares it."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from qbm_cypher import FOLDER

Kind = Literal["nodes", "relationships"]


@dataclass(frozen=True)
class Properties:
    """Those that share a type and a meaning."""

    names: list[str]
    type: str
    optional: bool
    meaning: str


@dataclass(frozen=True)
class Declared:
    """A label or a relationship type. It has the properties of its ``parent`` too."""

    meaning: str
    parent: str | None
    properties: list[Properties]
    ends: list[tuple[str, str]]
    key: str


@cache
def declared(kind: Kind) -> dict[str, Declared]:
    tables = tomllib.loads((FOLDER / "schema" / "graph.toml").read_text(encoding="utf-8"))[kind]
    return {name: _element(table, tables[table.get("is", name)]) for name, table in tables.items()}


@cache
def node_keys() -> dict[str, str]:
    """For each label that is no subtype, the property by which its nodes are told apart."""
    return {label: node.key for label, node in declared("nodes").items() if not node.parent}


def family(label: str) -> list[str]:
    """A label and its subtypes."""
    return [name for name, node in declared("nodes").items() if label in (name, node.parent)]


@cache
def own_properties(kind: Kind, name: str) -> frozenset[str]:
    """Those that are QBM's to write. Any other is a user's."""
    elements = declared(kind)
    base = elements[name].parent or name if name in elements else name
    members = (element for other, element in elements.items() if base in (other, element.parent))
    names = (own for member in members for row in member.properties for own in row.names)
    return frozenset(["managed", *names])


def _element(table: dict[str, Any], base: dict[str, Any]) -> Declared:
    properties = []
    for names, text in table.get("properties", {}).items():
        kind, _, meaning = text.partition(": ")
        properties.append(Properties(names.split(), kind.rstrip("?"), "?" in kind, meaning))
    ends = [(base["from"], end) for end in base.get("to", ())]
    return Declared(table["meaning"], table.get("is"), properties, ends, table.get("key", "id"))
