"""Graph Data Science, called in a child process.

Its client loads pandas and pyarrow, which the process that goes on to serve should not hold.
"""

import pickle
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Self

from qbm.discovery.shuffles import Pair
from qbm.errors import UnavailableError
from qbm.graph.store import GraphStore
from qbm.settings import Settings

MISSING_GDS = (
    "Discovery needs Graph Data Science, which this Neo4j lacks. Install the GDS plugin, 2.13 or "
    "later (https://neo4j.com/docs/graph-data-science/current/installation/), and run `qbm build`."
)
Partition = list[frozenset[str]]


class Weighted(NamedTuple):
    nodes: Sequence[str]
    weights: dict[Pair, int]


def has_gds(store: GraphStore) -> bool:
    return bool(store.read("discovery/gds_installed"))


class Algorithms:
    """The same input gives the same output: nodes are numbered in order, and one thread runs."""

    def __init__(self, settings: Settings) -> None:
        command = [sys.executable, "-P", "-m", "qbm.discovery.gds_worker"]
        # In a session of its own, so that Ctrl-C reaches only the parent, which then ends it.
        self._child = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
        self._send(settings)

    def betweenness(self, ids: list[str]) -> dict[str, float]:
        """Over the promoting relations that the store holds between these entities."""
        return {ids[node]: round(score, 3) for node, score in self._call("betweenness", ids)}

    def louvain(self, graphs: Sequence[Weighted]) -> list[Partition]:
        """The communities of each undirected graph. They depend on the order of its nodes."""
        names, links = _numbered(graphs)
        partitions = []
        for rows in self._call("louvain", len(graphs), links):
            groups: dict[int, set[str]] = {}
            for node, community in rows:
                groups.setdefault(community, set()).add(names[node])
            partitions.append(
                sorted(map(frozenset, groups.values()), key=lambda g: (-len(g), min(g)))
            )
        return partitions

    def similarity(self, traits: Sequence[set[Pair]]) -> list[dict[Pair, float]]:
        """For each set of (node, trait), the cosine between each node and its nearest others."""
        graphs = [
            Weighted(sorted({name for pair in pairs for name in pair}), dict.fromkeys(pairs, 1))
            for pairs in traits
        ]
        names, links = _numbered(graphs)
        return [
            {(names[a], names[b]): round(score, 6) for a, b, score in sorted(rows)}
            for rows in self._call("similarity", len(graphs), links)
        ]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._child.kill()
        self._child.communicate()

    def _send(self, message: object) -> None:
        assert self._child.stdin
        with suppress(BrokenPipeError):
            self._child.stdin.write(pickle.dumps(message))
            self._child.stdin.flush()

    def _call(self, *request: object) -> list[Any]:
        assert self._child.stdout
        self._send(request)
        try:
            answer: list[Any] | str = pickle.load(self._child.stdout)
        except EOFError:
            answer = "Its client has stopped."
        if isinstance(answer, str):
            raise UnavailableError(f"Graph Data Science failed. {answer}")
        return answer


def _numbered(graphs: Sequence[Weighted]) -> tuple[list[str], list[list[int | None]]]:
    """All the graphs as one list of links, for one projection, and the name of each number."""
    names: list[str] = []
    links: list[list[int | None]] = []
    for index, (nodes, weights) in enumerate(graphs):
        number = {node: place for place, node in enumerate(nodes, len(names))}
        names += nodes
        links += ([index, place, None, 0] for place in number.values())
        links += sorted([index, number[a], number[b], w] for (a, b), w in weights.items())
    return names, links
