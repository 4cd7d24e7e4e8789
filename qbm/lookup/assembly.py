"""Assembles a dossier from a snapshot."""

from collections import Counter
from statistics import fmean

from qbm.graph.model import ContextAssertion, EdgeV3
from qbm.graph.ranking import rank_edges
from qbm.graph.reply import Page
from qbm.graph.snapshot import Snapshot
from qbm.graph.vocabulary import CONTEXT_FIELDS, UNKNOWN
from qbm.lookup.chains import best_chains
from qbm.lookup.dossier import Associate, BehaviorDossier, BouzidaniContexts, EvidenceStats
from qbm.lookup.evidence import VerseEvidence, tafsir_evidence, verse_evidence
from qbm.registry import NodeType

CHUNKS_PER_SOURCE = 5
CHAINS = 10


def dossier(snapshot: Snapshot, behavior_id: str) -> BehaviorDossier:
    return snapshot.memo(("dossier", behavior_id), lambda: _assemble(snapshot, behavior_id))


def _assemble(snapshot: Snapshot, behavior_id: str) -> BehaviorDossier:
    node = snapshot.nodes[behavior_id]
    words = node.attributes
    verses = verse_evidence(snapshot, behavior_id)
    commentary, totals = tafsir_evidence(snapshot, behavior_id, Page(limit=CHUNKS_PER_SOURCE))
    outgoing = rank_edges(snapshot.edges_from(behavior_id))
    incoming = rank_edges(snapshot.edges_to(behavior_id))
    edges = outgoing + incoming
    contexts: dict[str, list[ContextAssertion]] = {field: [] for field in CONTEXT_FIELDS}
    for context in snapshot.graph.contexts:
        if context.behavior_id == behavior_id:
            contexts[context.field].append(context)

    all_sources = snapshot.build.sources + snapshot.build.missing_sources
    sections = [
        {"quran_evidence": bool(verses)},
        {f"tafsir_evidence.{source}": bool(commentary.get(source)) for source in all_sources},
        {"outgoing_edges": bool(outgoing), "incoming_edges": bool(incoming)},
        {f"bouzidani_contexts.{f}": values[0].value != UNKNOWN for f, values in contexts.items()},
    ]
    direct = sum(verse.relevance == "direct" for verse in verses)
    meccan = sum(snapshot.verses[verse.verse_key].meccan for verse in verses)
    return BehaviorDossier(
        behavior_id=behavior_id,
        label_ar=node.label_ar,
        label_en=node.label_en,
        definition_ar=words["definition_ar"],
        definition_en=words["definition_en"],
        roots=words["roots"],
        stems=list(dict.fromkeys(lemma.split("/")[0].rstrip("2") for lemma in words["lemmas"])),
        verb_forms=[lemma for lemma in words["lemmas"] if "/" in lemma],
        synonyms_ar=words["synonyms_ar"],
        synonyms_en=words["synonyms_en"],
        transliterations=words["transliterations"],
        antonyms=words["antonyms"],
        morphological_variants=_variants(snapshot, behavior_id),
        quranic_phrases=words["phrases"],
        quran_evidence=verses,
        tafsir_evidence=commentary,
        outgoing_edges=outgoing,
        incoming_edges=incoming,
        causal_paths=best_chains(snapshot, behavior_id, CHAINS),
        agents=_agents(snapshot, verses),
        heart_states=_neighbours(snapshot, edges, "STATE"),
        consequences=_neighbours(snapshot, outgoing, "CONSEQUENCE"),
        bouzidani_contexts=BouzidaniContexts(**contexts),
        evidence_stats=EvidenceStats(
            verses=len(verses),
            direct_verses=direct,
            indirect_verses=len(verses) - direct,
            meccan_verses=meccan,
            medinan_verses=len(verses) - meccan,
            stances=dict(Counter(verse.stance for verse in verses).most_common()),
            tafsir_chunks=totals,
            outgoing_edges=len(outgoing),
            incoming_edges=len(incoming),
            edge_evidence=sum(edge.evidence_count for edge in edges),
        ),
        completeness_score=round(fmean(fmean(section.values()) for section in sections), 3),
        missing_fields=[name for section in sections for name, held in section.items() if not held],
        generated_at=snapshot.build.built_at,
    )


def _variants(snapshot: Snapshot, behavior_id: str) -> list[str]:
    """The forms in which its lemmas stand in the text, commonest first."""
    forms = Counter(
        word.modern
        for mention in snapshot.mentions_of(behavior_id)
        if mention.rule_id == "MENTION_LEMMA"
        for word in snapshot.verses[mention.verse_key].words
        if word.start == mention.char_start
    )
    return [form for form, _ in forms.most_common()]


def _agents(snapshot: Snapshot, verses: list[VerseEvidence]) -> list[Associate]:
    """Who does it, who does not, and who is told to or not to. These must not be confused."""
    relations = {"negated": "does_not", "commanded": "told_to", "forbidden": "told_not_to"}
    found: dict[tuple[str, str], dict[str, None]] = {}
    for mention in (mention for verse in verses for mention in verse.mentions):
        if mention.agent:
            relation = relations.get(mention.stance, "does")
            found.setdefault((mention.agent, relation), {})[mention.verse_key] = None
    return [
        _associate(snapshot, agent, relation, list(keys))
        for (agent, relation), keys in sorted(found.items(), key=lambda item: -len(item[1]))
    ]


def _neighbours(snapshot: Snapshot, edges: list[EdgeV3], node_type: NodeType) -> list[Associate]:
    return [
        _associate(snapshot, end, edge.edge_type, list(edge.verse_keys), edge.id)
        for edge in edges
        for end in (edge.source, edge.target)
        if snapshot.nodes[end].node_type == node_type
    ]


def _associate(
    snapshot: Snapshot, entity_id: str, relation: str, keys: list[str], edge_id: str | None = None
) -> Associate:
    node = snapshot.nodes[entity_id]
    return Associate(
        id=entity_id,
        label_ar=node.label_ar,
        label_en=node.label_en,
        relation=relation,
        edge_id=edge_id,
        verse_keys=keys,
    )
