"""Behaviours, relations and dossiers."""

from collections.abc import Sequence

from rich.console import Console

from qbm.graph.model import Statement
from qbm.graph.ranking import distinct_relations
from qbm.graph.vocabulary import UNKNOWN
from qbm.graph.wording import relation_of
from qbm.lookup.behaviors import EvidenceBundle, Relationships
from qbm.lookup.chains import CausalPath
from qbm.lookup.dossier import Associate, BehaviorDossier, NamedEntity
from qbm.lookup.evidence import TafsirChunk, VerseEvidence
from qbm.messages import term
from qbm.registry.relations import capitalised
from qbm_api.cli.terminal.texts import excerpt, heading, marked, name, place, quoted

_VERSES, _EDGES, _CHAINS, _KEYS = 8, 12, 5, 3


def labels(out: Console, behaviors: list[NamedEntity]) -> None:
    for behavior in behaviors:
        out.print(f"{behavior.id:<40} {behavior.label_en:<44} {behavior.label_ar}")


def edge(out: Console, relation: Statement) -> None:
    best = relation.evidence_refs[0]
    places = _places(relation.stated_in, relation.commented_on)
    out.print(f"  {capitalised(relation_of(relation, best))}  [{places}]")
    out.print(f"      {quoted(best)}", style="cyan")


def _places(stated_in: Sequence[str], commented_on: Sequence[str]) -> str:
    return "; ".join(
        f"{kind} {', '.join(keys[:_KEYS])}{' …' * (len(keys) > _KEYS)}"
        for kind, keys in (("stated in", stated_in), ("in commentary on", commented_on))
        if keys
    )


def chain(path: CausalPath) -> str:
    hops = (
        "with more besides " * hop.conditional
        + f"{term('relation', hop.edge_type)} {name(hop.target)}"
        for hop in path.hops
    )
    return f"{name(path.nodes[0])} {', which '.join(hops)}"


def relationships(out: Console, found: Relationships | BehaviorDossier, most: int = 1000) -> None:
    for title, edges in (("From it", found.outgoing_edges), ("To it", found.incoming_edges)):
        edges = distinct_relations(edges)
        if edges:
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
    for title, values in (
        ("A kind of", map(name, found.parents)),
        ("Kinds", (kind.label_en for kind in found.kinds)),
        ("Roots", found.roots),
    ):
        if line := ", ".join(values):
            out.print(f"{title}: {line}")
    out.print(
        f"{stats.verses} verses: {stats.direct_verses} direct, {stats.indirect_verses} indirect; "
        f"{stats.meccan_verses} Meccan, {stats.medinan_verses} Medinan. "
        f"Completeness {found.completeness_score:.0%}."
    )
    _verses(out, found.quran_evidence[:_VERSES])
    if found.counsel:
        heading(out, "Counsel")
    for counsel in found.counsel[:_EDGES]:
        edge(out, counsel)
    relationships(out, found, _EDGES)
    if found.causal_paths:
        heading(out, "Derived chains")
        out.print(*(f"  {chain(path)}" for path in found.causal_paths[:_CHAINS]), sep="\n")
    _associates(out, "Who", found.agents)
    _associates(out, "Heart states", found.heart_states)
    if contexts := [(field, values) for field, values in found.bouzidani_contexts if values]:
        heading(out, "Contexts")
    for field, values in contexts:
        known = [f"{c.label_en} [{c.citation_ref}]" for c in values if c.value != UNKNOWN]
        out.print(f"  {term('context', field)}: {'; '.join(known) or UNKNOWN}")
    _commentary(out, [chunks[0] for chunks in found.tafsir_evidence.values() if chunks])
    out.print("\n`qbm relationships` and `qbm evidence` list the rest.", style="dim")


def _verses(out: Console, verses: list[VerseEvidence]) -> None:
    heading(out, "Verses")
    for verse in verses:
        out.print(f"  {verse.verse_key} ({', '.join(verse.stances)}; {verse.relevance})")
        out.print("     ", marked(verse.text, verse.mentions))


def _commentary(out: Console, chunks: list[TafsirChunk]) -> None:
    heading(out, "Commentary")
    for chunk in chunks:
        out.print(f"  {place(chunk.source, chunk.verse_key)}  ({chunk.chunk_id})")
        out.print("     ", excerpt(chunk.text, [chunk]))


def _associates(out: Console, title: str, associates: list[Associate]) -> None:
    if associates:
        heading(out, title)
    for other in associates:
        relation = other.relation.lower().replace("_", " ")
        out.print(
            f"  {other.label_en}: {relation} [{_places(other.verse_keys, other.commented_on)}]"
        )
