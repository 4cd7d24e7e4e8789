"""Graph Data Science, called in a child process.

Its client loads pandas and pyarrow, which the process that goes on to serve should not hold.
"""

import pickle
import subprocess
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, Self

from qbm.errors import UnavailableError
from qbm.graph.store import GraphStore
from qbm.settings import Settings

MISSING_GDS = (
    "Discovery needs Graph Data Science, which this Neo4j lacks. Install the GDS plugin, 2.13 or "
    "later (https://neo4j.com/docs/graph-data-science/current/installation/), and run `qbm build`."
)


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

    def betweenness(self) -> dict[str, float]:
        """Of each behaviour and heart state, over the promoting relations stored between them."""
        return {entity: round(score, 3) for entity, score in self._call("betweenness")}

    def louvain(
        self, nodes: Sequence[str], weights: dict[tuple[str, str], int]
    ) -> list[frozenset[str]]:
        """The communities of an undirected graph. They depend on the order of ``nodes``."""
        number = {node: index for index, node in enumerate(nodes)}
        links = sorted([number[a], number[b], weight] for (a, b), weight in weights.items())
        groups: dict[int, set[str]] = {}
        for index, community in self._call("louvain", len(nodes), links):
            groups.setdefault(community, set()).add(nodes[index])
        return sorted(map(frozenset, groups.values()), key=lambda g: (-len(g), min(g)))

    def similarity(self, traits: Iterable[tuple[str, str]]) -> dict[tuple[str, str], float]:
        """The cosine between the sets of traits of every two nodes that have one in common."""
        traits = sorted(set(traits))
        if not traits:
            return {}
        names = sorted({name for pair in traits for name in pair})
        number = {name: index for index, name in enumerate(names)}
        rows = self._call("similarity", len(names), [[number[a], number[b], 1] for a, b in traits])
        return {(names[a], names[b]): round(score, 6) for a, b, score in sorted(rows)}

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

    def _call(self, *request: object) -> list[list[Any]]:
        assert self._child.stdout
        self._send(request)
        try:
            answer: list[list[Any]] | str = pickle.load(self._child.stdout)
        except EOFError:
            answer = "Its client has stopped."
        if isinstance(answer, str):
            raise UnavailableError(f"Graph Data Science failed. {answer}")
        return answer
