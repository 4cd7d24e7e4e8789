"""The best chains between two entities: fewest hops first, and then the strongest.

The search runs on the snapshot, so it needs no projection, and is bounded by a count of steps,
so that a cut result is the same on every machine.
"""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from qbm.discovery.relations import cost, relations
from qbm.graph.model import EdgeV3
from qbm.graph.snapshot import Snapshot
from qbm.graph.standing import is_general, linking

MAX_HOPS = 6
DEFAULT_PATHS, MAX_PATHS = 10, 1000
MAX_STEPS = 100_000


class Hop(NamedTuple):
    cost: int
    edge: EdgeV3


class _Arrivals(NamedTuple):
    """The hops into each entity."""

    promoting: dict[str, list[Hop]]
    causal: dict[str, list[Hop]]


class Found(NamedTuple):
    chains: list[list[EdgeV3]]
    more: bool
    """There are more, or the search was stopped before it could tell."""


class _OutOfStepsError(Exception):
    pass


def find_paths(
    snapshot: Snapshot, source: str, target: str, min_hops: int, max_hops: int, most: int
) -> Found:
    """Chains that visit nothing twice. Every hop but the last promotes its target."""
    chains: list[list[EdgeV3]] = []
    try:
        for chain in islice(_search(snapshot, source, target, min_hops, max_hops), most + 1):
            chains.append(chain)
    except _OutOfStepsError:
        return Found(chains, more=True)
    return Found(chains[:most], more=len(chains) > most)


def _arrivals(snapshot: Snapshot) -> _Arrivals:
    arrivals = _Arrivals({}, {})
    for (_, sign, target), edge in relations(snapshot).items():
        if not is_general(edge):
            continue
        if sign != "opposes":
            arrivals.causal.setdefault(target, []).append(Hop(cost(edge), edge))
        if sign == "promotes" and target in linking(snapshot):
            arrivals.promoting.setdefault(target, []).append(Hop(cost(edge), edge))
    return arrivals


def _search(
    snapshot: Snapshot, source: str, target: str, min_hops: int, max_hops: int
) -> Iterator[list[EdgeV3]]:
    """A* for each length in turn. Its estimate is the cheapest walk of just the hops left."""
    arrivals = snapshot.memo("arrivals", lambda: _arrivals(snapshot))
    # By hops left, then by entity: the cheapest way on to the target, and every first hop of one.
    cheapest: list[dict[str, int]] = [{target: 0}]
    onward: list[dict[str, list[Hop]]] = [{}]
    steps = 0
    for length in range(1, max_hops + 1):
        into = arrivals.causal if length == 1 else arrivals.promoting
        costs: dict[str, int] = {}
        hops: dict[str, list[Hop]] = defaultdict(list)
        for entity, rest in cheapest[-1].items():
            for hop in into.get(entity, ()) if entity != source else ():
                if (start := hop.edge.source) != target:
                    hops[start].append(hop)
                    costs[start] = min(hop.cost + rest, costs.get(start, hop.cost + rest))
        cheapest.append(costs)
        onward.append(hops)
        if length < min_hops or source not in costs:
            continue
        queue: list[tuple[int, tuple[str, ...], str, int, list[EdgeV3]]] = [
            (costs[source], (source,), "", 0, [])
        ]
        while queue:
            _, nodes, _, spent, chain = heappop(queue)
            if not (left := length - len(chain)):
                yield chain
                continue
            choices = onward[left][nodes[-1]]
            if (steps := steps + len(choices)) > MAX_STEPS:
                raise _OutOfStepsError
            for price, edge in choices:
                if edge.target not in nodes:
                    estimate = spent + price + cheapest[left - 1][edge.target]
                    longer = (*nodes, edge.target), edge.id, spent + price, [*chain, edge]
                    heappush(queue, (estimate, *longer))
