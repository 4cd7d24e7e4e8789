"""The child process of ``gds.Algorithms``, and the only importer of ``graphdatascience``."""

import pickle
import sys
from contextlib import suppress
from functools import partial
from typing import Any
from uuid import uuid4

from graphdatascience import GraphDataScience

from qbm.graph.store import GraphStore
from qbm.settings import Settings
from qbm_cypher import statement

Rows = list[tuple[Any, ...]]
NEIGHBOURS = 15
"""How many of the most similar nodes are kept for each."""
_ONE_THREAD: dict[str, Any] = {"concurrency": 1, "log_progress": False}


class Worker:
    """Each projection has a name of its own, and is dropped after use."""

    def __init__(self, settings: Settings) -> None:
        store = GraphStore.connect(settings)
        self._gds = GraphDataScience(
            store.driver, database=store.database, arrow=False, show_progress=False
        )

    def betweenness(self, ids: list[str]) -> Rows:
        with self._projected("promoting", ids=ids) as graph:
            scores = self._gds.betweenness_centrality.stream(graph, **_ONE_THREAD)
        return _rows(scores, "nodeId", "score")

    def louvain(self, graphs: int, links: list[list[int]]) -> list[Rows]:
        with self._projected("links", links=links, undirected=["*"]) as graph:
            run = partial(
                self._gds.louvain.stream,
                graph,
                relationship_weight_property="weight",
                **_ONE_THREAD,
            )
            return [
                _rows(run(node_labels=[str(label)]), "nodeId", "communityId")
                for label in range(graphs)
            ]

    def similarity(self, graphs: int, links: list[list[int]]) -> list[Rows]:
        with self._projected("links", links=links, undirected=[]) as graph:
            run = partial(
                self._gds.node_similarity.stream,
                graph,
                top_k=NEIGHBOURS,
                similarity_metric="COSINE",
                **_ONE_THREAD,
            )
            return [
                _rows(run(node_labels=[str(label)]), "node1", "node2", "similarity")
                for label in range(graphs)
            ]

    def _projected(self, projection: str, **parameters: Any) -> Any:
        query = statement(f"discovery/project_{projection}")
        return self._gds.graph.project.cypher(query, name=f"qbm-discovery-{uuid4()}", **parameters)


def _rows(frame: Any, *columns: str) -> Rows:
    return list(zip(*(frame[column].tolist() for column in columns), strict=True))


def serve() -> None:
    """Answer each request with rows, or with the message of what went wrong."""
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    settings, worker = pickle.load(requests), None
    while True:
        method, *arguments = pickle.load(requests)
        try:
            worker = worker or Worker(settings)
            answer = getattr(worker, method)(*arguments)
        except Exception as error:
            answer = str(error)
        pickle.dump(answer, answers)
        answers.flush()


if __name__ == "__main__":
    with suppress(EOFError, BrokenPipeError):
        serve()
