"""The search for what speaks against a claim, in the graph, the verses and the commentaries."""

from collections.abc import Iterator, Sequence

from qbm.discovery.relations import Relation, relations
from qbm.discovery.results import FalsificationResult, Objection
from qbm.discovery.wordings import wordings
from qbm.graph.snapshot import Snapshot
from qbm.graph.standing import SIDES
from qbm.text.reference import verse_order


def falsify(snapshot: Snapshot, claims: Sequence[Relation]) -> FalsificationResult:
    objections = [
        objection
        for claim in claims
        for search in (_in_relations, _in_verses, _in_commentaries)
        for objection in search(snapshot, claim)
    ]
    return FalsificationResult(
        counter_evidence_found=bool(objections),
        counter_evidence=list(
            dict.fromkeys(key for o in objections for key in o.verse_keys + o.commented_on)
        ),
        objections=objections,
        verses_searched=len(snapshot.verses),
        relations_searched=len(snapshot.edges),
        commentaries_searched=list(snapshot.build.sources),
    )


def _in_relations(snapshot: Snapshot, claim: Relation) -> Iterator[Objection]:
    """The other sign, stated either way round, or two opposites of which one is to promote."""
    promotes = claim.sign == "promotes"
    for source, target in (claim.source, claim.target), (claim.target, claim.source):
        contrary = Relation(source, claim.contrary.sign, target)
        for relation in contrary, Relation(source, "opposes", target):
            edge = relations(snapshot).get(relation)
            if edge and (promotes or relation == contrary):
                yield Objection(
                    kind="contrary_relation" if relation == contrary else "stated_opposites",
                    source=source,
                    target=target,
                    verse_keys=list(edge.stated_in),
                    commented_on=list(edge.commented_on),
                    edge_id=edge.id,
                )


def _in_verses(snapshot: Snapshot, claim: Relation) -> Iterator[Objection]:
    """Verses that have the source without the target, or that judge the two against the claim.

    What promotes a thing should be judged as it is, and what prevents it the other way.
    """
    first, second = _stances(snapshot, claim.source), _stances(snapshot, claim.target)
    promotes = claim.sign == "promotes"
    without, judged = [], []
    for key in sorted(first.keys() & second.keys(), key=verse_order):
        if promotes and "negated" not in first[key] and second[key] == {"negated"}:
            without.append(key)
        one, other = ({SIDES[s] for s in each[key] if s in SIDES} for each in (first, second))
        if len(one) == len(other) == 1 and (one == other) != promotes:
            judged.append(key)
    ends = {"source": claim.source, "target": claim.target}
    if without:
        yield Objection(kind="one_without_other", verse_keys=without, **ends)
    if judged:
        yield Objection(kind="contrary_stance", verse_keys=judged, **ends)


def _in_commentaries(snapshot: Snapshot, claim: Relation) -> Iterator[Objection]:
    if chunks := wordings(snapshot).get(claim.contrary):
        yield Objection(
            kind="contrary_wording",
            source=claim.source,
            target=claim.target,
            verse_keys=[],
            commented_on=sorted(set(chunks.values()), key=verse_order),
            chunk_ids=list(chunks),
        )


def _stances(snapshot: Snapshot, entity_id: str) -> dict[str, set[str]]:
    def make() -> dict[str, set[str]]:
        stances: dict[str, set[str]] = {}
        for mention in snapshot.mentions_of(entity_id):
            if mention.prominence != "passing":
                stances.setdefault(mention.verse_key, set()).add(mention.stance)
        return stances

    return snapshot.memo(("stances", entity_id), make)
