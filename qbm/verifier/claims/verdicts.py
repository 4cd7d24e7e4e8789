"""Judges a statement against the graph, and says what the verdict rests on."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from pydantic import Field

from qbm.graph.judgement import Judgement, Verdict, judge, may_follow
from qbm.graph.model import EvidenceRef, Frozen
from qbm.graph.snapshot import Snapshot
from qbm.graph.vocabulary import EdgeType
from qbm.registry import entities
from qbm.registry.sources import QURAN
from qbm.verifier.claims.bounds import of_another_kind
from qbm.verifier.claims.grammar import Statement
from qbm.verifier.claims.standing import Standing
from qbm.verifier.claims.symbols import OTHER_READINGS

MAX_EVIDENCE = 5
VERBS: dict[EdgeType, str] = {
    "CAUSES": "causes",
    "LEADS_TO": "leads to",
    "STRENGTHENS": "strengthens",
    "PREVENTS": "prevents",
    "OPPOSITE": "is the opposite of",
}


class Claim(Frozen):
    """One relation that a text asserts. A list of subjects or objects gives one for each pair."""

    char_start: int
    char_end: int
    text: str
    verdict: Verdict
    explanation: str
    source: str
    edge_type: EdgeType
    target: str
    negated: bool = Field(False, description="The text says that the relation does not hold.")
    verse_keys: tuple[str, ...] = Field((), description="The verses that decide the verdict.")
    evidence: tuple[EvidenceRef, ...] = Field((), description="The best five, cited ones first.")
    conditional: bool = Field(False, description="All the evidence names a further condition.")
    commentary_only: bool = Field(False, description="No verse is known to state it.")
    cited_verse_keys: tuple[str, ...] = Field((), description="What the text cites for it.")
    citation_supports: bool | None = Field(
        None, description="Whether a cited verse is among the evidence of a supported claim."
    )
    unrelated_verse_keys: tuple[str, ...] = Field(
        (), description="Cited for a supported claim, and linked to neither of its ends."
    )


def judged(snapshot: Snapshot, text: str, statement: Statement, cited: Sequence[str]) -> Claim:
    source, target, judgement = _best_reading(snapshot, statement)
    wanted = set(cited)
    found = sorted(
        ((edge, ref) for edge in judgement.edges for ref in edge.evidence_refs),
        key=lambda pair: (
            of_another_kind(snapshot, pair[0], pair[1], statement.kind),
            wanted.isdisjoint(pair[1].verse_keys),
            pair[1].source != QURAN,
            bool(pair[1].jointly_with),
        ),
    )
    refs = [ref for _, ref in found]
    keys = tuple(dict.fromkeys(key for ref in refs for key in ref.verse_keys))
    reservation = _reservation(snapshot, source, target, judgement, statement)
    verdict = "unsupported" if reservation else judgement.verdict
    commentary_only = bool(refs) and all(ref.source != QURAN for ref in refs)
    supports = not wanted.isdisjoint(keys) if cited and verdict == "supported" else None

    if found:
        edge, best = found[0]
        who = "The Quran" if best.source == QURAN else f"The commentary {best.source}"
        stated = f"{label(edge.source)} {VERBS[edge.edge_type]} {label(edge.target)}"
        notes = [f"{who} states that {stated} ({', '.join(best.verse_keys)})."]
        if best.jointly_with:
            notes.append(f"There it also requires: {', '.join(map(label, best.jointly_with))}.")
    else:
        stated = f"{label(source)} {VERBS[statement.edge_type]} {label(target)}"
        notes = [f"The graph does not say whether {stated}. That does not make the claim false."]
    if judgement.conditional:
        notes.append("All the evidence is conditional.")
    if commentary_only:
        notes.append("This is a commentator's word: no verse is known to state it.")
    if reservation:
        notes.append(reservation)
    if supports is False:
        notes.append(f"The cited {', '.join(cited[:MAX_EVIDENCE])} is not among the evidence.")
    return Claim(
        char_start=statement.start,
        char_end=statement.end,
        text=text[statement.start : statement.end],
        verdict=verdict,
        explanation=" ".join(notes),
        source=source,
        edge_type=statement.edge_type,
        target=target,
        negated=statement.negated,
        verse_keys=keys if verdict != "unsupported" else (),
        evidence=tuple(refs[:MAX_EVIDENCE]),
        conditional=judgement.conditional,
        commentary_only=commentary_only,
        cited_verse_keys=tuple(cited),
        citation_supports=supports,
        unrelated_verse_keys=_unrelated(snapshot, cited, source, target)
        if supports is False
        else (),
    )


def label(entity_id: str) -> str:
    """An entity's English label. Plain words, as in a joint condition, stay as they are."""
    return entities()[entity_id].label_en if entity_id in entities() else entity_id


