"""Behaviours, relations and dossiers."""

from rich.console import Console

from qbm.graph.model import EdgeV3
from qbm.graph.vocabulary import UNKNOWN
from qbm.lookup.behaviors import BehaviorLabel, EvidenceBundle, Relationships
from qbm.lookup.chains import CausalPath
from qbm.lookup.dossier import Associate, BehaviorDossier
from qbm.lookup.evidence import TafsirChunk, VerseEvidence
from qbm_api.cli.terminal.texts import excerpt, heading, marked, name

_VERSES, _EDGES, _CHAINS, _KEYS = 8, 12, 5, 3
_VERBS = {
    "CAUSES": "causes",
    "LEADS_TO": "leads to",
    "PREVENTS": "prevents",
    "STRENGTHENS": "strengthens",
    "OPPOSITE": "is the opposite of",
}


def labels(out: Console, behaviors: list[BehaviorLabel]) -> None:
    for behavior in behaviors:
        out.print(f"{behavior.id:<30} {behavior.label_en:<26} {behavior.label_ar}")


def edge(out: Console, relation: EdgeV3) -> None:
    best = relation.evidence_refs[0]
    more = f", and {relation.evidence_count - 1} more" if relation.evidence_count > 1 else ""
    joint = f" (with {', '.join(map(name, best.jointly_with))})" if best.jointly_with else ""
    place = best.chunk_id or ", ".join(best.verse_keys)
    out.print(
        f"  {name(relation.source)}{joint} {_VERBS[relation.edge_type]} {name(relation.target)}"
        f"  [{place}{more}]"
    )
    out.print("      " + " ۝ ".join(piece.quote for piece in best.passage or (best,)), style="cyan")


def chain(path: CausalPath) -> str:
    hops = (
        f"{'with more besides ' * hop.conditional}{_VERBS[hop.edge_type]} {name(hop.target)}"
        for hop in path.hops
    )
    return f"{name(path.nodes[0])} {', which '.join(hops)}"


def relationships(out: Console, found: Relationships | BehaviorDossier, most: int = 1000) -> None:
    for title, edges in (("From it", found.outgoing_edges), ("To it", found.incoming_edges)):
        heading(out, f"{title}: {min(len(edges), most)} of {len(edges)} relations")
        for relation in edges[:most]:
            edge(out, relation)


def evidence(out: Console, bundle: EvidenceBundle) -> None:
    _verses(out, bundle.quran_evidence)
    _commentary(out, [chunk for chunks in bundle.tafsir_evidence.values() for chunk in chunks])


def dossier(out: Console, found: BehaviorDossier) -> None:
    stats = found.evidence_stats
    out.print(f"{found.label_en}  {found.label_ar}  ({found.behavior_id})", style="bold")
    out.print(found.definition_en, found.definition_ar, sep="\n")
    out.print(f"Roots: {'، '.join(found.roots)}")
    out.print(
        f"{stats.verses} verses: {stats.direct_verses} direct, {stats.indirect_verses} indirect; "
        f"{stats.meccan_verses} Meccan, {stats.medinan_verses} Medinan. "
        f"Completeness {found.completeness_score:.0%}."
    )
    _verses(out, found.quran_evidence[:_VERSES])
    relationships(out, found, _EDGES)
    if found.causal_paths:
        heading(out, "Derived chains")
        out.print(*(f"  {chain(path)}" for path in found.causal_paths[:_CHAINS]), sep="\n")
    _associates(out, "Who", found.agents)
    _associates(out, "Heart states", found.heart_states)
    heading(out, "Contexts")
    for field, values in found.bouzidani_contexts:
        known = [f"{c.label_en} [{c.citation_ref}]" for c in values if c.value != UNKNOWN]
        out.print(f"  {field}: {'; '.join(known) or UNKNOWN}")
    _commentary(out, [chunks[0] for chunks in found.tafsir_evidence.values() if chunks])
    out.print("\n`qbm relationships` and `qbm evidence` list the rest.", style="dim")


def _verses(out: Console, verses: list[VerseEvidence]) -> None:
    heading(out, "Verses")
    for verse in verses:
        out.print(f"  {verse.verse_key} ({verse.stance}, {verse.relevance})")
        out.print("     ", marked(verse.text, verse.mentions))


def _commentary(out: Console, chunks: list[TafsirChunk]) -> None:
    heading(out, "Commentary")
    for chunk in chunks:
        out.print(f"  {chunk.chunk_id}")
        out.print("     ", excerpt(chunk.text, [chunk]))


def _associates(out: Console, title: str, associates: list[Associate]) -> None:
    if associates:
        heading(out, title)
    for other in associates:
        relation = other.relation.lower().replace("_", " ")
        keys = ", ".join(other.verse_keys[:_KEYS]) + " …" * (len(other.verse_keys) > _KEYS)
        out.print(f"  {other.label_en}: {relation} [{keys}]")
