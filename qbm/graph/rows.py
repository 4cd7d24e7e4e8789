"""The graph as Neo4j holds it, and back. No property can be a map, so most such are JSON."""

import hashlib
import json
from collections.abc import Iterable

from pydantic import BaseModel
from pydantic_core import to_json

from qbm.graph.claim import COUNSEL
from qbm.graph.model import ATTRIBUTES, GraphMetadata, GraphV3, Scope
from qbm.graph.schema import own_properties
from qbm.graph.store import GraphStore, Row
from qbm.text.reference import verse_order
from qbm.text.verse import Verse, Word

_NESTED = ("passage", "commentary", "evidence")


def properties(model: BaseModel) -> Row:
    row = model.model_dump(mode="json", exclude={"attributes", "evidence_refs"})
    for name in row.keys() & _NESTED:
        row[name] = json.dumps(row[name], ensure_ascii=False) if row[name] else None
    scope = row.pop("scope", {})
    return row | {f"scope_{name}": value for name, value in scope.items()}


def _scoped(row: Row) -> Row:
    return row | {"scope": {name: row[f"scope_{name}"] for name in Scope.model_fields}}


def _fields(row: Row, nested: str) -> Row:
    return row | {nested: json.loads(row[nested])} if nested in row else row


def read_graph(store: GraphStore, metadata: GraphMetadata) -> GraphV3:
    """What Neo4j holds now, just as it holds it. Its hash shows whether anyone has edited it."""
    evidence: dict[str, list[Row]] = {}
    for row in store.read("read/evidence"):
        ref = _scoped(_fields(row["item"], "passage"))
        evidence.setdefault(ref["edge_id"], []).append(ref)
    nodes = [row["item"] for row in store.read("read/entities")]
    stated = [
        _scoped(row["item"]) | {"evidence_refs": evidence.get(row["item"]["id"], [])}
        for row in store.read("read/edges")
    ]
    return GraphV3.model_validate(
        {
            "metadata": metadata,
            "nodes": [n | {"attributes": {k: n.get(k) for k in ATTRIBUTES}} for n in nodes],
            "edges": [each for each in stated if each["edge_type"] != COUNSEL],
            "counsel": [each for each in stated if each["edge_type"] == COUNSEL],
            "mentions": [_fields(row["item"], "commentary") for row in store.read("read/mentions")],
            "contexts": [_fields(row["item"], "evidence") for row in store.read("read/contexts")],
        }
    )


def verse_properties(verse: Verse) -> Row:
    surah, ayah = verse_order(verse.key)
    layers = zip(Word._fields, zip(*verse.words, strict=True), strict=True)
    return {
        "key": verse.key,
        "surah": surah,
        "ayah": ayah,
        "text": verse.text,
        "modern": verse.modern,
        "translation": verse.translation,
        "revelation": "Meccan" if verse.meccan else "Medinan",
    } | {f"word_{name}": list(layer) for name, layer in layers}


def verse_from(row: Row) -> Verse:
    words = tuple(
        map(Word._make, zip(*(row[f"word_{name}"] for name in Word._fields), strict=True))
    )
    meccan = row["revelation"] == "Meccan"
    return Verse(row["key"], row["text"], row["modern"], row["translation"], meccan, words)


def verses_hash(rows: Iterable[Row]) -> str:
    names = sorted(own_properties("nodes", "Verse") - {"managed"})
    content = to_json([[row.get(name) for name in names] for row in rows], fallback=str)
    return hashlib.sha256(content).hexdigest()