def _unrelated(snapshot: Snapshot, cited: Sequence[str], *ends: str) -> tuple[str, ...]:
    def linked(end: str) -> frozenset[str]:
        edges = snapshot.edges_from(end) + snapshot.edges_to(end)
        mentioned = frozenset(mention.verse_key for mention in snapshot.mentions_of(end))
        return mentioned.union(*(edge.verse_keys for edge in edges))

    readings = (one for end in ends for one in _readings((end,)))
    known = [snapshot.memo(("verses_of", one), partial(linked, one)) for one in readings]
    return tuple(key for key in cited if not any(key in verses for verses in known))


def _reservation(
    snapshot: Snapshot, source: str, target: str, judgement: Judgement, statement: Statement
) -> str | None:
    """Why the edges that were found do not decide the statement."""
    if not judgement.edges:
        return None
    opposed = all(edge.edge_type == "OPPOSITE" != statement.edge_type for edge in judgement.edges)
    if opposed and may_follow(snapshot, source, target):
        return "That does not say whether one may follow from the other."
    if all(
        of_another_kind(snapshot, edge, ref, statement.kind)
        for edge in judgement.edges
        for ref in edge.evidence_refs
    ):
        return f"That is said of one kind of {label(source)} only."
    if not _decides(snapshot, judgement, statement):
        return "That may not cover this wording. Read it."
    return None


def _decides(snapshot: Snapshot, judgement: Judgement, statement: Statement) -> bool:
    if judgement.verdict == "supported":
        return statement.standing < Standing.ALTERED
    if statement.standing > Standing.PLAIN:
        return False
    return not judgement.conditional or _true_of_the_opposite(snapshot, statement)


def _true_of_the_opposite(snapshot: Snapshot, statement: Statement) -> bool:
    """Faith keeps from the Fire only with good deeds, but it is disbelief that leads there."""
    opposites = () if statement.negated else entities()[statement.sources[0]].antonyms
    found = (judge(snapshot, one, statement.edge_type, statement.targets[0]) for one in opposites)
    return any(one.verdict == "supported" and not one.conditional for one in found)


def _best_reading(snapshot: Snapshot, statement: Statement) -> tuple[str, str, Judgement]:
    """A reading of the names that is supported, or else the likeliest."""
    readings = [
        (source, target, _judge(snapshot, source, statement, target))
        for source, target in product(_readings(statement.sources), _readings(statement.targets))
    ]
    return next((r for r in readings if r[2].verdict == "supported"), readings[0])


def _readings(ids: tuple[str, ...]) -> list[str]:
    return [*ids, *OTHER_READINGS.get(ids[0], ())]


def _judge(snapshot: Snapshot, source: str, statement: Statement, target: str) -> Judgement:
    plain = _weighed(snapshot, source, statement.edge_type, target)
    if not statement.negated or plain.verdict == "unsupported":
        return plain
    if plain.verdict == "contradicted":
        return Judgement(verdict="supported", edges=plain.edges)
    if statement.edge_type != "OPPOSITE":
        # Where the graph states both, the denial has its ground too.
        contrary: EdgeType = "LEADS_TO" if statement.edge_type == "PREVENTS" else "PREVENTS"
        if (other := judge(snapshot, source, contrary, target)).verdict == "supported":
            return other
    return Judgement(verdict="contradicted", edges=plain.edges)


def _weighed(snapshot: Snapshot, source: str, edge_type: EdgeType, target: str) -> Judgement:
    """Without an opposition that refutes nothing, where a stated contrary is at hand."""
    found = judge(snapshot, source, edge_type, target)
    stated = tuple(edge for edge in found.edges if edge.edge_type != "OPPOSITE")
    if stated and len(stated) < len(found.edges) and may_follow(snapshot, source, target):
        return Judgement(verdict=found.verdict, edges=stated)
    return found
