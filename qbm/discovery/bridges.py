"""Behaviours through which the stated relations carry one behaviour on to another."""

from qbm.discovery.gds import Algorithms, Weighted
from qbm.discovery.relations import Relation, behavior_ids, cost, relations
from qbm.discovery.results import Bridge, Evidence
from qbm.graph.snapshot import Snapshot
from qbm.graph.standing import linking

EXAMPLES = 3


def find_bridges(snapshot: Snapshot, algorithms: Algorithms) -> list[Bridge]:
    """Outcomes are left out: nearly everything ends in Paradise or punishment."""
    between = linking(snapshot)
    promoting = [
        r for r in relations(snapshot) if r.sign == "promotes" and {r.source, r.target} <= between
    ]
    scores = algorithms.betweenness(
        Weighted(sorted(between), {(r.source, r.target): 1 for r in promoting})
    )
    ids = [behavior for behavior in behavior_ids(snapshot) if scores.get(behavior)]
    total = sum(scores[behavior] for behavior in ids)
    bridges = []
    for behavior in sorted(ids, key=lambda behavior: -scores[behavior]):
        before = [r for r in promoting if r.target == behavior]
        after = [r for r in promoting if r.source == behavior]
        bridges.append(
            Bridge(
                **snapshot.nodes[behavior].model_dump(include={"id", "label_ar", "label_en"}),
                betweenness=scores[behavior],
                share=round(scores[behavior] / total, 3),
                promoted_by=[r.source for r in before],
                promotes=[r.target for r in after],
                examples=_examples(snapshot, before, after),
            )
        )
    return bridges


def _examples(snapshot: Snapshot, before: list[Relation], after: list[Relation]) -> list[Evidence]:
    """The strongest chains whose ends no stated relation joins, with no hop shown twice."""
    stated = relations(snapshot)
    chains = sorted(
        (cost(stated[first]) + cost(stated[second]), first, second)
        for first in before
        for second in after
        if first.source != second.target
        and Relation(first.source, "promotes", second.target) not in stated
    )
    used: set[Relation] = set()
    examples = []
    for _, first, second in chains:
        if used.isdisjoint((first, second)):
            used.update((first, second))
            nodes = first.source, first.target, second.target
            examples.append(Evidence.of(nodes, [stated[first], stated[second]]))
    return examples[:EXAMPLES]
