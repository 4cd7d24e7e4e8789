"""The graph as flat records. `qbm import` can read those of edges and links again."""

from collections.abc import Sequence

from qbm.discovery.served import read_findings
from qbm.graph.intake.claims import pieces_of
from qbm.graph.intake.locating import place_of
from qbm.graph.model import Citation
from qbm.graph.snapshot import Snapshot
from qbm.lookup.texts import sources
from qbm.lookup.verse_lists import verse_record
from qbm.registry import entities
from qbm.registry.sources import QURAN

FlatRow = dict[str, object]
_QUOTED_QURAN = "quran_uthmani"


def edge_records(snapshot: Snapshot) -> list[FlatRow]:
    """One for each evidence of a relation or of counsel."""
    credits = _credit_lines(snapshot)
    return [
        _entity(snapshot, "source", edge.source)
        | {"relation": edge.edge_type}
        | _entity(snapshot, "target", edge.target)
        | _words(pieces_of(ref))
        | {"jointly_with": "; ".join(ref.jointly_with), "confidence": edge.confidence}
        | {f"scope_{name}": value for name, value in ref.scope}
        | {"narrowed": ref.narrowed, "condition": ref.condition, "role": getattr(ref, "role", None)}
        | ref.model_dump(include={"relevance", "rule_id", "reviewed_by"})
        | {"edge_id": edge.id, "evidence_id": ref.id, "credit": credits[ref.source]}
        for edge in snapshot.graph.statements
        for ref in edge.evidence_refs
    ]


def link_records(snapshot: Snapshot) -> list[FlatRow]:
    credit = _credit_lines(snapshot)[QURAN]
    details = {"relevance", "stance", "agent", "addressee", "prominence", "rule_id", "reviewed_by"}
    return [
        _entity(snapshot, "source", mention.entity_id)
        | _words([mention])
        | mention.model_dump(include=details)
        | {"link_id": mention.id, "credit": credit}
        for mention in snapshot.graph.mentions
    ]


def node_records(snapshot: Snapshot) -> list[FlatRow]:
    """``community`` and ``betweenness`` are known of the 87 behaviours alone."""
    found = read_findings(snapshot)
    communities = {member: each.id for each in found.communities for member in each.members}
    betweenness = dict.fromkeys(communities, 0.0) | {b.id: b.betweenness for b in found.bridges}
    described = {"id", "node_type", "label_ar", "label_en", "valence", "family"}
    return [
        entity.model_dump(include=described | {"definition_ar", "definition_en"})
        | {"sign": entity.sign, "parents": " ".join(entity.parents)}
        | {"verse_count": len({mention.verse_key for mention in snapshot.mentions_of(entity.id)})}
        | {"community": communities.get(entity.id), "betweenness": betweenness.get(entity.id)}
        for entity in entities().values()
    ]


def verse_records(snapshot: Snapshot) -> list[FlatRow]:
    credit = _credit_lines(snapshot)[QURAN]
    return [verse_record(snapshot, key) | {"credit": credit} for key in snapshot.verses]


def _entity(snapshot: Snapshot, end: str, entity_id: str) -> FlatRow:
    node = snapshot.nodes[entity_id]
    return {f"{end}_id": node.id, f"{end}_ar": node.label_ar, f"{end}_en": node.label_en}


def _words(pieces: Sequence[Citation]) -> FlatRow:
    """The start is in the first verse or chunk, and the end in the last."""
    return {
        "verse_key": place_of(pieces),
        "quote": " ".join(piece.quote for piece in pieces),
        "text_source": pieces[0].source,
        "chunk_id": pieces[0].chunk_id,
        "char_start": pieces[0].char_start,
        "char_end": pieces[-1].char_end,
    }


def _credit_lines(snapshot: Snapshot) -> dict[str, str]:
    lines = {s.id: f"{s.title}. {s.credit} {s.licence}" for s in sources(snapshot).answer}
    return lines | {QURAN: lines[_QUOTED_QURAN]}
