"""Entities and relations as GraphML, for Gephi, Cytoscape and networkx."""

import json
import re
from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from qbm.export.tables import FlatRow, node_records
from qbm.graph.model import EdgeV3
from qbm.graph.snapshot import Snapshot
from qbm.registry.relations import PROMOTING

_NAMESPACE = "http://graphml.graphdrawing.org/xmlns"
_TYPES = {bool: "boolean", int: "int", float: "double"}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def graphml_bytes(snapshot: Snapshot, about: Mapping[str, Any]) -> bytes:
    """``about`` becomes the graph's own attributes. What is nested is written as JSON."""
    root = Element("graphml", xmlns=_NAMESPACE)
    graph = Element("graph", id="qbm", edgedefault="directed")
    declared: set[str] = set()

    def describe(element: Element, attributes: Mapping[str, Any]) -> None:
        for name, value in attributes.items():
            key = f"{element.tag}_{name}"
            if key not in declared:
                declared.add(key)
                kind = _TYPES.get(type(value), "string")
                fields = {"id": key, "for": element.tag, "attr.name": name, "attr.type": kind}
                SubElement(root, "key", fields)
            text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            SubElement(element, "data", key=key).text = _NOT_IN_XML.sub("\ufffd", text)

    describe(graph, about)
    for node in node_records(snapshot):
        describe(SubElement(graph, "node", id=str(node["id"])), _node(snapshot, node))
    for edge in snapshot.graph.edges:
        element = SubElement(graph, "edge", id=edge.id, source=edge.source, target=edge.target)
        describe(element, _edge(edge))
    root.append(graph)
    indent(root)
    content: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return content + b"\n"


def _node(snapshot: Snapshot, node: FlatRow) -> dict[str, Any]:
    keys = dict.fromkeys(mention.verse_key for mention in snapshot.mentions_of(str(node["id"])))
    known = {name: value for name, value in node.items() if name != "id" and value is not None}
    return {"label": node["label_en"]} | known | {"verse_keys": " ".join(keys)}


def _edge(edge: EdgeV3) -> dict[str, Any]:
    """Its ``sign`` is 1 if it promotes, and else -1. Its ``weight`` is its confidence."""
    names = ("verse_keys", "stated_in", "commented_on", "sources")
    lists = {name: " ".join(getattr(edge, name)) for name in names}
    sign = 1 if edge.edge_type in PROMOTING else -1
    drawn = {"label": edge.edge_type, "sign": sign, "weight": float(edge.confidence)}
    return drawn | edge.model_dump(exclude={"id", "source", "target"}) | lists
