"""Assembles a dossier from a snapshot."""

from collections import Counter
from statistics import fmean

from qbm.graph.model import ContextAssertion, EdgeV3
from qbm.graph.ranking import rank_edges
from qbm.graph.reply import Page
from qbm.graph.snapshot import Snapshot
from qbm.graph.vocabulary import CONTEXT_FIELDS, UNKNOWN
from qbm.lookup.chains import best_chains
from qbm.lookup.dossier import (
    Associate,
    BehaviorDossier,
    BouzidaniContexts,
    EvidenceStats,
    NamedEntity,
)
from qbm.lookup.evidence import (
    VerseEvidence,
    parts_in,
    rank_counsel,
    tafsir_evidence,
    verse_evidence,
)
from qbm.registry import Entity, NodeType, entities, kinds_of, type_of

CHUNKS_PER_SOURCE = 5
CHAINS = 10
_FROM_REGISTRY = BehaviorDossier.model_fields.keys() & Entity.model_fields.keys()


def dossier(snapshot: Snapshot, entity_id: str) -> BehaviorDossier:
    return snapshot.memo(("dossier", entity_id), lambda: _assemble(snapshot, entity_id))


def _assemble(snapshot: Snapshot, entity_id: str) -> BehaviorDossier:
    entity = entities()[entity_id]
    verses = verse_evidence(snapshot, entity_id)
    commentary, totals = tafsir_evidence(snapshot, entity_id, Page(limit=CHUNKS_PER_SOURCE))
    outgoing = rank_edges(snapshot.edges_from(entity_id))
    incoming = rank_edges(snapshot.edges_to(entity_id))
    edges = outgoing + incoming
    contexts: dict[str, list[ContextAssertion]] = {field: [] for field in CONTEXT_FIELDS}
    for context in snapshot.graph.contexts:
        if context.behavior_id == entity_id:
            contexts[context.field].append(context)

    all_sources = snapshot.build.sources + snapshot.build.missing_sources
    sections = [
        {"quran_evidence": bool(verses)},
        {f"tafsir_evidence.{source}": bool(commentary.get(source)) for source in all_sources},
        {"outgoing_edges": bool(outgoing), "incoming_edges": bool(incoming)},
        {
            f"bouzidani_contexts.{field}": any(context.value != UNKNOWN for context in values)
            for field, values in contexts.items()
        },
    ]
    if entity.node_type != "BEHAVIOR":
        sections.pop()  # Only behaviours have contexts.
    direct = sum(verse.relevance == "direct" for verse in verses)
    meccan = sum(snapshot.verses[verse.verse_key].meccan for verse in verses)
    return BehaviorDossier(
        behavior_id=entity_id,
        **entity.model_dump(include=_FROM_REGISTRY),
        stems=list(dict.fromkeys(lemma.split("/")[0].rstrip("2") for lemma in entity.lemmas)),
        verb_forms=[lemma for lemma in entity.lemmas if "/" in lemma],
        morphological_variants=_variants(snapshot, entity_id),
        quranic_phrases=list(entity.phrases),
        kinds=[NamedEntity(**dict(kind)) for kind in kinds_of(entity_id)],
        quran_evidence=verses,
        tafsir_evidence=commentary,
        outgoing_edges=outgoing,
        incoming_edges=incoming,
        counsel=rank_counsel(snapshot, entity_id),
        prescribed_for=rank_edges(snapshot.counsel_to(entity_id)),
        causal_paths=best_chains(snapshot, entity_id, CHAINS),
        agents=_agents(verses),
        heart_states=_neighbours(edges, "STATE"),
        consequences=_neighbours(outgoing, "CONSEQUENCE"),
        bouzidani_contexts=BouzidaniContexts(**contexts),
        evidence_stats=EvidenceStats(
            verses=len(verses),
            direct_verses=direct,
            indirect_verses=len(verses) - direct,
            meccan_verses=meccan,
            medinan_verses=len(verses) - meccan,
            stances=dict(Counter(s for verse in verses for s in verse.stances).most_common()),
            tafsir_chunks=totals,
            outgoing_edges=len(outgoing),
            incoming_edges=len(incoming),
            edge_evidence=sum(edge.evidence_count for edge in edges),
        ),
        completeness_score=round(fmean(fmean(section.values()) for section in sections), 3),
        missing_fields=[name for section in sections for name, held in section.items() if not held],
        generated_at=snapshot.build.built_at,
    )


def _variants(snapshot: Snapshot, entity_id: str) -> list[str]:
    """The forms in which its lemmas stand in the text, commonest first."""
    forms = Counter(
        word.modern
        for mention in snapshot.mentions_of(entity_id)
        if mention.rule_id == "MENTION_LEMMA"
        for word in snapshot.verses[mention.verse_key].words
        if word.start == mention.char_start
    )
    return [form for form, _ in forms.most_common()]


def _agents(verses: list[VerseEvidence]) -> list[Associate]:
    found: dict[tuple[str, str], dict[str, None]] = {}
    for mention in (mention for verse in verses for mention in verse.mentions):
        for part in parts_in(mention):
            found.setdefault(part, {})[mention.verse_key] = None
    return [
        _associate(agent, relation=relation, verse_keys=list(keys))
        for (agent, relation), keys in sorted(found.items(), key=lambda item: -len(item[1]))
    ]


def _neighbours(edges: list[EdgeV3], node_type: NodeType) -> list[Associate]:
    return [
        _associate(
            end,
            relation=edge.edge_type,
            edge_id=edge.id,
            verse_keys=edge.stated_in,
            commented_on=edge.commented_on,
        )
        for edge in edges
        for end in (edge.source, edge.target)
        if type_of(end) == node_type
    ]


def _associate(entity_id: str, **tie: object) -> Associate:
    return Associate.model_validate(dict(entities()[entity_id]) | tie)
