"""Cypher's values as JSON, and as the text of a cell."""

import json
import math
from typing import Any

from neo4j.graph import Node, Path, Relationship
from neo4j.spatial import Point
from neo4j.time import Date, DateTime, Duration, Time

_KEYS = ("id", "key", "number", "value")


def as_json(value: Any) -> Any:
    """Everything that the value holds, in JSON's types."""
    match value:
        case Node():
            return {
                "element_id": value.element_id,
                "labels": sorted(value.labels),
                "properties": as_json(dict(value)),
            }
        case Relationship():
            start, end = (node.element_id if node is not None else None for node in value.nodes)
            properties = as_json(dict(value))
            return {"type": value.type, "start": start, "end": end, "properties": properties}
        case Path():
            return {"nodes": as_json(value.nodes), "relationships": as_json(value.relationships)}
        case Date() | DateTime() | Time() | Duration():
            return value.iso_format()
        case Point():
            return {"srid": value.srid, "coordinates": list(value)}
        case dict():
            return {name: as_json(item) for name, item in sorted(value.items())}
        case list() | tuple():
            return [as_json(item) for item in value]
        case bytes() | bytearray():
            return value.hex()
        case float() if not math.isfinite(value):
            return json.dumps(value)
        case None | int() | float() | str():
            return value
    return str(value)


def as_cell(value: Any) -> str | int | float:
    """A number, or one short text: a node shows only its labels and key."""
    if value is None:
        return ""
    return value if type(value) in (int, float) else _text(value)


def _text(value: Any) -> str:
    match value:
        case Node():
            return _node(value)
        case Relationship():
            start, end = (_node(value.nodes[0]), _node(value.nodes[1]))
            if start == end == "()" and "target" in value:
                start, end = f"({value.get('source')})", f"({value['target']})"
            return f"{start}-[:{value.type}]->{end}"
        case Path():
            text = _node(value.start_node)
            for hop, node in zip(value.relationships, value.nodes[1:], strict=True):
                arrow = f"-[:{hop.type}]->" if hop.end_node == node else f"<-[:{hop.type}]-"
                text += arrow + _node(node)
            return text
        case list():
            return "; ".join(f"[{_text(x)}]" if isinstance(x, list) else _text(x) for x in value)
        case dict():
            return "{" + ", ".join(f"{k}: {_text(x)}" for k, x in sorted(value.items())) + "}"
    plain = as_json(value)
    return plain if isinstance(plain, str) else json.dumps(plain, ensure_ascii=False)


def _node(node: Node | None) -> str:
    """Neo4j sends the ends of a relationship bare, unless the query returns them too."""
    if node is None:
        return "()"
    labels = "".join(f":{label}" for label in sorted(node.labels - {"Entity"} or node.labels))
    key = next((f" {node[name]}" for name in _KEYS if name in node), "")
    return f"({labels}{key})"
