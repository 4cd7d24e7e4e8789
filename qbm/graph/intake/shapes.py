"""The rows of a graph in JSON: GraphV3, or the semantic, mentions or co-occurrence shape."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from qbm.errors import ContractError, QbmError
from qbm.graph.claim import LINK
from qbm.graph.intake.assessment import WrittenClaim, WrittenEvidence
from qbm.graph.intake.names import entity_id, stance_named, value_named
from qbm.graph.intake.references import whole_number
from qbm.graph.model import FORMAT_VERSION
from qbm.graph.vocabulary import Role, When, Whom
from qbm.messages import listed, say
from qbm.registry import entities, type_of

Fields = Mapping[str, Any]

_VERSE_NODE = re.compile(r"VERSE_(\d+)_(\d+)", re.I)
_LABELS = ("en", "ar", "labelEn", "labelAr", "label_en", "label_ar")
_NAMED = 20
_OLDER_TYPES = {
    "BEH_": "BEHAVIOR",
    "AGT_": "AGENT",
    "ORG_": "ORGAN",
    "STA_": "STATE",
    "HRT_": "STATE",
    "CSQ_": "CONSEQUENCE",
}
"""How the older shapes say what type a node has."""


class Claims(NamedTuple):
    """What a file holds."""

    shape: str
    rows: list[WrittenClaim]
    notes: list[str]
    mentions: list[WrittenClaim] = []


def check_version(data: Fields) -> None:
    version = data.get("format_version", FORMAT_VERSION)
    if not isinstance(version, int) or version > FORMAT_VERSION:
        raise ContractError(
            say("intake-later-format", version=repr(version)[:20], known=FORMAT_VERSION)
        )


def is_older(data: Fields) -> bool:
    nodes, edges = data.get("nodes"), data.get("edges")
    if not isinstance(nodes, list | tuple) or not isinstance(edges, list | tuple):
        return False
    items = [*nodes, *edges]
    current = ("node_type", "evidence_refs")
    return not any(hasattr(i, n) or n in _fields(i) for i in items for n in current)


def read_graph(data: Any) -> Claims:
    if not isinstance(data, Mapping) or not isinstance(data.get("edges"), list | tuple):
        raise ContractError(say("intake-no-edges"))
    check_version(data)
    ids, notes = _entity_ids(_items(data.get("nodes")))
    stated = [*data["edges"], *_items(data.get("counsel"))]
    rows = [_edge(number, edge, ids) for number, edge in enumerate(stated, 1)]
    mentions = [
        WrittenClaim(number, _text(m, "entity_id"), LINK, _text(m, "verse_key"), (_cited(m),))
        for number, m in enumerate(_items(data.get("mentions")), 1)
    ]
    if contexts := _items(data.get("contexts")):
        notes.append(say("intake-contexts", count=len(contexts)))
    return Claims(_shape(data, rows), rows, notes, mentions)


def _shape(data: Fields, rows: list[WrittenClaim]) -> str:
    if "nodes" in data and not is_older(data):
        return "graph_v3"
    shapes = {LINK: "mentions", "CO_OCCURS_WITH": "co_occurrence"}
    found = {shapes.get(row.relation.upper(), "semantic") for row in rows}
    return found.pop() if len(found) == 1 else "semantic"


def _entity_ids(nodes: list[Fields]) -> tuple[dict[str, str], list[str]]:
    """QBM's id for each node: by its own id or else by its label, but never of another type."""
    ids, unknown, renamed = {}, [], []
    for node in nodes:
        own = _text(node, "id")
        if _VERSE_NODE.fullmatch(own):
            continue
        declared = _OLDER_TYPES.get(own[:4])
        for name in filter(None, (own, *(_text(node, label) for label in _LABELS))):
            with suppress(QbmError):
                if declared in (type_of(found := entity_id(name)), None):
                    ids[own] = found
                    renamed += [
                        say("intake-read-as", written=own, entity=entities()[found].name)
                    ] * (name != own)
                    break
        else:
            unknown.append(own or say("intake-nameless"))
    lists = {"intake-unknown-nodes": unknown, "intake-by-label": renamed}
    return ids, [say(key, names=_some(names)) for key, names in lists.items() if names]


def _some(names: list[str]) -> str:
    first = listed(names[:_NAMED])
    return say("intake-more", names=first, more=len(names) - _NAMED) if names[_NAMED:] else first


def _edge(number: int, edge: Any, ids: dict[str, str]) -> WrittenClaim:
    if not isinstance(edge, Mapping):
        return WrittenClaim(number, fault=say("intake-no-object"))
    source, target = _text(edge, "source"), _text(edge, "target")
    relation = _text(edge, "edge_type") or _text(edge, "type")
    evidence = tuple(map(_cited, _items(edge.get("evidence_refs") or edge.get("evidence"))))
    if _VERSE_NODE.fullmatch(source):
        source, target = target, source
    if verse := _VERSE_NODE.fullmatch(target):
        target = f"Q {verse[1]}:{verse[2]}"
    return WrittenClaim(
        number, ids.get(source, source), relation, ids.get(target, target), evidence
    )


def _cited(fields: Fields) -> WrittenEvidence:
    pieces = _items(fields.get("passage")) or [fields]
    first, last = (_verse(piece) for piece in (pieces[0], pieces[-1]))
    start, jointly = fields.get("char_start"), fields.get("jointly_with")
    scope = _fields(fields.get("scope"))
    return WrittenEvidence(
        # With the Q, it is never taken for a time that a spreadsheet has made of another verse.
        verse=first and f"Q {first}" + f"-{last.rpartition(':')[2]}" * (last != first),
        quote=" ".join(_text(piece, "quote") for piece in pieces).strip(),
        text=_text(fields, "source"),
        char_start=start if isinstance(start, int) else None,
        jointly_with=tuple(map(_clean, jointly)) if isinstance(jointly, list | tuple) else (),
        stance=stance_named(_text(fields, "stance")),
        when=value_named(_text(scope, "when"), When),
        whom=value_named(_text(scope, "whom"), Whom),
        role=value_named(_text(fields, "role"), Role),
    )


def _verse(fields: Fields) -> str:
    numbers = [whole_number(_text(fields, name)) for name in ("surah", "ayah")]
    return _text(fields, "verse_key") or (":".join(numbers) if any(numbers) else "")


def _fields(item: Any) -> Fields:
    return item if isinstance(item, Mapping) else {}


def _items(value: Any) -> list[Fields]:
    return [_fields(item) for item in value] if isinstance(value, list | tuple) else []


def _text(fields: Fields, name: str) -> str:
    return "" if fields.get(name) is None else _clean(fields[name])


def _clean(value: object) -> str:
    """JSON can hold half of a character, which no file can."""
    return str(value).strip().encode(errors="replace").decode()
