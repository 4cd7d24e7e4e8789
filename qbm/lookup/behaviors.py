"""The replies about entities: the lists, a summary, relationships, evidence and the dossier."""

from collections.abc import Collection, Iterable
from statistics import fmean

from qbm.errors import NotFoundError
from qbm.graph.model import Citation, Counsel, EdgeV3, Frozen, Statement
from qbm.graph.reply import Page, Reply, T, reply
from qbm.graph.snapshot import Snapshot
from qbm.graph.vocabulary import UNKNOWN, EdgeType
from qbm.lookup.assembly import CHUNKS_PER_SOURCE, dossier
from qbm.lookup.dossier import BehaviorDossier, EvidenceStats, NamedEntity, Outline
from qbm.lookup.evidence import TafsirChunk, VerseEvidence, tafsir_evidence
from qbm.lookup.sections import Section, cut_down
from qbm.messages import listed, say, term
from qbm.registry import CONDUCT, NodeType, entities, entities_of
from qbm.registry.names import resolve
from qbm.registry.sources import SOURCES

_KEY_VERSES = 10


class BehaviorSummary(Outline):
    id: str
    key_verses: list[str]


class Relationships(Frozen):
    outgoing_edges: list[EdgeV3]
    incoming_edges: list[EdgeV3]
    nodes: list[NamedEntity]


class EvidenceBundle(Frozen):
    quran_evidence: list[VerseEvidence]
    tafsir_evidence: dict[str, list[TafsirChunk]]
    evidence_stats: EvidenceStats


def dossier_of(snapshot: Snapshot, name: str) -> BehaviorDossier:
    return dossier(snapshot, resolve(name).id)


def entity_list(snapshot: Snapshot, node_type: NodeType) -> Reply[list[NamedEntity]]:
    return reply(snapshot, [NamedEntity(**dict(entity)) for entity in entities_of(node_type)])


def summary(snapshot: Snapshot, name: str) -> Reply[BehaviorSummary]:
    found = dossier_of(snapshot, name)
    best = found.quran_evidence[:_KEY_VERSES]
    fields = dict(found) | {"id": found.behavior_id, "key_verses": [v.verse_key for v in best]}
    cited = [mention for verse in best for mention in verse.mentions]
    return _about(snapshot, found, BehaviorSummary.model_validate(fields), cited=cited)


def relationships(
    snapshot: Snapshot, name: str, edge_type: EdgeType | None, page: Page
) -> Reply[Relationships]:
    found = dossier_of(snapshot, name)
    outgoing, incoming = (
        [edge for edge in edges if edge_type in (None, edge.edge_type)]
        for edges in (found.outgoing_edges, found.incoming_edges)
    )
    shown = page.of(outgoing) + page.of(incoming)
    ends = sorted({end for edge in shown for end in (edge.source, edge.target)})
    answer = Relationships(
        outgoing_edges=page.of(outgoing),
        incoming_edges=page.of(incoming),
        nodes=[NamedEntity(**dict(entities()[end])) for end in ends],
    )
    notes = page.cut(len(outgoing), "outgoing edges") + page.cut(len(incoming), "incoming edges")
    return _about(snapshot, found, answer, edges=shown, notes=notes + _no_relations(found))


def evidence(snapshot: Snapshot, name: str, page: Page) -> Reply[EvidenceBundle]:
    found = dossier_of(snapshot, name)
    commentary, totals = tafsir_evidence(snapshot, found.behavior_id, page)
    verses = page.of(found.quran_evidence)
    notes = page.cut(len(found.quran_evidence), "verses")
    for source, total in totals.items():
        notes += page.cut(total, f"passages of {SOURCES[source].name}")
    answer = EvidenceBundle(
        quran_evidence=verses, tafsir_evidence=commentary, evidence_stats=found.evidence_stats
    )
    return _about(snapshot, found, answer, cited=_quoted(verses, commentary), notes=notes)


def mastery(
    snapshot: Snapshot, name: str, sections: Collection[Section] = (), limit: int | None = None
) -> Reply[BehaviorDossier]:
    whole = dossier_of(snapshot, name)
    found = cut_down(whole, sections, limit) if sections or limit else whole
    contexts = [context for _, values in found.bouzidani_contexts for context in values]
    notes = _no_relations(whole) + [say("lookup-cut-down")] * (found is not whole)
    if unknown := [term("context", c.field) for c in contexts if c.value == UNKNOWN]:
        notes.append(say("lookup-unknown-contexts", contexts=listed(unknown)))
    if max(found.evidence_stats.tafsir_chunks.values(), default=0) > CHUNKS_PER_SOURCE:
        notes.append(say("lookup-best-passages"))
    if found.causal_paths:
        notes.append(say("lookup-derived-chains"))
    return _about(
        snapshot,
        whole,
        found,
        cited=_quoted(found.quran_evidence, found.tafsir_evidence),
        edges=[*found.outgoing_edges, *found.incoming_edges, *found.counsel],
        rules=[c.rule_id for c in contexts if c.rule_id] + [p.rule_id for p in found.causal_paths],
        notes=notes,
    )


def edge(snapshot: Snapshot, edge_id: str) -> Reply[EdgeV3 | Counsel]:
    found = snapshot.statements.get(edge_id)
    if found is None:
        raise NotFoundError(say("lookup-no-edge"))
    return reply(snapshot, found, cited=found.evidence_refs, confidence=found.confidence)


def _quoted(
    verses: list[VerseEvidence], commentary: dict[str, list[TafsirChunk]]
) -> list[Citation]:
    mentions = (mention for verse in verses for mention in verse.mentions)
    return [*mentions, *(chunk for chunks in commentary.values() for chunk in chunks)]


def _no_relations(found: BehaviorDossier) -> list[str]:
    entity = entities()[found.behavior_id]
    if found.outgoing_edges or found.incoming_edges or entity.node_type not in CONDUCT:
        return []
    return [say("lookup-no-relations", name=entity.phrase)]


def _about(
    snapshot: Snapshot,
    found: BehaviorDossier,
    answer: T,
    *,
    cited: Iterable[Citation] = (),
    edges: Iterable[Statement] = (),
    rules: Iterable[str] = (),
    notes: Iterable[str] = (),
) -> Reply[T]:
    edges = list(edges)
    return reply(
        snapshot,
        answer,
        cited=[*cited, *(ref for edge in edges for ref in edge.evidence_refs)],
        rules=rules,
        limitations=notes,
        behavior_id=found.behavior_id,
        dossier_hash=found.hash,
        confidence=round(fmean(edge.confidence for edge in edges), 3) if edges else None,
    )
