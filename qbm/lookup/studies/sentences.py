"""What one passage states, in as few sentences as keep each statement's conditions."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from qbm.graph.model import Counsel, EdgeV3, Statement
from qbm.graph.wording import ascribed, extent, limits_of, scoped
from qbm.messages import say
from qbm.registry.relations import EdgeType, all_of, capitalised, phrases_of, relations_in_words
from qbm.registry.sources import QURAN, cited_source
from qbm.text.reference import place

Limits = tuple[str, ...]


def stated_together(statements: Sequence[Statement]) -> str:
    """The first evidence of each is the same passage."""
    relations = _relations([each for each in statements if isinstance(each, EdgeV3)])
    counsel = _counsel([each for each in statements if isinstance(each, Counsel)])
    return " ".join(map(capitalised, (*relations, *counsel)))


def _relations(edges: Sequence[EdgeV3]) -> Iterator[str]:
    alike: dict[tuple[str, EdgeType, tuple[str, ...], Limits], list[EdgeV3]] = defaultdict(list)
    for edge in edges:
        ref = edge.evidence_refs[0]
        alike[edge.source, edge.edge_type, ref.jointly_with, tuple(limits_of(ref))].append(edge)
    for (source, edge_type, conditions, limits), own in alike.items():
        clause = relations_in_words(source, edge_type, (each.target for each in own), conditions)
        yield ascribed(scoped(clause, limits), own[0].evidence_refs[:1])


def _counsel(counsel: Sequence[Counsel]) -> Iterator[str]:
    """Remedies share a sentence only if they are given for just the same troubles."""
    troubles: dict[tuple[str, Limits], dict[str, list[str]]] = defaultdict(dict)
    for each in counsel:
        by_role = troubles[each.source, tuple(limits_of(each.evidence_refs[0]))]
        by_role.setdefault(each.role, []).append(each.target)
    remedies: dict[str, list[str]] = defaultdict(list)
    for (remedy, limits), by_role in troubles.items():
        cases = (
            say("study-when", role=role, troubles=phrases_of(ids)) for role, ids in by_role.items()
        )
        remedies[scoped(all_of(cases), limits)].append(remedy)
    for when, ids in remedies.items():
        ref = counsel[0].evidence_refs[0]
        yield say(
            "study-quran-prescribes" if ref.source == QURAN else "study-commentator-prescribes",
            who=cited_source(ref.source).name,
            remedies=phrases_of(ids),
            when=when,
            places=place(extent(ref)),
        )
