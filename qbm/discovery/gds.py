"""The algorithms of Graph Data Science, each on a projection that is dropped after use."""

from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from threading import Event
from typing import Any, NamedTuple
from uuid import uuid4

from neo4j.exceptions import ClientError

from qbm.discovery.shuffles import Pair
from qbm.errors import UnavailableError
from qbm.graph.store import GraphStore
from qbm.messages import say
from qbm_cypher import statement

NEIGHBOURS = 15
"""How many of the most similar nodes are kept for each."""
_ONE_THREAD: dict[str, Any] = {"concurrency": 1, "log_progress": False}
Partition = list[frozenset[str]]


class Weighted(NamedTuple):
    nodes: Sequence[str]
    weights: dict[Pair, int]


def has_gds(store: GraphStore) -> bool:
    return bool(store.read("discovery/gds_installed"))


class Algorithms:
    """The same input gives the same output: nodes are numbered in order, and one thread runs."""

    def __init__(self, store: GraphStore, ending: Event) -> None:
        """Once ``ending`` is set, the next algorithm raises ``CancelledError``."""
        if not has_gds(store):
            raise UnavailableError(say("discovery-gds-missing"))
        from graphdatascience import GraphDataScience  # Slow to import.

        self._ending = ending
        with _explained():
            self._gds = GraphDataScience(
                store.driver, database=store.database, arrow=False, show_progress=False
            )

    def betweenness(self, directed: Weighted) -> dict[str, float]:
        """Weights are ignored."""
        with self._projected([directed]) as (graph, names):
            scores = self._gds.betweenness_centrality.stream(graph, **_ONE_THREAD)
        return {names[node]: round(score, 3) for node, score in _rows(scores, "nodeId", "score")}

    def louvain(self, graphs: Sequence[Weighted]) -> list[Partition]:
        """The communities of each undirected graph. They depend on the order of its nodes."""
        with self._projected(graphs, "*") as (graph, names):
            frames = [
                self._gds.louvain.stream(
                    graph,
                    node_labels=[str(label)],
                    relationship_weight_property="weight",
                    **_ONE_THREAD,
                )
                for label in range(len(graphs))
            ]
        return [_partition(_rows(frame, "nodeId", "communityId"), names) for frame in frames]

    def similarity(self, traits: Sequence[set[Pair]]) -> list[dict[Pair, float]]:
        """For each set of (node, trait), the cosine between each node and its nearest others."""
        graphs = [
            Weighted(sorted({name for pair in pairs for name in pair}), dict.fromkeys(pairs, 1))
            for pairs in traits
        ]
        with self._projected(graphs) as (graph, names):
            frames = [
                self._gds.node_similarity.stream(
                    graph,
                    node_labels=[str(label)],
                    top_k=NEIGHBOURS,
                    similarity_metric="COSINE",
                    **_ONE_THREAD,
                )
                for label in range(len(graphs))
            ]
        found = (_rows(frame, "node1", "node2", "similarity") for frame in frames)
        return [{(names[a], names[b]): round(score, 6) for a, b, score in rows} for rows in found]

    @contextmanager
    def _projected(self, graphs: Sequence[Weighted], *undirected: str) -> Iterator[Any]:
        """One projection of them all, and the name of each of its nodes."""
        if self._ending.is_set():
            raise CancelledError
        names, links = _numbered(graphs)
        given = {"name": f"qbm-discovery-{uuid4()}", "links": links, "undirected": list(undirected)}
        query = statement("discovery/project_links")
        with _explained(), self._gds.graph.project.cypher(query, **given) as graph:
            yield graph, names


@contextmanager
def _explained() -> Iterator[None]:
    """A server may hold the plugin, yet not let its procedures run."""
    from graphdatascience.error.gds_not_installed import GdsNotFound
    from graphdatascience.error.unable_to_connect import UnableToConnectError

    try:
        yield
    except (ClientError, GdsNotFound, UnableToConnectError) as error:
        raise UnavailableError(say("discovery-gds-refused", cause=error)) from error


def _rows(frame: Any, *columns: str) -> list[tuple[Any, ...]]:
    return sorted(zip(*(frame[column].tolist() for column in columns), strict=True))


def _partition(rows: list[tuple[Any, ...]], names: list[str]) -> Partition:
    """Largest first."""
    groups: dict[int, set[str]] = {}
    for node, community in rows:
        groups.setdefault(community, set()).add(names[node])
    return sorted(map(frozenset, groups.values()), key=lambda group: (-len(group), min(group)))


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
